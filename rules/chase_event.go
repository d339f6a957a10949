package rules

// Detail is the part of an [Event] that only a chase uses.
type Detail struct {
	Stage     Stage     `json:"stage,omitzero"`
	Thrill    Thrill    `json:"thrill,omitzero"`
	Manoeuvre Manoeuvre `json:"manoeuvre,omitzero"`
	Means     Means     `json:"means,omitzero"`
	System    System    `json:"system,omitzero"`
	Fate      Fate      `json:"fate,omitzero"`
	Band      Band      `json:"band,omitzero"`
	Aim       AimPoint  `json:"aim,omitzero"`
}

// tell emits an event of the chase. The target may be nil.
func (b *Battle) tell(kind EventKind, actor, target *Flyer, amount int, d Detail) {
	e := Event{Kind: kind, Side: actor.Side, Actor: actor.Unit(), Amount: amount, Chase: d}
	if target != nil {
		e.Target = target.Unit()
	}
	b.emit(e)
}

// note emits an event that concerns one craft and has no detail.
func (b *Battle) note(kind EventKind, f *Flyer) { b.tell(kind, f, nil, 0, Detail{}) }

// tellRun emits an event between a group and the ship.
func (b *Battle) tellRun(kind EventKind, leader *Flyer, d Detail) {
	b.emit(Event{Kind: kind, Side: leader.Side, Actor: leader.Unit(), Target: b.Chase.Ship, Chase: d})
}
