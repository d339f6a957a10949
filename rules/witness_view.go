package rules

import (
	"cmp"
	"slices"

	"voidwake/rules/internal/lists"
	"voidwake/rules/internal/renumber"
)

// View returns the side's view in its own numbers. The witness must have followed the battle as far as that.
// Of what is still to happen it keeps only the question and the next phase, so it is no good for looking ahead.
func (w *Witness) View(seen *View) *View {
	v := &View{Side: seen.Side, State: State{
		Round: seen.Round, Phase: seen.Phase, Result: seen.Result, Sides: slices.Clone(seen.Sides), Contacts: seen.Contacts,
		Wings: seen.Wings, Salvos: seen.Salvos, Flyers: seen.Flyers, Chase: seen.Chase, prompt: seen.prompt,
		Squadrons: picked(&w.squadrons, seen.Squadrons, Squadron{}), Progress: picked(&w.objectives, seen.Progress, Progress{}),
		Ships: picked(&w.ships, seen.Ships, unknown(NoShip)), script: noScript, spentMines: slices.Clone(seen.spentMines),
		meetings: seen.meetings, offered: seen.offered,
	}}
	v.Chase.pairs = slices.Clone(seen.Chase.pairs)
	if w.duel() {
		w.pickDuellists(v, seen)
	}
	for _, part := range []any{&v.State, &v.Chase.pairs, &v.meetings, &v.offered, &v.prompt} {
		w.outward(part)
	}
	v.Terms = w.terms(seen)
	v.Chase.First = seen.Chase.First // First is a count, and no id to renumber
	v.Board = &v.Terms.Board
	for id := range v.Ships {
		w.finishShip(&v.Ships[id], ShipID(id))
	}
	for id := range v.duellists() {
		v.Flyers[id].ID = FlyerID(id)
	}
	if v.Result.Ending == EndingEvent {
		w.triggers.Add(v.Result.Trigger) // the last that there will be
		v.Result.Trigger = w.triggers.New(v.Result.Trigger)
	}
	w.addPending(v, seen)
	return v
}

// picked returns the members of a list that have numbers, in their order.
func picked[T any](o *renumber.Order, list []T, blank T) []T {
	return lists.Convert(o.Old, func(_, old int) T {
		if old == renumber.Blank {
			return blank
		}
		return list[old]
	})
}

func (w *Witness) pickDuellists(v, seen *View) {
	nobodys := GroupID(len(seen.Chase.Groups)) // it has no number, and so gets the blank's
	v.Flyers = picked(&w.flyers, seen.Flyers, unknownFlyer(0, nobodys))
	v.Chase.Groups, v.Chase.pairs = picked(&w.groups, seen.Chase.Groups, Group{Side: NoSide, Declaration: Declaration{Prey: NoGroup}}), nil
	for high, a := range w.groups.Old {
		for _, b := range w.groups.Old[:high] {
			pair := Pair{Band: seen.Terms.Duel.Range, Advantage: NoGroup}
			if a != renumber.Blank && b != renumber.Blank {
				pair = *seen.Chase.Pair(GroupID(a), GroupID(b))
			}
			v.Chase.pairs = append(v.Chase.pairs, pair)
		}
	}
}

// finishShip renumbers what a ship points to.
func (w *Witness) finishShip(ship *Ship, id ShipID) {
	if ship.Status == ShipUnknown {
		*ship = unknown(id)
		return
	}
	ship.Spec, ship.listed = cmp.Or(ship.listed, ship.Spec), nil
	if len(ship.Spec.Squadrons) > 0 {
		ship.Spec = new(*ship.Spec)
		w.outward(ship.Spec)
	}
	if ship.Defected {
		ship.adoptAllegiance()
	}
	if ship.directive == nil {
		return
	}
	d := *ship.directive
	d.Spare = numbered(&w.ships, d.Spare)
	if len(d.Ships) > 0 {
		if known := numbered(&w.ships, d.Ships); len(known) > 0 {
			d.Ships = known
		} else {
			d.Ships = d.Ships[:1]
		}
	}
	w.outward(&d)
	ship.directive = &d
}

// numbered returns those of some ids that have numbers.
func numbered[ID ShipID | FlyerID](o *renumber.Order, list []ID) []ID {
	return lists.Where(list, func(id ID) bool { return o.Has(int(id)) })
}

func (w *Witness) terms(seen *View) *Terms {
	terms := *seen.Terms
	terms.Board, terms.Craft = *seen.Board, picked(&w.craft, terms.Craft, Craft{})
	terms.Objectives = picked(&w.objectives, terms.Objectives, Objective{})
	for i := range terms.Objectives {
		o := &terms.Objectives[i]
		if o.Companies != nil && seen.Result.Ending == EndingNone {
			o.Ships = uncounted(w, o, &w.ships, o.Ships, func(id ShipID) SideID { return w.opening.Ships[id].Side })
			o.Pilots = uncounted(w, o, &w.flyers, o.Pilots, func(id FlyerID) SideID { return w.opening.Flyers[id].Side })
		}
		w.outward(o)
	}
	return &terms
}

// uncounted returns those that the side knows of the companies in an objective. Where any is an enemy's there may
// be more, so the blank follows them whether or not there are, and as often as the objective's own count needs.
func uncounted[ID ShipID | FlyerID](w *Witness, o *Objective, order *renumber.Order, all []ID, side func(ID) SideID) []ID {
	if !order.Has(renumber.Blank) || !slices.ContainsFunc(all, func(id ID) bool { return w.opening.Hostile(w.side, side(id)) }) {
		return all
	}
	const unnumbered = MaxShips
	known := append(numbered(order, all), unnumbered)
	if o.Uncounted {
		o.Count = len(known)
	}
	for len(known) < o.Count {
		known = append(known, unnumbered)
	}
	return known
}

// addPending gives a view its question, and the steps by which a screen knows how far the round has got. The rest of the
// stack could show what a scenario's events have set going.
func (w *Witness) addPending(v, seen *View) {
	if v.prompt.Kind != Decide {
		return
	}
	v.stack = append(v.stack, seen.stack[0])
	if slices.Contains(seen.stack, step(judgement{})) {
		v.stack = append(v.stack, judgement{})
	}
	asked := changed(seen.top(), w.outward)
	if d, choosing := asked.(triggerChoice); choosing {
		d.Trigger = w.triggers.New(d.Trigger)
		asked, v.prompt.Amount = d, d.Trigger
	}
	v.stack = append(v.stack, asked)
	if v.prompt.Question == AskChoice && v.Hostile(v.Side, v.prompt.Side) {
		v.Await(v.prompt.Side)
	}
}

// Await has a view from a [Witness] wait for another side, without saying what that side is asked.
func (v *View) Await(side SideID) {
	v.prompt, v.stack[len(v.stack)-1] = question(AskNothing, side), triggerChoice{Side: side}
}
