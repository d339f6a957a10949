// Package tutorial teaches the game in short lessons, played on the real screens.
package tutorial

import (
	"fmt"
	"slices"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/scenes/internal/seat"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// Screen lists the lessons.
type Screen struct {
	host       shell.Host
	surfaceFor func(*table.Table) table.Surface
	chosen     int
	attempts   uint64 // at the chosen lesson, so that starting again rolls other dice
}

// New returns the list, at the first lesson that is not done.
func New(host shell.Host, surfaceFor func(*table.Table) table.Surface) *Screen {
	s := &Screen{host: host, surfaceFor: surfaceFor}
	s.chosen = max(slices.IndexFunc(lessons, func(l lesson) bool { return !s.done(&l) }), 0)
	return s
}

func (s *Screen) done(l *lesson) bool { return slices.Contains(s.host.Settings().Lessons, l.id) }

func (l *lesson) scenario() *maps.Scenario {
	all := maps.BuiltIn()
	return all[slices.IndexFunc(all, func(s *maps.Scenario) bool { return s.ID == l.id })]
}

// Update implements [shell.Screen].
func (s *Screen) Update(f *ui.Frame) {
	body, footer := shell.Page(f, "Tutorial", "Six short lessons. The first is enough to start playing.")
	const gap = 12
	height := min((body.H+gap)/float64(len(lessons))-gap, 108)
	for i := range lessons {
		if s.card(f, body.CutTop(height), i) {
			s.chosen = i
			s.start()
		}
		body.CutTop(gap)
	}
	if shell.Back(f, &footer) {
		s.host.ShowTitle()
	}
	if f.Button(footer.CutRight(220), ui.Button{Label: fmt.Sprint("Start lesson ", s.chosen+1), Key: ui.KeySpace, Primary: true}) {
		s.start()
	}
}

func (s *Screen) card(f *ui.Frame, box ui.Rect, i int) (used bool) {
	l := &lessons[i]
	scenario := l.scenario()
	used, lit := f.Control(box, scenario.Name, true)
	r := shell.Pane(f, box)
	if i == s.chosen {
		f.Outline(box, 8, 1.5, ui.Gold)
	} else if lit {
		f.Outline(box, 8, 1.5, ui.Faint)
	}
	f.Aligned(r.CutLeft(44), fmt.Sprint(i+1), ui.Display, ui.Faint, ui.Left)
	if status := r.CutRight(70); s.done(l) {
		f.Aligned(status, "Done", ui.Strong, ui.Good, ui.Right)
	}
	const goalHeight = 21
	goals := ui.Around(r.CutRight(240).Centre(), 200, float64(len(l.goals))*goalHeight)
	for _, g := range l.goals {
		f.Text(goals.CutTop(goalHeight), "·  "+g.label, ui.Body, ui.Dim)
	}
	f.Text(r.CutTop(34), scenario.Name, ui.Large, ui.Ink)
	f.Paragraph(&r, scenario.Briefing, ui.Body, ui.Dim)
	return used
}

func (s *Screen) start() {
	l := &lessons[s.chosen]
	s.attempts++
	t := table.New(s.host, seat.Local(game.New(l.scenario(), []string{game.Human, "cadet"}, s.attempts)), shell.Outing{
		Keep: func() error { return nil }, Leave: func() { s.host.Show(s) }, Home: "the lessons", Finish: s.goOn, Onward: s.onward(),
	}, s.surfaceFor)
	s.host.Show(&coach{menu: s, lesson: l, table: t})
}

func (s *Screen) onward() string {
	if s.chosen+1 < len(lessons) {
		return "Next lesson"
	}
	return "Finish"
}

// goOn starts the next lesson, or after the last goes to the title screen.
func (s *Screen) goOn() {
	if s.chosen, s.attempts = s.chosen+1, 0; s.chosen < len(lessons) {
		s.start()
		return
	}
	s.host.ShowTitle()
	s.host.Alert("That is the tutorial", "For a first real battle, choose Skirmish, or First Blood under Scenarios. A cadet is the gentlest opponent, and F1 opens the manual anywhere.")
}
