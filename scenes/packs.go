package scenes

import (
	"cmp"

	"voidwake/maps"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/packs"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/skirmish"
)

// packWatch is what the player's packs were like when they were last looked at.
type packWatch struct {
	stamp string
	ticks int // until the next look
}

func (a *app) packScreen(back func()) *packs.Screen {
	return packs.New(a, packs.Ways{
		Back:     back,
		Open:     func(path string) { a.keepThen("Leave", func() { a.Open(path) }) },
		Skirmish: func(as *maps.Faction) { a.keepThen("Leave", func() { a.Show(skirmish.NewAs(a, as)) }) },
	})
}

// install adds a pack, and shows it over whatever is going on.
func (a *app) install(path string) {
	screen, showing := cmp.Or(a.cover, a.screen).(*packs.Screen)
	if !showing {
		screen = a.packScreen(a.uncover)
		a.cover = screen
	}
	screen.Install(path)
	a.packs.ticks = 0
	a.frame.Animate()
}

// watchPacks looks at the player's packs once a second, while a screen depends on them.
func (a *app) watchPacks() {
	const interval = 60
	w := &a.packs
	if _, depends := cmp.Or(a.cover, a.screen).(shell.PackUser); !depends {
		return
	}
	if w.ticks--; w.ticks > 0 {
		return
	}
	before := w.stamp
	w.ticks = interval
	if w.stamp = maps.PacksStamp(); before == "" || before == w.stamp {
		return
	}
	art.ForgetPictures()
	for _, screen := range [...]shell.Screen{a.screen, a.cover} {
		if user, ok := screen.(shell.PackUser); ok {
			user.PacksChanged()
		}
	}
	a.frame.Animate()
}
