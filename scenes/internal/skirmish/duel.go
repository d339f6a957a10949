package skirmish

import (
	"fmt"
	"slices"

	"voidwake/game/skirmish"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

var (
	duelPointSteps = []int{skirmish.LeastDuelPoints, 80, 100, 125, 150, 200, 250, 300, 400, skirmish.MostDuelPoints}
	targetHulls    = []string{"", "frigate", "cruiser", "carrier", "battleship"}
)

// fitDuel drops the terms that the seats or the terrain no longer allow.
func (s *Screen) fitDuel() {
	d := s.plan.Duel
	if d.Range = min(d.Range, d.Terrain.LastBand()); d.Ambusher > len(s.seats) {
		d.Ambusher = 0
	}
	if s.plan.Teams() != 2 {
		d.Target = ""
	}
}

func (s *setUp) duelTerms(f *ui.Frame, r *ui.Rect) {
	d, before := s.plan.Duel, *s.plan.Duel
	f.Section(r, "Terrain")
	for i, cell := range r.CutTop(34).Columns(int(rules.GoingCanyons)+1, 6) {
		going := rules.Going(i)
		if f.Button(cell, ui.Button{Label: words.Going(going), On: going == d.Terrain, Centred: true, Tip: ui.Card{Note: terrainNotes[i], Rule: "CHASE-9"}}) {
			d.Terrain = going
		}
	}
	cells := r.CutTop(68).Columns(3, 14)
	stepper := func(cell ui.Rect, title string, n, most int, text string, tip ui.Card) int {
		f.Section(&cell, title)
		f.Tip(cell, tip)
		return f.Stepper(cell, n, 0, most, text)
	}
	d.Range = rules.Band(stepper(cells[0], "Range", int(d.Range), int(before.Terrain.LastBand()), words.Label(d.Range), ui.Card{
		Note: "Where every pair starts. Guns want it close; missiles do not mind.", Rule: "CHASE-2",
	}))
	ambush, ship, most := "None", "None", len(targetHulls)-1
	if d.Ambusher > 0 {
		ambush = fmt.Sprint("By seat ", d.Ambusher)
	}
	d.Ambusher = stepper(cells[1], "Ambush", d.Ambusher, len(s.seats), ambush, ui.Card{
		Note: "That seat's team has fewer points, and rolls stealth against sensors for the range and Advantage.", Rule: "CHASE-20",
	})
	tip := ui.Card{Note: "Seat 1's team makes a run on it through the flak. Its defenders have fewer points.", Rule: "CHASE-22"}
	if d.Target != "" {
		ship = words.Sentence(d.Target)
	} else if s.plan.Teams() != 2 {
		most, tip.Warning = 0, "It is for exactly two teams."
	}
	if d.Target = targetHulls[stepper(cells[2], "Capital ship", slices.Index(targetHulls, d.Target), most, ship, tip)]; *d != before {
		s.replan()
	}
}

var terrainNotes = [...]string{
	rules.GoingOpen:    "Nothing to hit, and nowhere to hide.",
	rules.GoingRough:   "Each craft rolls Pilot + Handling every round, or wipes out.",
	rules.GoingTight:   "Each craft rolls Pilot + Handling − 2 every round, or wipes out.",
	rules.GoingCanyons: "Each craft rolls Pilot + Handling − 4 every round, or wipes out.",
}
