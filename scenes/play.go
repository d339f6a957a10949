package scenes

import (
	"voidwake/game"
	"voidwake/rules"
	"voidwake/scenes/internal/battle"
	"voidwake/scenes/internal/chase"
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

func (p *play) Update(f *ui.Frame) { p.Table.Update(f, p.surface) }
