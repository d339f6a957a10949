package scenes

import (
	"voidwake/game"
	"voidwake/maps/store"
	"voidwake/rules"
	"voidwake/scenes/internal/battle"
	"voidwake/scenes/internal/chase"
	"voidwake/scenes/internal/replay"
	"voidwake/scenes/internal/results"
	"voidwake/scenes/internal/seat"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// play is a match in this program. Its screens have only a seat.
type play struct {
	*table.Table
	Match *game.Match
	over  func(*ui.Frame, func(*ui.Frame))
}

func (p *play) Update(f *ui.Frame) {
	if p.over == nil {
		p.Table.Update(f)
	} else {
		p.over(f, p.Table.Update)
	}
}

func (a *app) Play(m *game.Match, o shell.Outing) {
	if o.Keep == nil {
		o.Keep = func() error { return a.autosave(m) }
		o.SaveAs = func(name string, overwrite bool) error { return a.saveAs(m, name, overwrite) }
	}
	if o.Finish == nil {
		o.Finish = func() { a.ShowResults(m) }
	}
	a.Show(&play{table.New(a, seat.Local(m), o, surfaceFor), m, o.Over})
}

func (a *app) ShowResults(m *game.Match) { a.Show(resultsOf(a, m, m.Players)) }

func resultsOf(host shell.Host, m *game.Match, players []string) shell.Screen {
	var screen *results.Screen
	news := seat.Aftermath(m)
	news.Players = players
	screen = results.New(host, news, func(event int) {
		replay.ShowAt(host, m, event, "the results", func() { host.Show(screen) })
	})
	return screen
}

func (a *app) autosave(m *game.Match) error {
	if a.folder.Forked(m) {
		a.Alert("This battle is open twice", "Another copy of Voidwake has saved it too. This one goes on in an autosave of its own, and both are under Load.")
	}
	return a.folder.Autosave(m)
}

func (a *app) saveAs(m *game.Match, name string, overwrite bool) error {
	path := a.folder.SavePath(name)
	if !overwrite && store.Exists(path) {
		return shell.ErrNameTaken
	}
	return m.Save(path)
}

func surfaceFor(t *table.Table) table.Surface {
	switch terms := t.View.Terms; {
	case terms.Duel != nil:
		return chase.New(t, nil)
	case terms.Mode == rules.ModeChase:
		return chase.New(t, battle.New(t))
	default:
		return battle.New(t)
	}
}
