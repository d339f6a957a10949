package scenes

import (
	"voidwake/game"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/campaign"
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/manual"
	"voidwake/scenes/internal/options"
	"voidwake/scenes/internal/saves"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/title"
)

// These methods make app the [shell.Host].

func (a *app) Folder() game.Folder        { return a.folder }
func (a *app) ShowTitle()                 { a.Show(title.New(a.menu(), a.desk.Paste)) }
func (a *app) ShowScenarios()             { a.Show(choose.NewScenarios(a)) }
func (a *app) ShowSeats(s *maps.Scenario) { a.Show(choose.NewSeats(a, s)) }
func (a *app) ShowSaves()                 { a.Show(saves.New(a)) }

func (a *app) Open(path string) {
	art.ForgetPictures() // the file may come with other packs
	if campaign.Open(a, path) {
		return
	}
	if game.IsSave(path) {
		a.open(game.Resume(path))
	} else if maps.IsFleet(path) {
		a.Alert("That file is a fleet", "Drop it on a skirmish's fleet builder, or on Use a saved fleet as you choose a scenario's seats.")
	} else if s, err := maps.Load(path); err != nil {
		shell.CannotOpen(a, err)
	} else {
		a.ShowSeats(s)
	}
}

func (a *app) Show(screen shell.Screen) {
	a.screen, a.cover = screen, nil
	maps.NotePackPlaces()
	a.frame.Animate()
}

func (a *app) ShowSettings()                       { a.cover = options.New(a, a.uncover) }
func (a *app) ShowManual(topic string)             { a.cover = manual.New(a, topic, a.uncover) }
func (a *app) uncover()                            { a.Show(a.screen) }
func (a *app) Sound(v *rules.View, e *rules.Event) { a.mixer.Event(v, e) }

func (a *app) open(m *game.Match, rewound bool, problem error) {
	if problem != nil {
		shell.CannotOpen(a, problem)
		return
	}
	if a.Play(m, shell.Outing{}); rewound {
		shell.TellRewound(a)
	}
}

func (a *app) Quit() {
	if warning := a.desk.QuitWarning(); warning != "" {
		a.raise(alert{title: "Quit, and stop hosting?", message: warning, choice: "Quit anyway", chosen: a.saveAndQuit})
		return
	}
	a.saveAndQuit()
}

func (a *app) saveAndQuit() { a.keepThen("Quit", func() { a.done = true }) }

// keepThen leaves the screen once it has saved what it holds. If it cannot, the player chooses.
func (a *app) keepThen(verb string, leave func()) {
	if keeper, ok := a.screen.(shell.Keeper); ok {
		if err := keeper.Keep(); err != nil {
			a.raise(alert{title: verb + " without saving?", message: err.Error(), choice: verb + " anyway", chosen: leave})
			return
		}
	}
	leave()
}
