package rules

import (
	"reflect"
	"slices"

	"voidwake/rules/internal/renumber"
)

// A Witness retells a battle for a side that cannot be trusted with its [View], whose ids count what is unseen.
// It numbers ships, squadrons, craft types, duellists and their groups, objectives and triggers in the order in
// which the side comes to know them. One blank ship, or in a duel one blank craft, stands for all that are unseen.
type Witness struct {
	side    SideID
	opening State // but for its terrain, which it keeps up with
	heard   int   // events
	splits  int

	moving  Unit         // if the last event that it noticed was a move
	resumed map[int]bool // the events that go on with one

	ships, squadrons, craft, flyers, groups, objectives, triggers renumber.Order
}

// NewWitness returns a side's witness, or with [NoSide] a watcher's, before any event.
func NewWitness(setup *Setup, side SideID) *Witness {
	w := &Witness{side: side, opening: deploy(setup), resumed: map[int]bool{}}
	w.opening.setTerrain(slices.Clone(setup.Board.Terrain))
	seen := setup.ViewFor(side)
	flown := make([]bool, len(setup.Craft))
	for _, q := range seen.Squadrons {
		if q.Craft != NoCraft {
			flown[q.Craft] = true
		}
	}
	for id := range flown {
		if flown[id] {
			w.craft.Add(id) // in the scenario's order, as a list of squadrons is
		}
	}
	for id := range setup.Ships {
		if seen.Ships[id].Status != ShipUnknown {
			w.meet(ShipID(id).Unit())
		}
	}
	for id := range seen.Flyers {
		if seen.Flyers[id].Side != NoSide {
			w.meet(FlyerID(id).Unit())
		}
	}
	for i := range seen.Terms.Objectives {
		if !seen.Terms.Objectives[i].Sealed {
			w.objectives.Add(i)
		}
	}
	if !w.duel() {
		w.ships.AddWithin(renumber.Blank, MaxShips)
	} else if w.flyers.AddWithin(renumber.Blank, MaxDuellists) {
		w.groups.Add(renumber.Blank)
	}
	return w
}

func (w *Witness) duel() bool { return w.opening.Terms.Duel != nil }

// meet numbers a unit, and all that it brings with it.
func (w *Witness) meet(u Unit) {
	switch id := int(u.Index); {
	case u.Kind == KindShip && w.ships.AddWithin(id, MaxShips):
		for i, q := range w.opening.Squadrons {
			if int(q.Home) == id {
				w.squadrons.Add(i)
				w.craft.Add(int(q.Craft))
			}
		}
	case u.Kind == KindFlyer && w.duel() && w.flyers.AddWithin(id, MaxDuellists):
		w.groups.Add(int(w.opening.Flyers[id].Group))
		w.craft.Add(int(w.opening.Flyers[id].Craft))
	}
}

// Hears reports whether the side is told of an event that it has followed. Where a secret broke a ship's move in
// two, it is told of the whole with the first part.
func (w *Witness) Hears(history Log, i int) bool { return w.notices(&history[i]) && !w.resumed[i] }

// resumes reports whether an event goes on with a move that stopped for no reason that the side can see.
func (w *Witness) resumes(e *Event) bool {
	return e.Kind == EventMoved && e.Actor == w.moving && e.Actor.Kind == KindShip && w.opening.Board.At(e.At) != Asteroids
}

// notices leaves out the marks of the End phase's stages too, as they would show that the scenario has actions.
func (w *Witness) notices(e *Event) bool {
	return w.opening.Sees(w.side, e) && e.Kind != EventRefitted && e.Kind != EventRentPaid
}

// Follow learns from a history that begins with what it has followed so far. After an undo, make a new witness.
func (w *Witness) Follow(history Log) {
	for ; w.heard < len(history); w.heard++ {
		e := &history[w.heard]
		if !w.notices(e) {
			continue
		}
		if w.resumes(e) {
			w.resumed[w.heard] = true
		}
		w.moving = Unit{}
		w.meet(e.Actor)
		w.meet(e.Target)
		switch e.Kind {
		case EventMoved:
			w.moving = e.Actor
		case EventTerrainLaid:
			w.opening.lay(e)
		case EventSplit:
			w.groups.Add(len(w.opening.Chase.Groups) + w.splits)
			w.splits++
		case EventOpened:
			w.objectives.Add(e.Amount)
		case EventTriggered, EventChose:
			w.triggers.Add(e.Amount)
		case EventEnded:
			for id := range w.opening.Ships {
				w.meet(ShipID(id).Unit())
			}
			for id := range w.opening.Flyers {
				w.meet(FlyerID(id).Unit())
			}
		default:
		}
	}
}

// Retell returns an event that it has followed and heard, in the side's numbers.
func (w *Witness) Retell(history Log, i int) Event {
	e := history[i]
	e.Actor, e.Target = w.unit(e.Actor), w.unit(e.Target)
	switch e.Kind {
	case EventMoved:
		for next := i + 1; next < len(history) && !w.Hears(history, next); next++ {
			if rest := &history[next]; w.resumed[next] {
				for step := range rest.Path.Len() {
					e.Path = e.Path.Then(rest.Path.At(step))
				}
				e.Facing = rest.Facing
			}
		}
	case EventObjective, EventOpened, EventCancelled:
		e.Amount = w.objectives.New(e.Amount)
	case EventTriggered, EventChose:
		e.Amount = w.triggers.New(e.Amount)
	case EventSquadronLost:
		e.Amount = w.squadrons.New(e.Amount)
	default:
	}
	return e
}

// Objective returns the scenario's index for the side's number of an objective.
func (w *Witness) Objective(number int) int { return w.objectives.Old[number] }

// Outward returns a command in the side's numbers.
func (w *Witness) Outward(c Command) Command { return changed(withoutIdleGuard(c), w.outward) }

// Inward returns a command that the side gave in its own numbers. Any that it does not have is refused alike,
// whether or not there is such a thing.
func (w *Witness) Inward(c Command) (Command, error) {
	known := true
	c = changed(withoutIdleGuard(c), func(pointer any) {
		w.renumber(pointer, func(o *renumber.Order, id int) int {
			known = known && id < len(o.Old) && o.Old[id] != renumber.Blank
			if !known {
				return id
			}
			return o.Old[id]
		})
	})
	return c, refuse(!known, ErrNoSuchChoice)
}

// withoutIdleGuard clears the Guard of a launch that needs none, which may be an id that the side does not know.
func withoutIdleGuard(c Command) Command {
	if launch, ok := c.(Launch); ok && !launch.Mission.Guards() {
		launch.Guard = NoShip
		return launch
	}
	return c
}

// changed returns what an interface holds, once a change has been made to a copy of it.
func changed[T any](held T, change func(pointer any)) T {
	copied := reflect.New(reflect.TypeOf(held))
	copied.Elem().Set(reflect.ValueOf(held))
	change(copied.Interface())
	return copied.Elem().Interface().(T)
}

var idWalker = renumber.Walker{Types: []reflect.Type{
	reflect.TypeFor[Unit](), reflect.TypeFor[ShipID](), reflect.TypeFor[SquadronID](), reflect.TypeFor[CraftID](),
	reflect.TypeFor[FlyerID](), reflect.TypeFor[GroupID](),
}}

// outward puts every id that a pointer leads to in the side's numbers.
func (w *Witness) outward(pointer any) { w.renumber(pointer, (*renumber.Order).New) }

func (w *Witness) renumber(pointer any, number func(o *renumber.Order, id int) int) {
	idWalker.Walk(pointer, func(v reflect.Value) {
		var o *renumber.Order
		switch id := v.Addr().Interface().(type) {
		case *Unit:
			o, v = w.orderOf(id.Kind), v.Field(1)
		case *ShipID:
			o = &w.ships
		case *SquadronID:
			o = &w.squadrons
		case *CraftID:
			o = &w.craft
		case *FlyerID:
			o = w.orderOf(KindFlyer)
		case *GroupID:
			if w.duel() {
				o = &w.groups
			}
		}
		if o != nil && v.Int() >= 0 {
			v.SetInt(int64(number(o, int(v.Int()))))
		}
	})
}

// orderOf returns how a kind of unit is numbered, or nil if all are in plain sight.
func (w *Witness) orderOf(kind UnitKind) *renumber.Order {
	switch {
	case kind == KindShip:
		return &w.ships
	case kind == KindFlyer && w.duel():
		return &w.flyers
	default:
		return nil
	}
}

func (w *Witness) unit(u Unit) Unit {
	if o := w.orderOf(u.Kind); o != nil {
		u.Index = int32(o.New(int(u.Index)))
	}
	return u
}
