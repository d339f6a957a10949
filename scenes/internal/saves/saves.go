// Package saves is the screen that lists saved battles.
package saves

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/maps/store"
	"voidwake/scenes/internal/replay"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// The tabs.
const (
	running = iota
	finished
)

// Screen lists the battles in progress and the finished ones, and shows the one that is chosen.
type Screen struct {
	host   shell.Host
	lists  [2][]*entry // by tab
	tab    int
	chosen int
	moved  bool // by the keyboard, so that the list has to follow

	reader  shell.Worker
	picture thumbnail
	scroll  ui.Scroll
	dialog  func(*ui.Frame)
}

// New lists the player's folder.
func New(host shell.Host) *Screen {
	s := &Screen{host: host}
	for tab, list := range [...]func() ([]game.SaveEntry, error){running: host.Folder().Saves, finished: host.Folder().Finished} {
		saves, err := list()
		if err != nil {
			host.Alert("Some saves cannot be listed", err.Error())
		}
		for _, save := range saves {
			s.lists[tab] = append(s.lists[tab], &entry{SaveEntry: save})
		}
	}
	if len(s.lists[running]) == 0 && len(s.lists[finished]) > 0 {
		s.tab = finished
	}
	return s
}

// Update implements [shell.Screen].
func (s *Screen) Update(f *ui.Frame) {
	f.Under(s.dialog, s.describe)
	s.reader.Update(f)
}

func (s *Screen) describe(f *ui.Frame) {
	s.takeArrows(f)
	body, footer := shell.Page(f, "Load", "Saves are kept in "+shell.Where(string(s.host.Folder())))
	left := body.CutLeft(min(body.W*0.42, 520))
	body.CutLeft(22)
	tabs := []string{fmt.Sprintf("In progress (%d)", len(s.lists[running])), fmt.Sprintf("Finished (%d)", len(s.lists[finished]))}
	s.turnTo(f.Choice(left.CutTop(ui.ButtonHeight), tabs, s.tab))
	left.CutTop(10)
	s.describeList(f, left)
	if shell.Back(f, &footer) {
		s.host.ShowTitle()
	}
	details := shell.Pane(f, body)
	if len(s.lists[s.tab]) == 0 {
		hint := [...]string{running: "A battle is saved here every round, and when you leave it.", finished: "Battles that you finish are kept here, to watch again."}
		f.Aligned(details, hint[s.tab], ui.Body, ui.Dim, ui.Centre)
		return
	}
	s.describeDetails(f, details, s.entry())
	s.describeButtons(f, footer, s.entry())
}

func (s *Screen) entry() *entry { return s.lists[s.tab][s.chosen] }

func (s *Screen) turnTo(tab int) {
	if tab != s.tab {
		s.tab, s.chosen, s.scroll = tab, 0, ui.Scroll{}
	}
}

// takeArrows has the arrow keys choose a save and a tab directly. Tab still moves the focus.
func (s *Screen) takeArrows(f *ui.Frame) {
	switch {
	case f.Key(ui.KeyUp):
		s.choose(s.chosen - 1)
	case f.Key(ui.KeyDown):
		s.choose(s.chosen + 1)
	case f.Key(ui.KeyLeft):
		s.turnTo(running)
	case f.Key(ui.KeyRight):
		s.turnTo(finished)
	}
}

func (s *Screen) choose(i int) { s.chosen, s.moved = max(min(i, len(s.lists[s.tab])-1), 0), true }

func (s *Screen) describeButtons(f *ui.Frame, r ui.Rect, e *entry) {
	const watchLabel = "Watch the replay"
	watch := func() {
		s.withMatch(e, func(m *game.Match) { replay.Show(s.host, m, "the saves", func() { s.host.Show(s) }) })
	}
	buttons := []ui.Button{{Label: "Delete", Key: ui.Press(ebiten.KeyD)}, {Label: watchLabel, Key: ui.Press(ebiten.KeyR)}, {Label: "Play on", Key: ui.KeySpace, Primary: true}}
	actions := []func(){s.askToDelete, watch, func() { s.host.Open(e.Path) }}
	switch {
	case e.contents == nil:
		buttons[1].Why, buttons[2].Why = "It is being read.", "It is being read."
	case e.problem != "":
		buttons[1].Why, buttons[2].Why = e.problem, e.problem
	case e.over():
		buttons[1].Label, actions[1] = "Results", func() { s.withMatch(e, s.host.ShowResults) }
		buttons[2].Label, actions[2] = watchLabel, watch
	}
	if used := f.Buttons(r, buttons...); used >= 0 {
		actions[used]()
	}
}

func (s *Screen) withMatch(e *entry, use func(*game.Match)) {
	m, _, err := game.Resume(e.Path)
	if err != nil {
		shell.CannotOpen(s.host, err)
		return
	}
	use(m)
}

func (s *Screen) askToDelete() {
	s.dialog = shell.AskToDelete("Delete this save?", fmt.Sprintf("“%s” will be gone for good.", s.entry().Name), func() { s.dialog = nil }, s.delete)
}

func (s *Screen) delete() {
	if err := store.Remove(s.entry().Path); err != nil {
		s.host.Alert("The save could not be deleted", err.Error())
		return
	}
	s.lists[s.tab] = slices.Delete(s.lists[s.tab], s.chosen, s.chosen+1)
	s.choose(s.chosen)
}
