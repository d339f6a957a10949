// Package packs is the screen that lists, installs and removes packs.
package packs

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/maps/store"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/browser"
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// Ways lead out of the screen.
type Ways struct {
	Back     func()
	Open     func(path string) // a scenario or a campaign
	Skirmish func(as *maps.Faction)
}

// Screen shows one of the packs beside a list of them all.
type Screen struct {
	host   shell.Host
	ways   Ways
	packs  []*maps.Pack // never empty, as one comes with the game
	chosen int
	shown  *contents // of the chosen pack
	news   string
	dialog func(*ui.Frame)

	checker, installer shell.Worker

	listScroll, pageScroll ui.Scroll
}

// New returns the screen.
func New(host shell.Host, ways Ways) *Screen {
	return &Screen{host: host, ways: ways, packs: maps.Packs()}
}

// PacksChanged implements [shell.PackUser].
func (s *Screen) PacksChanged() {
	path := s.packs[s.chosen].Path
	s.packs, s.shown = maps.Packs(), nil
	s.chosen = max(slices.IndexFunc(s.packs, func(p *maps.Pack) bool { return p.Path == path }), 0)
}

// Install adds the pack at a path to the player's, and shows it; or says why it cannot.
func (s *Screen) Install(path string) {
	s.dialog = nil
	s.PacksChanged()
	path, _ = filepath.Abs(path)
	if i := slices.IndexFunc(s.packs, func(p *maps.Pack) bool { return p.Path == path || p.Path == filepath.Dir(path) }); i >= 0 {
		s.show(i) // it is installed already
		return
	}
	s.dialog = func(f *ui.Frame) {
		r := f.Dialog("Checking the pack…", 520, 28)
		f.Name(r.CutTop(24), filepath.Base(path), ui.Body, ui.Dim, ui.Left)
	}
	s.installer.Do(func() func() {
		pack, err := maps.InstallPack(path)
		if err != nil {
			return func() { s.refuse(filepath.Base(path), err) }
		}
		return func() { s.welcome(pack) }
	})
}

func (s *Screen) welcome(pack *maps.Pack) {
	s.dialog = nil
	art.ForgetPictures()
	s.PacksChanged()
	s.show(max(slices.IndexFunc(s.packs, func(p *maps.Pack) bool { return p.ID == pack.ID }), 0))
	s.news = pack.Name + " is installed."
}

func (s *Screen) refuse(name string, err error) {
	var scroll ui.Scroll
	faults := shell.Faults(err)
	s.dialog = func(f *ui.Frame) {
		r, footer := f.DialogWithFooter("That pack was not installed", 760, min(80+110*float64(len(faults)), 470))
		f.Name(r.CutTop(24), name+" · Nothing has been changed.", ui.Body, ui.Dim, ui.Left)
		f.Scroll(r, &scroll, func(r *ui.Rect) { choose.Problems(f, r, faults, name) })
		if f.Buttons(footer, ui.Button{Label: "OK", Key: ui.KeyEscape, Primary: true}) == 0 || f.Key(ui.KeySpace) {
			s.dialog = nil
		}
	}
}

func (s *Screen) show(i int) { s.chosen, s.shown, s.news, s.pageScroll = i, nil, "", ui.Scroll{} }

// Update implements [shell.Screen].
func (s *Screen) Update(f *ui.Frame) {
	s.installer.Update(f)
	s.checker.Update(f)
	f.Under(s.dialog, s.page)
	if f.In.Dropped != "" && isFolder(f.In.Dropped) { // to say why it is no pack
		s.Install(f.In.Dropped)
		f.In.Dropped = ""
	}
}

func isFolder(path string) bool {
	info, err := store.Stat(path)
	return err == nil && info.IsDir()
}

func (s *Screen) page(f *ui.Frame) {
	body, footer := shell.Page(f, "Packs", "Factions, ships and stories that others have made. Drop one anywhere on the window to install it.")
	left := body.CutLeft(290)
	body.CutLeft(22)
	start := ui.Button{Label: "Start a pack of your own", Key: ui.Press(ebiten.KeyN), Tip: ui.Card{Note: "Writes a small one among your packs, to change in a text editor."}}
	if !browser.Present && f.Button(left.CutBottom(ui.ButtonHeight), start) {
		s.start()
	}
	left.CutBottom(gap)
	f.Scroll(left, &s.listScroll, func(r *ui.Rect) { s.list(f, r) })
	if shell.Back(f, &footer) {
		s.ways.Back()
	}
	if shell.FooterButton(f, &footer, ui.Button{Label: "Install a pack…", Key: ui.Press(ebiten.KeyI)}) {
		s.pick()
	}
	if shell.FooterButton(f, &footer, ui.Button{Label: "How to make one", Key: ui.Press(ebiten.KeyM)}) {
		s.host.ShowManual("packs")
	}
	r := shell.Pane(f, body)
	if s.shown == nil {
		s.check(s.packs[s.chosen])
		f.Animate()
	}
	s.describe(f, r, s.shown)
	s.buttons(f, footer, s.shown)
}

// check shows what a pack's manifest says at once, and the rest when every file has been read.
func (s *Screen) check(listed *maps.Pack) {
	c := &contents{Pack: listed, editable: !listed.BuiltIn && isFolder(listed.Path), checking: true}
	s.shown = c
	s.checker.DoOnly(func() func() {
		checked := listed
		if !listed.BuiltIn { // whose Path is its id, which a folder here might be called too
			checked = maps.CheckPack(listed.Path)
		}
		stories := storiesOf(checked)
		return func() { c.Pack, c.stories, c.checking = checked, stories, false }
	})
}

// start writes the starter pack under a name that no other has.
func (s *Screen) start() {
	name, in := "my-pack", s.host.Folder().PackFolder()
	for n := 2; store.Exists(filepath.Join(in, name)) || slices.ContainsFunc(s.packs, func(p *maps.Pack) bool { return p.ID == name }); n++ {
		name = fmt.Sprint("my-pack-", n)
	}
	for path, data := range maps.StarterPack(name) {
		if err := store.Write(filepath.Join(in, name, filepath.FromSlash(path)), data); err != nil {
			s.host.Alert("The pack could not be written", err.Error())
			return
		}
	}
	s.Install(filepath.Join(in, name))
}

func (s *Screen) pick() {
	if browser.Present {
		browser.ShowFiles()
		return
	}
	s.dialog = newPicker(s.Install, func() { s.dialog = nil }).describe
}

func (s *Screen) list(f *ui.Frame, r *ui.Rect) {
	r.CutTop(4)
	for i, p := range s.packs {
		if i == s.chosen && s.shown != nil {
			p = s.shown.Pack // with the mistakes of all its files
		}
		item, detail := shell.Item, summary(p)
		if p.Problems.Failed() {
			item, detail = shell.FaultyItem, words.Count(len(shell.Faults(p.Problems)), "mistake")
		}
		if item(f, r, titleOf(p), detail, i == s.chosen) && i != s.chosen {
			s.show(i)
		}
	}
	f.Paragraph(r, "Your packs are kept in "+shell.Where(s.host.Folder().PackFolder()), ui.Tiny, ui.Faint)
}

func titleOf(p *maps.Pack) string { return cmp.Or(p.Name, p.ID, filepath.Base(p.Path)) }

func summary(p *maps.Pack) string {
	var parts []string
	for _, part := range [...]struct {
		n    int
		noun string
	}{{len(p.Factions), "faction"}, {len(p.Hulls), "hull"}, {len(p.Scenarios), "battle"}, {len(p.Campaigns), "campaign"}} {
		if part.n > 0 {
			parts = append(parts, words.Count(part.n, part.noun))
		}
	}
	return strings.Join(parts, " · ")
}

func (s *Screen) buttons(f *ui.Frame, footer ui.Rect, c *contents) {
	play := ui.Button{Label: "Try it in a skirmish", Key: ui.KeySpace, Primary: true}
	if len(c.Factions) == 0 {
		play.Why = "It has no faction that can be played."
	}
	remove := ui.Button{Label: "Remove…", Key: ui.Press(ebiten.KeyDelete)}
	if c.BuiltIn {
		remove.Why = "It comes with the game."
	}
	switch f.Buttons(footer.CutRight(370), remove, play) {
	case 0:
		s.askToRemove(c.Pack)
	case 1:
		s.ways.Skirmish(&c.Factions[0])
	}
	f.Name(footer.Inset(14, 0), s.news, ui.Body, ui.Good, ui.Right)
}

func (s *Screen) askToRemove(p *maps.Pack) {
	message := titleOf(p) + " will be deleted."
	if isFolder(p.Path) {
		message = fmt.Sprintf("The folder of %s will be moved to removed-packs, beside your packs.", titleOf(p))
	}
	message += " Your saves and fleets keep its figures and play on, with drawn ships in place of its pictures."
	for _, other := range s.packs {
		if slices.Contains(other.Requires, p.ID) {
			message += "\n\n" + titleOf(other) + " needs it."
		}
	}
	s.dialog = ui.Confirmation("Remove this pack?", message, ui.Button{Label: "Keep it", Key: ui.KeyEscape, Primary: true}, ui.Button{Label: "Remove"},
		func() { s.dialog = nil }, func() { s.remove(p) })
}

func (s *Screen) remove(p *maps.Pack) {
	err := maps.RemovePack(p)
	art.ForgetPictures()
	s.PacksChanged()
	if s.show(s.chosen); err != nil {
		s.host.Alert("The pack could not be removed", err.Error())
		return
	}
	s.news = titleOf(p) + " is removed."
}
