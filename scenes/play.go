package scenes

import (
	"voidwake/game"
	"voidwake/scenes/internal/battle"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// play is a match on the screen that suits it.
type play struct {
	*table.Table
	surface table.Surface
}

func (a *app) Play(m *game.Match, o shell.Outing) {
	t := table.New(a, m, o)
	a.Show(&play{t, surfaceFor(t)})
}

func surfaceFor(t *table.Table) table.Surface { return battle.New(t) }

func (p *play) Update(f *ui.Frame) { p.Table.Update(f, p.surface) }
