package chase

import (
	"slices"

	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// effects is what events have set going. Each may outlast its event.
type effects struct {
	live   []effect
	tags   []tag
	news   headline
	wrecks map[rules.Unit]spot // where craft went out: on the board they may still fire
}

// An effect paints itself, or moves a craft, by how far through its life it is from 0 to 1.
type effect struct {
	age, life float64
	paint     func(f *ui.Frame, t float64)
	craft     rules.Unit
	sway      func(p spot, t float64) pose
}

func (fx *effects) add(life float64, paint func(f *ui.Frame, t float64)) {
	fx.live = append(fx.live, effect{life: life, paint: paint})
}

func (fx *effects) move(craft rules.Unit, life float64, sway func(p spot, t float64) pose) {
	fx.live = append(fx.live, effect{life: life, craft: craft, sway: sway})
}

// sway returns where a craft is drawn, with any effect that is moving it.
func (fx *effects) sway(p spot) pose {
	for _, e := range fx.live {
		if e.craft == p.craft.Unit() {
			p.pose = e.sway(p, e.age/e.life)
		}
	}
	return p.pose
}

func (fx *effects) paint(f *ui.Frame, pace pace) {
	for i := range fx.live {
		e := &fx.live[i]
		t := e.age / e.life
		if pace.still {
			t = 0.5
		}
		if e.paint != nil {
			e.paint(f, t)
		}
		e.age += ui.Tick * pace.speed
		f.Animate()
	}
	fx.live = slices.DeleteFunc(fx.live, func(e effect) bool { return e.age >= e.life || pace.still && e.sway != nil })
}
