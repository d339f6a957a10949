// Package choose holds the screens that come before a battle: which scenario, and who plays it.
package choose

import (
	"path/filepath"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// Scenarios lists the scenarios, with a preview and the briefing of one.
type Scenarios struct {
	host     shell.Host
	shelves  [4]shelf
	open     int
	briefing Briefing
}

// A shelf is one kind of scenario.
type shelf struct {
	entries  []game.ScenarioEntry
	headings map[int]string // by the entry that they stand above
	chosen   int
	scroll   ui.Scroll
}

const (
	battles = iota
	duels
	packed
	own
)

// NewScenarios returns the screen. Lessons are left to the tutorial.
func NewScenarios(host shell.Host) *Scenarios {
	s := &Scenarios{host: host}
	for _, scenario := range maps.BuiltIn() {
		on := &s.shelves[battles]
		if scenario.Setup.Duel != nil {
			on = &s.shelves[duels]
		}
		if !strings.HasPrefix(scenario.ID, "tutorial") {
			on.entries = append(on.entries, game.ScenarioEntry{Scenario: scenario})
		}
	}
	s.PacksChanged()
	return s
}

// PacksChanged implements [shell.PackUser].
func (s *Scenarios) PacksChanged() {
	on := &s.shelves[packed]
	on.entries, on.headings = nil, map[int]string{}
	for _, pack := range maps.Packs() {
		on.headings[len(on.entries)] = pack.Name
		for _, path := range pack.Scenarios {
			scenario, err := maps.Load(path)
			on.entries = append(on.entries, game.ScenarioEntry{Path: path, Scenario: scenario, Err: err})
		}
	}
	s.shelves[own].entries = s.host.Folder().Scenarios()
}

// Update implements [shell.Screen].
func (s *Scenarios) Update(f *ui.Frame) {
	body, footer := shell.Page(f, "Scenarios", [...]string{
		battles: "Fleets on a hex board, the simplest first.",
		duels:   "Pilots in a chase, with no board.",
		packed:  "The battles and duels of your packs.",
		own:     "The files in " + shell.Where(s.host.Folder().ScenarioFolder()),
	}[s.open])
	left := body.CutLeft(372)
	body.CutLeft(22)
	s.tabs(f, left.CutTop(ui.ButtonHeight))
	left.CutTop(8)
	entry := s.list(f, left)
	next := ui.Button{Label: "Choose seats", Key: ui.KeySpace, Primary: true}
	switch r := shell.Pane(f, body); {
	case entry == nil && s.open == packed:
		next.Why = "There is nothing here yet."
		f.Text(r.CutTop(34), "None of your packs has a battle", ui.Heading, ui.Ink)
	case entry == nil:
		next.Why = "There is nothing here yet."
		f.Text(r.CutTop(34), "No scenarios of your own yet", ui.Heading, ui.Ink)
		f.Paragraph(&r, "Make one in the Editor, on the title screen, or put a .toml file in the place named above. "+
			"A scenario file dropped on this window opens at once.", ui.Body, ui.Dim)
	case entry.Err != nil:
		next.Why = "This file cannot be played until it is mended."
		explain(f, r, entry, &s.briefing.scroll)
	default:
		s.briefing.Draw(f, r, entry.Scenario)
	}
	if shell.Back(f, &footer) {
		s.host.ShowTitle()
	}
	if f.Button(footer.CutRight(220), next) {
		s.host.ShowSeats(entry.Scenario)
	}
	if footer.CutRight(8); s.open == own && f.Button(footer.CutRight(220), ui.Button{Label: "Read the folder again", Key: ui.Press(ebiten.KeyR)}) {
		s.shelves[own].entries = s.host.Folder().Scenarios()
	}
}

func (s *Scenarios) tabs(f *ui.Frame, r ui.Rect) {
	for i, cell := range r.Columns(len(s.shelves), 6) {
		label := [...]string{battles: "Battles", duels: "Duels", packed: "Packs", own: "Yours"}[i]
		key := [...]ebiten.Key{battles: ebiten.KeyB, duels: ebiten.KeyD, packed: ebiten.KeyP, own: ebiten.KeyY}[i]
		if f.Button(cell, ui.Button{Label: label, Key: ui.Press(key), On: i == s.open}) {
			s.open, s.briefing.scroll = i, ui.Scroll{}
		}
	}
}

// list draws the open shelf, and returns what is chosen on it, or nil.
func (s *Scenarios) list(f *ui.Frame, r ui.Rect) *game.ScenarioEntry {
	on := &s.shelves[s.open]
	if len(on.entries) == 0 {
		return nil
	}
	on.chosen = min(on.chosen, len(on.entries)-1)
	f.Scroll(r, &on.scroll, func(r *ui.Rect) {
		r.CutTop(4)
		for i, entry := range on.entries {

			if heading := on.headings[i]; heading != "" {
				f.Name(r.CutTop(26).Inset(2, 0), heading, ui.Strong, ui.Dim, ui.Left)
			}
			if listEntry(f, r, &entry, i == on.chosen) {
				on.chosen, s.briefing.scroll = i, ui.Scroll{}
			}
		}
	})
	return &on.entries[on.chosen]
}

func listEntry(f *ui.Frame, r *ui.Rect, entry *game.ScenarioEntry, chosen bool) (used bool) {
	if entry.Err != nil {
		return shell.FaultyItem(f, r, filepath.Base(entry.Path), shell.Faults(entry.Err)[0].Message, chosen)
	}
	return shell.Item(f, r, entry.Scenario.Name, words.Summary(&entry.Scenario.Setup), chosen)
}

// explain shows a broken file's mistakes, each above its line.
func explain(f *ui.Frame, r ui.Rect, entry *game.ScenarioEntry, scroll *ui.Scroll) {
	f.Name(r.CutTop(34), filepath.Base(entry.Path), ui.Heading, ui.Ink, ui.Left)
	f.Text(r.CutTop(26), "This file cannot be played yet. Mend it in a text editor or in the game's Editor.", ui.Body, ui.Dim)
	r.CutTop(8)
	f.Scroll(r, scroll, func(r *ui.Rect) { Problems(f, r, shell.Faults(entry.Err), filepath.Base(entry.Path)) })
}
