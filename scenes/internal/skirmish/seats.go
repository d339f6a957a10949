package skirmish

import (
	"fmt"
	"slices"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/skirmish"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/ui"
)

const seatHeight = 50

// people returns the seats that people play, or every seat if there are none.
func (s *Screen) people() []int {
	var all, human []int
	for i, seat := range s.seats {
		if all = append(all, i); seat.player == game.Human {
			human = append(human, i)
		}
	}
	if human == nil {
		return all
	}
	return human
}

func (s *setUp) seatRows(f *ui.Frame, r *ui.Rect) {
	for i := 0; i < len(s.seats); i++ { //nolint:intrange // a row may remove its seat
		s.seatRow(f, r.CutTop(seatHeight), i)
		r.CutTop(gap)
	}
	if len(s.seats) < rules.MaxSides && f.Button(new(r.CutTop(34)).CutRight(r.W-26), ui.Button{Label: "Add a seat", Centred: true}) {
		s.addSeat()
	}
}

func (s *setUp) seatRow(f *ui.Frame, r ui.Rect, i int) {
	cell := func(w float64) ui.Rect { defer r.CutLeft(6); return r.CutLeft(w) }
	art.Emblem(f, sideOf(i), cell(20).Centre(), 18)

	players := choose.Players()
	note := "The computer's players are listed from the weakest. People share this screen."
	if s.distant() {
		note = "The computer's players are listed from the weakest. You are the first person, and each other gets a link."
	}
	if next, moved := cycle(f, cell(92), fmt.Sprint("Seat ", i+1), players, slices.Index(players, s.seats[i].player), note); moved {
		s.seats[i].player = players[next]
	}

	if s.awaited(i) {
		f.Button(cell(124), ui.Button{Caption: "Faction", Label: "Their own", Why: "Whoever takes this seat chooses it."})
	} else if s.factionButton(f, cell(124), i) {
		s.changeFaction(i)
	}

	teams := []string{"Team A", "Team B", "Team C", "Team D"}
	if _, moved := cycle(f, cell(84), "Side", teams, s.plan.Seats[i].Team, "Allies share their team's points, and win together."); moved {
		s.nextTeam(i)
	}

	remove := r.CutRight(36)
	r.CutRight(6)
	s.fleetButton(f, r, i)
	if f.Button(remove, ui.Button{Label: "×", Centred: true, Tip: ui.Card{Note: "Remove this seat."}, Why: ui.Unless(len(s.seats) > 2, "A battle needs two seats.")}) {
		s.removeSeat(i)
	}
}

func (s *setUp) fleetButton(f *ui.Frame, r ui.Rect, i int) {
	if s.awaited(i) {
		f.Button(r, ui.Button{Caption: words.Sentence(s.force()), Label: fmt.Sprint("Their own, to ", s.plan.Limit(i)), Why: "Whoever takes this seat brings their own."})
		return
	}
	fleet, count := &s.plan.Seats[i].Fleet, words.Count(s.units[i], "ship")
	if s.duel() {
		count = words.Count(s.units[i], "craft")
	}
	b := ui.Button{
		Caption: words.Sentence(s.force()) + ", built for you", Label: fmt.Sprintf("%s · %d / %d", count, s.spent[i], s.plan.Limit(i)),
		Tip: ui.Card{Title: fleet.Name, Note: "Click to change it."},
	}
	if s.seats[i].own {
		b.Caption = words.Sentence(s.force()) + ", your own"
	}
	for _, ship := range s.seats[i].ships {
		b.Tip.Rows = append(b.Tip.Rows, ui.Row{Label: ship.Name, Value: fmt.Sprintf("%.20s", ship.Hull.Name)})
	}
	for n := 0; n < len(fleet.Pilots) && s.duel(); n++ {
		p := &fleet.Pilots[n]
		b.Tip.Rows = append(b.Tip.Rows, ui.Row{Label: p.Name, Value: fmt.Sprintf("Pilot %d, Gunnery %d", p.Pilot, p.Gunnery)})
	}
	if f.Button(r, b) {
		s.showBuilder(i)
	}
	if s.spent[i] > s.plan.Limit(i) || s.units[i] == 0 {
		f.Outline(r, 6, 2, ui.Bad)
	}
}

// nextTeam moves a seat to the next team that leaves it an enemy.
func (s *setUp) nextTeam(i int) {
	for first := true; first || s.plan.Teams() < 2; first = false {
		s.plan.Seats[i].Team = (s.plan.Seats[i].Team + 1) % rules.MaxSides
	}
	s.replan()
}

// addSeat adds a computer player, in a team and of a faction that no seat has yet.
func (s *setUp) addSeat() {
	var added skirmish.Seat
	for slices.ContainsFunc(s.plan.Seats, func(other skirmish.Seat) bool { return other.Team == added.Team }) {
		added.Team++
	}
	for _, faction := range slices.Backward(maps.Factions()) {
		if added.Fleet.Faction == "" || !slices.ContainsFunc(s.plan.Seats, func(other skirmish.Seat) bool { return other.Fleet.Faction == faction.ID }) {
			added.Fleet.Faction = faction.ID
		}
	}
	s.plan.Seats, s.seats = append(s.plan.Seats, added), append(s.seats, seat{player: ai.Default})
	s.replan()
}

func (s *setUp) removeSeat(i int) {
	s.leave(func() {
		s.plan.Seats, s.seats = slices.Delete(s.plan.Seats, i, i+1), slices.Delete(s.seats, i, i+1)
		if s.plan.Teams() < 2 {
			s.nextTeam(len(s.seats) - 1)
		}
		s.replan()
	})
}
