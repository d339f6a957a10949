package rules

// Answer replies to a question of yes or no. With Always it also becomes the standing answer.
type Answer struct {
	Yes    bool `json:"yes,omitzero"`
	Always bool `json:"always,omitzero"`
}

func (Answer) check(s *State) error {
	q := s.prompt.Question
	return refuse(q != AskBrace && q != AskIntercept && q != AskStance && q != AskPressOn && q != AskRun, ErrNotNow)
}

func (a Answer) apply(b *Battle) {
	p := &b.prompt
	var policy *Policy
	switch p.Question {
	case AskBrace:
		policy = &b.ShipOf(p.Actor).Orders.Brace
		b.brace(b.ShipOf(p.Actor), a.Yes)
	case AskIntercept:
		policy = &b.Sides[p.Side].Interception
		b.pounce(b.WingOf(p.Actor), p.Target, a.Yes)
	case AskPressOn:
		policy = &b.Sides[p.Side].PressOn
		b.pressOn(b.WingOf(p.Actor), a.Yes)
	case AskRun:
		policy = &b.Sides[p.Side].Runs
		b.flyRun(b.WingOf(p.Actor), b.ShipOf(p.Target), a.Yes)
	default:
		policy = &b.Sides[p.Side].Engagement
		b.WingOf(p.Actor).Attacking = a.Yes
	}
	switch {
	case a.Always && a.Yes:
		*policy = PolicyAlways
	case a.Always:
		*policy = PolicyNever
	}
}

// yesOrNo is embedded by the decisions that an [Answer] settles.
type yesOrNo struct{}

func (yesOrNo) offer(_ *State, _ Unit, o *offers) {
	for _, a := range [...]Answer{{}, {Yes: true}, {Always: true}, {Yes: true, Always: true}} {
		add(o, a)
	}
}

// Standing sets a side's standing answers to [AskIntercept], [AskStance], [AskPressOn] and [AskRun], and whether its
// waves take losses on their escorts without asking (Losses is PolicyAlways).
type Standing struct {
	Interception Policy `json:"interception,omitzero"`
	Engagement   Policy `json:"engagement,omitzero"`
	Losses       Policy `json:"losses,omitzero"`
	PressOn      Policy `json:"press-on,omitzero"`
	Runs         Policy `json:"runs,omitzero"`
}

func (c Standing) check(s *State) error {
	if q := s.prompt.Question; q != AskOrders && q != AskFlight {
		return ErrNotNow
	}
	return refuse(max(c.Interception, c.Engagement, c.PressOn, c.Runs) > PolicyNever || c.Losses > PolicyAlways, ErrNoSuchChoice)
}

func (c Standing) apply(b *Battle) {
	side := &b.Sides[b.prompt.Side]
	side.Interception, side.Engagement, side.Losses, side.PressOn = c.Interception, c.Engagement, c.Losses, c.PressOn
	side.Runs = c.Runs
}
