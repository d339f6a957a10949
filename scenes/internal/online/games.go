package online

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/remote"
	"voidwake/scenes/internal/online/ledger"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/skirmish"
	"voidwake/scenes/internal/ui"
)

// games is the Play online page: the player's games, and the ways into another.
type games struct {
	desk       *Desk
	link       string
	typing     bool
	forgetting *ledger.Game
	scroll     ui.Scroll
}

// ShowGames shows the Play online page.
func (d *Desk) ShowGames() {
	d.leave()
	if stored, err := ledger.Load(d.window.Folder()); err == nil && d.unsaved == nil { // another window may have added some
		d.ledger = stored
	}
	d.lookout.follow()
	d.window.Show(&games{desk: d})
}

func (s *games) Update(f *ui.Frame) {
	forgetting := s.forgetting
	f.Inert(forgetting != nil, func() { s.page(f) })
	if forgetting != nil {
		s.askToForget(f, forgetting)
	}
}

func (s *games) page(f *ui.Frame) {
	body, footer := shell.Page(f, "Play online", "Two to four people, live or over days. The host keeps the battle, its secrets and its dice.")
	ways := body.CutLeft(440)
	body.CutLeft(18)
	joining := ways.CutBottom(206)
	ways.CutBottom(18)
	s.join(f, shell.Pane(f, joining)) // first, as it may take the keys
	s.start(f, shell.Pane(f, ways))
	s.list(f, shell.Pane(f, body))
	if shell.Back(f, footer) {
		s.desk.window.ShowTitle()
	}
}

func (s *games) join(f *ui.Frame, r ui.Rect) {
	const longestLink = 2000
	f.Text(r.CutTop(34), "Join a game", ui.Heading, ui.Ink)
	f.Text(r.CutTop(26), "Paste the link that you were sent, with Ctrl V.", ui.Body, ui.Dim)
	r.CutTop(10)
	box := r.CutTop(ui.ButtonHeight)
	if f.In.Pressed {
		s.typing = f.Hovered(box)
	}
	if pasted, ok := f.Pasted(); ok {
		s.link, s.typing = linkIn(pasted), false
	}
	if f.Field(box, &s.link, longestLink, s.typing) {
		s.typing = true
	}
	open := ui.Button{Label: "Open the link", Key: ui.KeyEnter, Primary: true}
	if _, err := remote.ParseLink(s.link); s.link == "" {
		open.Why = "Paste a link first."
	} else if err != nil {
		open.Why = sentence(err)
		f.Name(r.CutTop(28), open.Why, ui.Small, ui.Bad, ui.Left)
	}
	if f.Button(new(r.CutBottom(ui.ButtonHeight)).CutRight(190), open) {
		s.desk.Open(s.link)
	}
	if s.typing {
		f.In.Keys = slices.DeleteFunc(slices.Clone(f.In.Keys), func(key ui.Shortcut) bool { return key != ui.KeyEscape })
	}
}

// Paste opens the link in a text, if it has one.
func (d *Desk) Paste(text string) {
	if link := linkIn(text); IsLink(link) {
		d.Open(link)
	}
}

// linkIn picks the link out of a message that was copied whole.
func linkIn(text string) string {
	for word := range strings.FieldsSeq(text) {
		if link, err := remote.ParseLink(word); err == nil {
			return link.String()
		}
	}
	return fmt.Sprintf("%.200s", strings.Join(strings.Fields(text), " "))
}

func (s *games) start(f *ui.Frame, r ui.Rect) {
	f.Text(r.CutTop(34), "Start a game", ui.Heading, ui.Ink)
	f.Paragraph(&r, "Set it up as usual, and send each friend a link.", ui.Body, ui.Dim)
	host := setUp{s.desk.window.Host, s.desk}
	way := func(b ui.Button, note string) bool {
		r.CutTop(14)
		used := f.Button(r.CutTop(40), b)
		f.Text(r.CutTop(24), note, ui.Small, ui.Dim)
		return used
	}
	usual := s.link == "" && len(s.desk.ledger.Games) == 0
	if way(ui.Button{Label: "A scenario", Key: ui.Press(ebiten.KeyS), Primary: usual}, "A set battle or duel, built in or your own.") {
		host.ShowScenarios()
	}
	if way(ui.Button{Label: "A skirmish", Key: ui.Press(ebiten.KeyK)}, "Each player brings their own fleet, up to the points.") {
		host.Show(skirmish.New(host))
	}
}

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
		s.forgetting = &row.Game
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

// whereIs words a game's host.
func (d *Desk) whereIs(link remote.Link) string {
	if d.isHere(link) {
		return "hosted here"
	}
	_, name, _ := strings.Cut(link.Host, "://")
	return "on " + name
}

func (s *games) askToForget(f *ui.Frame, g *ledger.Game) {
	warning := "The battle goes on without you, and only your seat's own link leads back to it. To give it up, open it and concede."
	switch {
	case g.Replay != "":
		warning = "Its replay stays under Load."
	case s.desk.isHere(g.Link.Link):
		warning += " With none of its games on this list, this computer stops hosting."
	case g.Link.Token == "":
		warning = "The watchers' link leads back to it."
	}
	used := f.Ask("Forget "+g.Name+"?", warning, new(ui.Scroll), ui.Button{Label: "Cancel", Key: ui.KeyEscape}, ui.Button{Label: "Forget it"})
	if used == 1 {
		s.desk.change(func(l *ledger.Ledger) { l.Forget(g.Link.Link) })
		if s.desk.lookout.follow(); !s.desk.hostsAny() {
			s.desk.stopHosting()
		}
	}
	if used >= 0 {
		s.forgetting = nil
	}
}
