package art

import (
	"image"

	"golang.org/x/image/vector"

	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// A Sign is a flat silhouette, which still reads where a sprite is too small to.
type Sign uint8

// The signs. All point east.
const (
	SignFighter Sign = iota
	SignBomber
	SignTorpedoBomber
	SignBoat
	SignSalvo
	SignBow
	Signs // how many there are
)

// SignOf returns the sign of the craft that fly in a role.
func SignOf(role rules.CraftRole) Sign {
	switch role {
	case rules.FighterBomber, rules.Bomber:
		return SignBomber
	case rules.TorpedoBomber:
		return SignTorpedoBomber
	case rules.AssaultBoat:
		return SignBoat
	default:
		return SignFighter
	}
}

// outlines gives the polygons of each sign's lower half, as x and y from -10 to 10.
var outlines = [Signs][][]float32{
	SignFighter:       {{10, 0, -9, 8, -4, 0}},
	SignBomber:        {{9, 0, 7, 2.4, 4, 2.4, 2, 10, -2, 10, -2, 2.4, -6, 2, -7, 5.5, -10, 5.5, -10, 0}},
	SignTorpedoBomber: {{10, 0, 7, 2.2, -4, 2.2, -4, 10, -9, 10, -9, 0}},
	SignBoat:          {{2, 0, 2, 3, 9, 3, 9, 5, 5, 8, -6, 8, -9, 5, -9, 0}},
	SignSalvo:         {{10, 0, 7, 1.7, -6, 1.7, -6, 0}, {6, 6.3, 3, 8, -10, 8, -10, 4.6, 3, 4.6}},
	SignBow:           {{7, 0, -5, 9, -2.5, 0}},
}

// DrawSign draws a sign in a colour.
func DrawSign(f *ui.Frame, sign Sign, c ui.Colour, p Pose) {
	f.Image(sprite(sign, p.pixels(f), Sign.draw), ui.Around(p.At, p.Size, p.Size), p.Angle, ui.Fade(c, p.Opacity))
}

func (s Sign) draw(size int) *image.RGBA {
	const span = 21
	pen, unit := vector.NewRasterizer(size, size), float32(size)/span
	for _, outline := range outlines[s] {
		for _, mirror := range [...]float32{1, -1} {
			pen.MoveTo((span/2.0+outline[0])*unit, (span/2.0+mirror*outline[1])*unit)
			for i := 2; i < len(outline); i += 2 {
				pen.LineTo((span/2.0+outline[i])*unit, (span/2.0+mirror*outline[i+1])*unit)
			}
			pen.ClosePath()
		}
	}
	picture := image.NewRGBA(image.Rect(0, 0, size, size))
	pen.Draw(picture, picture.Rect, image.White, image.Point{})
	return picture
}
