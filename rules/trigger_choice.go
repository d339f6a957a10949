package rules

// A triggerChoice is a side's pick among a trigger's choices (EVENT-5).
type triggerChoice struct {
	Trigger int    `json:"trigger"`
	Side    SideID `json:"side"`
	Options int    `json:"options"`
}

func (triggerChoice) name() string { return "dilemma" }

func (c triggerChoice) ask(s *State) (Prompt, bool) {
	p := question(AskChoice, c.Side)
	p.Amount = c.Trigger
	return p, !s.Sides[c.Side].Conceded && (s.script == noScript || c.Options == len(s.choicesOf(c.Trigger)) && c.Options > 0)
}

func (c triggerChoice) offer(_ *State, actor Unit, o *offers) {
	if actor == (Unit{}) {
		o.addEach(c.Options, func(i int) Command { return Choose{i} })
	}
}

// choicesOf returns the triggers that are a trigger's choices. A sampled battle knows of none.
func (s *State) choicesOf(trigger int) []int {
	if all := s.script.Triggers; uint(trigger) < uint(len(all)) && all[trigger].Actions != nil {
		return all[trigger].Actions.Choices
	}
	return nil
}

// Choose picks one of the choices that an event offers, counted from 0.
type Choose struct {
	Option int `json:"option"`
}

func (c Choose) check(s *State) error {
	d, asked := s.top().(triggerChoice)
	if !asked {
		return ErrNotNow
	}
	return refuse(c.Option < 0 || c.Option >= d.Options, ErrNoSuchChoice)
}

func (c Choose) apply(b *Battle) {
	if choices := b.choicesOf(b.prompt.Amount); choices != nil {
		b.emit(Event{Kind: EventChose, Side: b.prompt.Side, Secret: true, Amount: choices[c.Option]})
		b.fire(choices[c.Option])
	}
}
