package battle

import (
	"math"
	"slices"

	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/ui"
)

// facingPicker is the second click of a move, for a hex in which there are several ways to face.
type facingPicker struct {
	hex     hex.Hex
	facings []hex.Facing // none until a hex is clicked
	chosen  hex.Facing
}

func (k *facingPicker) active() bool { return len(k.facings) > 0 }

func (k *facingPicker) start(h hex.Hex, facings []hex.Facing, first hex.Facing) {
	*k = facingPicker{h, slices.Sorted(slices.Values(facings)), first}
}

// cancel reports whether there was anything to cancel.
func (k *facingPicker) cancel() bool {
	was := k.active()
	k.facings = nil
	return was
}

// follow turns toward the mouse, or with the arrow keys, and draws the choices.
func (k *facingPicker) follow(p *board.Painter, pointer *pointer) {
	turned := pointer.turned
	if pointer.turning, pointer.turned = k.active(), 0; !k.active() {
		return
	}
	centre, unit := p.Point(k.hex), p.Camera.Width
	if way := pointer.point.Sub(centre); pointer.present && !pointer.keyboard && way.Len() > unit/2 {
		off := func(f hex.Facing) float64 { return math.Abs(math.Remainder(board.Angle(f)-way.Angle(), 2*math.Pi)) }
		k.chosen = slices.MinFunc(k.facings, func(a, b hex.Facing) int { return int(1000 * (off(a) - off(b))) })
	}
	n := len(k.facings)
	k.chosen = k.facings[((slices.Index(k.facings, k.chosen)+turned)%n+n)%n]
	for _, f := range k.facings {
		colour := ui.Fade(ui.White, 0.6)
		if f == k.chosen {
			colour = ui.Gold
		}
		p.Shade(k.hex.Step(f), ui.Fade(colour, 0.22))
		p.Chevron(centre.Add(ui.Polar(board.Angle(f), 1.25*unit)), board.Angle(f), 0.3*unit, colour)
		p.Keep(k.hex.Step(f))
	}
}
