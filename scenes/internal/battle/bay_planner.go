package battle

import (
	"fmt"
	"slices"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// bayPlanner is the dialog that chooses which squadrons to ready (DECK-3).
type bayPlanner struct {
	*Screen
	ship   *rules.Ship
	racks  []rack
	places int // that a pass fills
	scroll ui.Scroll
}

// A rack is the squadrons aboard that are alike, those that are ready first.
type rack struct {
	squadrons     []rules.SquadronID
	ready, chosen int
}

// canChooseSquadrons returns why a ship cannot ready any one of its stowed squadrons, or nil.
func (s *Screen) canChooseSquadrons(ship *rules.Ship) error {
	for id := range s.View.SquadronsOf(ship, rules.SquadronStowed) {
		if s.View.CraftOf(id).Role.Fights() {
			return s.View.Check(rules.ReadySquadrons{Ship: ship.ID, Squadrons: []rules.SquadronID{id}})
		}
	}
	return rules.ErrNoneStowed
}

func newBayPlanner(s *Screen, ship *rules.Ship) *bayPlanner {
	b, all := &bayPlanner{Screen: s, ship: ship}, s.View.Squadrons
	aboard := slices.AppendSeq(slices.Collect(s.View.SquadronsOf(ship, rules.SquadronReady)), s.View.SquadronsOf(ship, rules.SquadronStowed))
	aboard = slices.DeleteFunc(aboard, func(id rules.SquadronID) bool { return !s.View.CraftOf(id).Role.Fights() })
	for _, id := range aboard {
		i := slices.IndexFunc(b.racks, func(r rack) bool {
			return all[r.squadrons[0]].Craft == all[id].Craft && all[r.squadrons[0]].Weak == all[id].Weak
		})
		if i < 0 {
			i, b.racks = len(b.racks), append(b.racks, rack{})
		}
		r := &b.racks[i]
		if r.squadrons = append(r.squadrons, id); all[id].Status == rules.SquadronReady {
			r.ready++
			r.chosen++
		}
	}
	strength, _ := s.View.BayStrength(ship)
	b.places = min(strength, len(aboard))
	return b
}

func (b *bayPlanner) chosen() (squadrons []rules.SquadronID) {
	for _, r := range b.racks {
		squadrons = append(squadrons, r.squadrons[:r.chosen]...)
	}
	return squadrons
}

func (b *bayPlanner) describe(f *ui.Frame) {
	const rackHeight, mostShown = 48, 8
	r, footer := f.DialogWithFooter("Ready squadrons aboard "+b.ship.Spec.Name, 620, float64(min(len(b.racks), mostShown))*rackHeight+56)
	test := b.ship.ReadyTest()
	f.Paragraph(new(r.CutTop(48)), fmt.Sprintf("Choose %s. It takes a deck action and a Command test (%s). A failure changes nothing.",
		words.Count(b.places, "squadron"), table.Chance(test)), ui.Compact, ui.Dim)
	f.Scroll(r.Inset(0, 4), &b.scroll, func(r *ui.Rect) {
		for i := range b.racks {
			b.rackRow(f, r.CutTop(rackHeight).Inset(0, 4), &b.racks[i])
		}
	})

	chosen := b.chosen()
	ready := b.Command("Ready them", ui.KeySpace, rules.ReadySquadrons{Ship: b.ship.ID, Squadrons: chosen})
	ready.Tip = table.TestCard("Readying", test)
	status := fmt.Sprintf("%d of %d chosen.", len(chosen), b.places)
	switch {
	case len(chosen) < b.places:
		ready.Why = fmt.Sprintf("Add %d more.", b.places-len(chosen))
	case !slices.ContainsFunc(b.racks, func(r rack) bool { return r.chosen != r.ready }):
		ready.Why = "Take one out to make room."
	}
	f.Text(footer, status+" "+ready.Why, ui.Compact, ui.Ink)
	b.commitOrCancel(f, footer, ready)
}

func (b *bayPlanner) rackRow(f *ui.Frame, line ui.Rect, r *rack) {
	craft, most := b.View.CraftOf(r.squadrons[0]), min(len(r.squadrons), r.chosen+b.places-len(b.chosen()))
	r.chosen = f.Stepper(line.CutRight(130).Inset(0, 4), r.chosen, 0, most, fmt.Sprint(r.chosen))
	f.Text(line.CutRight(150), fmt.Sprintf("%d ready, %d stowed", r.ready, len(r.squadrons)-r.ready), ui.Compact, ui.Dim)
	look := art.CraftLook(craft, &b.View.Terms.Sides[b.ship.Side], b.ship.Side)
	art.Craft(f, look, art.Pose{At: line.CutLeft(line.H).Centre(), Size: line.H, Opacity: 1})
	line.CutLeft(10)
	f.Name(line.CutTop(22), craft.Name, ui.Strong, ui.Ink, ui.Left)
	f.Name(line, fmt.Sprintf("%s · rating %s · speed %d", b.roleWords(r.squadrons[0]), words.Signed(craft.Rating), craft.Speed), ui.Small, ui.Dim, ui.Left)
}

// roleWords is what tells a squadron aboard from others of its type: its role, and whether it is weak.
func (s *Screen) roleWords(id rules.SquadronID) string {
	role := words.Label(s.View.CraftOf(id).Role)
	if s.View.Squadrons[id].Weak {
		return role + ", weak"
	}
	return role
}
