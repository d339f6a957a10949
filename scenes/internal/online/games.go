package online

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/remote"
	"voidwake/scenes/internal/online/ledger"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/skirmish"
	"voidwake/scenes/internal/ui"
)

// games is the Play online page: the player's games, and the ways into another.
type games struct {
	desk   *Desk
	link   string
	typing bool
	dialog func(*ui.Frame)
	scroll ui.Scroll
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

func (s *games) Update(f *ui.Frame) { f.Under(s.dialog, s.page) }

func (s *games) page(f *ui.Frame) {
	body, footer := shell.Page(f, "Play online", "Two to four people, live or over days. The host keeps the battle, its secrets and its dice.")
	ways := body.CutLeft(440)
	body.CutLeft(18)
	joining := ways.CutBottom(206)
	ways.CutBottom(18)
	s.join(f, shell.Pane(f, joining)) // first, as it may take the keys
	s.start(f, shell.Pane(f, ways))
	s.list(f, shell.Pane(f, body))
	if shell.Back(f, &footer) {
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
		open.Why = shell.Reason(err)
		f.Name(r.CutTop(28), open.Why, ui.Small, ui.Bad, ui.Left)
	}
	if f.Button(new(r.CutBottom(ui.ButtonHeight)).CutRight(190), open) {
		s.desk.Open(s.link)
	}
	if s.typing {
		f.In.Keys = slices.DeleteFunc(slices.Clone(f.In.Keys), func(key ui.Shortcut) bool { return key != ui.KeyEscape })
	}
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
