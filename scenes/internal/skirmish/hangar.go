package skirmish

import (
	"fmt"
	"slices"

	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// aboard counts a ship's squadrons by craft type.
func (b *builder) aboard(ship *rules.ShipSpec) []int {
	counts := make([]int, len(b.craft))
	for _, squadron := range ship.Squadrons {
		counts[squadron.Craft]++
	}
	return counts
}

// carry sets the chosen ship's squadrons of one type, and leaves the rest as they are.
func (b *builder) carry(craft, squadrons int) {
	counts := b.aboard(&b.ships[b.chosen])
	if counts[craft] = squadrons; slices.Max(counts) == 0 {
		b.notice, b.tone = "A ship with a bay keeps at least one fighter squadron.", ui.Bad
		return
	}
	b.editShip(func(s *maps.FleetShip) {
		for i, n := range counts {
			s.Carry(b.craft[i].ID, n)
		}
	})
}

func (b *builder) hangar(f *ui.Frame, r *ui.Rect, ship *rules.ShipSpec) {
	free := ship.Hull.Berths() - len(ship.Squadrons)
	line := r.CutTop(30)
	r.CutTop(4)
	if f.Button(line.CutRight(120), ui.Button{Label: "Add craft", Centred: true, Why: ui.Unless(free > 0, "Every berth is taken. Remove a squadron first.")}) {
		b.open(f, b.craftDialog)
	}
	f.Text(line, fmt.Sprintf("Squadrons: %d of %d berths", len(ship.Squadrons), ship.Hull.Berths()), ui.Compact, ui.Dim)
	for i, n := range b.aboard(ship) {
		if n == 0 {
			continue
		}
		line := r.CutTop(30).Inset(0, 2)
		stepper := line.CutRight(120)
		b.craftPicture(f, line.CutLeft(34), i)
		f.Pair(line.Inset(gap, 0), fmt.Sprintf("%.20s", b.craft[i].Name), words.Label(b.craft[i].Role), ui.Compact, ui.Ink, ui.Dim)
		if next := f.Stepper(stepper, n, 0, n+free, fmt.Sprint(n)); next != n {
			b.carry(i, next)
		}
	}
}

func (b *builder) craftPicture(f *ui.Frame, r ui.Rect, craft int) {
	art.Craft(f, art.CraftLook(&b.craft[craft], &rules.SideSpec{Livery: b.faction().Livery}, sideOf(b.seat)), art.Pose{At: r.Centre(), Size: r.W, Opacity: 1})
}

// craftDialog offers every type that fights, in a column for each job.
func (b *builder) craftDialog(f *ui.Frame) {
	const height = 54
	jobs := [...][]rules.CraftRole{{rules.Fighter}, {rules.Bomber, rules.FighterBomber}, {rules.TorpedoBomber}, {rules.AssaultBoat}}
	r, footer := f.DialogWithFooter("Add a squadron", 1000, 34+6*height)
	f.Scroll(r, &b.craftScroll, func(r *ui.Rect) {
		bottom := r.Y
		for job, column := range r.Columns(len(jobs), gap) {
			f.Section(&column, words.Label(jobs[job][0])+"s")
			for i, craft := range b.craft {
				if slices.Contains(jobs[job], craft.Role) {
					b.craftRow(f, column.CutTop(height).Inset(0, 3), i)
				}
			}
			bottom = max(bottom, column.Y)
		}
		r.CutTop(bottom - r.Y)
	})
	if f.Cancelled(footer, "Any faction may fly any craft, and all cost the same.") {
		b.close()
	}
}

func (b *builder) craftRow(f *ui.Frame, box ui.Rect, i int) {
	craft := &b.craft[i]
	if f.Selectable(box, craft.Name, false) {
		b.close()
		b.carry(i, b.aboard(&b.ships[b.chosen])[i]+1)
	}
	box = box.Inset(gap, 5)
	b.craftPicture(f, box.CutLeft(42), i)
	box.CutLeft(gap)
	f.Name(box.CutTop(20), craft.Name, ui.Strong, ui.Ink, ui.Left)
	f.Text(box, fmt.Sprintf("Rating %s · speed %d", words.Signed(craft.Rating), craft.Speed), ui.Small, ui.Dim)
}
