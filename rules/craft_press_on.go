package rules

// outbound reports whether a wing is a strike that has yet to turn for home.
func (w *Wing) outbound() bool { return w.Mission == MissionStrike && !w.Returning && !w.Gone }

// strength counts a wing's squadrons, or in Pilot/BS mode its Hits.
func (s *State) strength(w *Wing) int {
	if s.Waves() {
		return s.Hits(w.Unit())
	}
	return len(w.Squadrons)
}

// takeStock follows an interception. A strike that is weaker for it presses on or turns home (CRAFT-6).
type takeStock struct {
	Wing   WingID `json:"wing"`
	Before int    `json:"before"` // its strength
}

func (takeStock) name() string { return "take-stock" }

func (t takeStock) run(b *Battle) {
	w := &b.Wings[t.Wing]
	switch lost, policy := t.Before-b.strength(w), b.Sides[w.Side].PressOn; {
	case lost == 0 || !w.outbound():
	case policy == PolicyAsk:
		b.then(pressOnChoice{Wing: w.ID, Lost: lost})
	default:
		b.pressOn(w, policy == PolicyAlways)
	}
}

func (b *Battle) pressOn(w *Wing, yes bool) {
	if !yes {
		b.sendHome(w)
	}
}

type pressOnChoice struct {
	yesOrNo
	Wing WingID `json:"wing"`
	Lost int    `json:"lost"`
}

func (pressOnChoice) name() string { return "press-on-choice" }

func (c pressOnChoice) ask(s *State) (Prompt, bool) {
	w := &s.Wings[c.Wing]
	p := question(AskPressOn, w.Side)
	p.Actor, p.Target, p.Amount = w.Unit(), w.Quarry, c.Lost
	return p, w.outbound()
}
