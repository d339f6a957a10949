package online

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"voidwake/game/remote"
	"voidwake/scenes/internal/online/ledger"
	"voidwake/scenes/internal/ui"
)

// A row is a game as the list words it.
type row struct {
	ledger.Game
	standing string
	colour   ui.Colour
	rank     int
}

// The ranks of rows, from the top of the list.
const (
	yourTurn = iota
	underWay
	over
)

func (s *games) rowOf(g ledger.Game) row {
	seen, known := s.desk.lookout.latest(g.Link.Link)
	switch g.Name = cmp.Or(seen.Name, g.Name, "A game"); {
	case g.Replay != "":
		return row{g, "Over · " + g.Outcome, ui.Dim, over}
	case remote.StatusOf(seen.fault) == remote.StatusUnknown:
		return row{g, "The host no longer has it", ui.Bad, over}
	case remote.StatusOf(seen.fault) == remote.StatusOtherVersion:
		return row{g, "It needs another version", ui.Bad, underWay}
	case seen.fault != nil:
		return row{g, "The host cannot be reached", ui.Bad, underWay}
	case seen.YourTurn && seen.Mustering:
		return row{g, "Bring your fleet", ui.Gold, yourTurn}
	case seen.YourTurn:
		return row{g, "Your turn", ui.Gold, yourTurn}
	case seen.Over:
		return row{g, "Over", ui.Dim, over}
	case !known || seen.WaitingFor == "":
		return row{g, "…", ui.Faint, underWay}
	default:
		return row{g, "Waiting for " + seen.WaitingFor, ui.Ink, underWay}
	}
}

func (s *games) list(f *ui.Frame, r ui.Rect) {
	f.Text(r.CutTop(34), "Your games", ui.Heading, ui.Ink)
	var rows []row
	for _, g := range s.desk.ledger.Games {
		rows = append(rows, s.rowOf(g))
	}
	if rows == nil {
		f.Paragraph(&r, "None yet. Each game that you start, join or watch is listed here, with whose turn it is.", ui.Body, ui.Dim)
		return
	}
	slices.SortStableFunc(rows, func(a, b row) int { return a.rank - b.rank })
	r.CutTop(6)
	f.Scroll(r, &s.scroll, func(r *ui.Rect) {
		for _, row := range rows {
			s.describeRow(f, r.CutTop(60).Inset(0, 3), &row)
		}
	})
}

func (s *games) describeRow(f *ui.Frame, r ui.Rect, row *row) {
	forget := r.CutRight(36)
	r.CutRight(6)
	if f.Selectable(r, row.Name, row.rank == yourTurn) && (row.Replay == "" || !s.desk.showReplay(&row.Game)) {
		s.desk.sit(row.Link.Link)
	}
	if f.Button(forget, ui.Button{Label: "×", Centred: true, Tip: ui.Card{Note: "Take this game off the list."}}) {
		s.askToForget(&row.Game)
	}
	r = r.Inset(14, 7)
	f.Name(r.CutRight(min(f.Width(row.standing, ui.Strong), r.W/2)), row.standing, ui.Strong, row.colour, ui.Right)
	r.CutRight(12)
	f.Name(r.CutTop(22), row.Name, ui.Strong, ui.Ink, ui.Left)
	details := []string{cmp.Or(row.Company, "Not opened yet")}
	if seen, _ := s.desk.lookout.latest(row.Link.Link); seen.Round > 0 && row.rank != over {
		details = append(details, fmt.Sprint("round ", seen.Round))
	}
	f.Name(r, strings.Join(append(details, s.desk.whereIs(row.Link.Link)), " · "), ui.Small, ui.Dim, ui.Left)
}

func (s *games) askToForget(g *ledger.Game) {
	warning := "The battle goes on without you, and only your seat's own link leads back to it. To give it up, open it and concede."
	switch {
	case g.Replay != "":
		warning = "Its replay stays under Load."
	case s.desk.isHere(g.Link.Link):
		warning += " With none of its games on this list, this computer stops hosting."
	case g.Link.Token == "":
		warning = "The watchers' link leads back to it."
	}
	s.dialog = ui.Confirmation("Forget "+g.Name+"?", warning, ui.Cancel, ui.Button{Label: "Forget it"}, func() { s.dialog = nil }, func() {
		s.desk.change(func(l *ledger.Ledger) { l.Forget(g.Link.Link) })
		if s.desk.lookout.follow(); !s.desk.hostsAny() {
			s.desk.stopHosting()
		}
	})
}
