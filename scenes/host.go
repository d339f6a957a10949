package scenes

import (
	"slices"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/scenes/internal/battle"
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/results"
	"voidwake/scenes/internal/saves"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/title"
	"voidwake/scenes/internal/ui"
)

// These methods make app the [shell.Host].

func (a *app) Folder() game.Folder        { return a.folder }
func (a *app) ShowTitle()                 { a.show(title.New(a)) }
func (a *app) ShowScenarios()             { a.show(choose.NewScenarios(a)) }
func (a *app) ShowSeats(s *maps.Scenario) { a.show(choose.NewSeats(a, s)) }
func (a *app) ShowResults(m *game.Match)  { a.show(results.New(a, m)) }
func (a *app) ShowSaves()                 { a.show(saves.New(a)) }
func (a *app) Resume(path string)         { a.open(game.Resume(path)) }

func (a *app) ShowMatch(m *game.Match) {
	t := table.New(a, m)
	a.show(&play{Table: t, board: battle.New(t)})
}

func (a *app) show(screen shell.Screen) {
	a.screen = screen
	a.frame.Animate()
}

func (a *app) open(m *game.Match, rewound bool, problem error) {
	if problem != nil {
		a.Alert("That file cannot be opened", problem.Error())
		return
	}
	if a.ShowMatch(m); rewound {
		a.Alert("Back to the start of the phase", "This battle was saved in the middle of a step that has since changed, so it resumes at the start of that phase.")
	}
}

func (a *app) Alert(title, message string) { a.raise(alert{title: title, message: message}) }

func (a *app) raise(next alert) {
	if !slices.ContainsFunc(a.alerts, func(old alert) bool { return old.title == next.title }) {
		a.alerts = append(a.alerts, next)
	}
	a.frame.Animate()
}

func (a *app) Quit() {
	if keeper, ok := a.screen.(shell.Keeper); ok {
		if err := keeper.Keep(); err != nil {
			a.raise(alert{title: "Quit without saving?", message: err.Error(), choice: "Quit anyway", chosen: func() { a.done = true }})
			return
		}
	}
	a.done = true
}

// play is a match on the screen that suits it.
type play struct {
	*table.Table
	board *battle.Screen
}

func (p *play) Update(f *ui.Frame) { p.Table.Update(f, p.board) }
