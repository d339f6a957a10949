package maps

import (
	"iter"
	"reflect"
	"slices"
	"strings"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// actions reads what an event or a choice does into its trigger, and adds that to the scenario.
func (b *builder) actions(t rules.Trigger, f *actionsFile, choices []int, speech Speech) {
	message := strings.TrimSpace(f.Message.V)
	if f.To.At > 0 {
		t.To = b.sideNamed(f.To)
	}
	if speech.Speaker = b.speaker(f.Speaker); f.Speaker.Set && f.Message.At == 0 && len(choices) == 0 {
		b.Warnf(f.Speaker.At, "%s has no message to say", speech.Speaker.Name)
	}
	t.Silent, t.Flags = message == "" && len(choices) == 0, slices.Concat(b.flagChanges(f.Set, false), b.flagChanges(f.Add, true))
	a := rules.Actions{Open: b.objectiveList(f.Open), Cancel: b.objectiveList(f.Cancel), Choices: choices}
	if f.Win.Set {
		a.Win = new(b.sideNamed(f.Win))
	}
	if f.Damage.Set {
		a.Damage.Points = f.Damage.V.Points.V
		a.Damage.Ships, a.Damage.Pilots = b.someShips("ships", f.Damage.V.Ships)
	}
	if b.setup.Duel != nil {
		b.duelActions(&t, f)
	} else {
		b.boardActions(&t, &a, f)
	}
	if !reflect.ValueOf(a).IsZero() {
		t.Actions = &a
	}
	b.setup.Triggers = append(b.setup.Triggers, t)
	b.out.Messages, b.out.Speeches = append(b.out.Messages, message), append(b.out.Speeches, speech)
}

func (b *builder) objectiveList(ids names) (objectives []int) {
	for _, id := range ids.V {
		if i, ok := b.lookUp(&b.objectiveIDs, id); ok {
			objectives = append(objectives, i)
		}
	}
	return objectives
}

func (b *builder) boardActions(t *rules.Trigger, a *rules.Actions, f *actionsFile) {
	// A ship that is called stays off the board until then. One with a round of its own comes at whichever is sooner.
	t.Reinforce = b.shipList(f.Reinforce)
	for _, id := range t.Reinforce {
		if ship := &b.setup.Ships[id]; ship.Arrives == 0 {
			ship.Arrives = rules.OnTrigger
		}
	}
	a.Reveal, a.Withdraw = b.shipList(f.Reveal), b.shipList(f.Withdraw)
	if len(a.Reveal) > 0 && !slices.ContainsFunc(a.Reveal, func(id rules.ShipID) bool { return b.setup.Ships[id].Hidden }) {
		b.Warnf(f.Reveal.At, "there is nothing to reveal: none of these ships has hidden = true")
	}
	if f.Terrain.Set {
		a.Terrain = &rules.Landscaping{Zone: b.zone(f.Terrain.V.Area), To: f.Terrain.V.To.V}
	}
	if f.Defect.Set {
		a.Defect.To = b.sideNamed(f.Defect.V.To)
		a.Defect.Ships, _ = b.someShips("ships", f.Defect.V.Ships)
		for _, id := range a.Defect.Ships {
			b.defects[id] = true
		}
	}
	for i := range f.Orders {
		orders := &f.Orders[i]
		ships, _ := b.someShips("for", orders.V.For)
		a.Orders = append(a.Orders, b.assignment(ships, &orders.V.ordersFile, orders.At))
	}
}

// duelActions reads the pilots that an event calls, who are whole entries, as each is a group.
func (b *builder) duelActions(t *rules.Trigger, f *actionsFile) {
	for _, at := range [...]document.Place{f.Terrain.At, f.Reveal.At, f.Defect.At, f.Withdraw.At, firstPlace(f.Orders)} {
		if at > 0 {
			b.Errorf(at, "this needs a board, and a duel has none")
		}
	}
	for _, name := range f.Reinforce.V {
		craft, _ := b.pilotsNamed(name)
		for _, id := range craft {
			spec := &b.setup.Pilots[id]
			if spec.Number > 0 && len(craft) == 1 {
				b.Errorf(name.At, "%s flies in a group; reinforce with all of %q, or give it an entry of its own", name.V, spec.Name)
			}
			if t.Scramble = append(t.Scramble, id); spec.Arrives == 0 {
				spec.Arrives = rules.OnTrigger
			}
		}
	}
}

func (b *builder) allActions() iter.Seq[*rules.Actions] {
	return func(yield func(*rules.Actions) bool) {
		for i := range b.setup.Triggers {
			if a := b.setup.Triggers[i].Actions; a != nil && !yield(a) {
				return
			}
		}
	}
}
