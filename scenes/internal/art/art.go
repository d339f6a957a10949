// Package art draws sprites into a frame, keeping each at the size that it is needed.
package art

import (
	"cmp"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/rules"
	"voidwake/scenes/internal/ui"
	"voidwake/sprites"
)

// The cache is emptied when it passes this many pixels, which only much zooming does.
const mostPixels = 8 << 20

var (
	cache  = map[any]*ui.Picture{}
	pixels int
)

// Cached returns the picture for a key, which is drawn when first painted. Keys of different types never meet.
func Cached[Key comparable](key Key, draw func() *image.RGBA) *ui.Picture {
	if cached := cache[key]; cached != nil {
		return cached
	}
	if pixels > mostPixels {
		clear(cache)
		pixels = 0
	}
	cache[key] = &ui.Picture{Make: func() *ebiten.Image {
		drawn := draw()
		pixels += len(drawn.Pix) / 4
		return ebiten.NewImageFromImage(drawn)
	}}
	return cache[key]
}

type sized[Look comparable] struct {
	look Look
	size int
}

func sprite[Look comparable](look Look, size int, draw func(Look, int) *image.RGBA) *ui.Picture {
	return Cached(sized[Look]{look, size}, func() *image.RGBA { return draw(look, size) })
}

// Pose is where and how large a sprite is drawn.
type Pose struct {
	At      ui.Point
	Size    float64 // of its square
	Angle   float64
	Opacity float64
	Zooming bool // its size is changing, so is not worth a drawing of its own
}

func (p Pose) draw(f *ui.Frame, picture *ui.Picture) {
	f.Image(picture, ui.Around(p.At, p.Size, p.Size), p.Angle, ui.Fade(ui.White, p.Opacity))
}

// pixels returns the size at which a sprite is drawn. A small one is drawn too large, so that it stays
// sharp at any angle, and at one of a few sizes, so that zooming seldom needs another.
func (p Pose) pixels(f *ui.Frame) int {
	const sharpEnough, oversampling, sizesPerDoubling = 200, 1.25, 2
	if n := f.Pixels(p.Size); n > sharpEnough && p.Angle == 0 && !p.Zooming {
		return n
	}
	return int(math.Exp2(math.Ceil(sizesPerDoubling*math.Log2(float64(f.Pixels(p.Size*oversampling)))) / sizesPerDoubling))
}

// HullLook returns how an undamaged hull looks.
func HullLook(hull *rules.Hull, faction string, side rules.SideID) sprites.ShipLook {
	return gallery.Hull(hull, faction, ui.SideColour(side))
}

// ShipLook returns how a ship looks now. A prize keeps its form and takes its captor's colour.
func ShipLook(s *rules.State, ship *rules.Ship) sprites.ShipLook {
	look := HullLook(ship.Hull, cmp.Or(ship.Spec.Faction, s.Terms.Sides[ship.Spec.Side].Faction), ship.Side)
	switch {
	case ship.Status == rules.ShipDestroyed:
		look.Damage = sprites.Wrecked
	case ship.Crippled():
		look.Damage = sprites.Crippled
	case 5*ship.DamagePoints <= 4*ship.Hull.DamagePoints:
		look.Damage = sprites.Scarred
	}
	return look
}

// Ship draws a ship.
func Ship(f *ui.Frame, look sprites.ShipLook, p Pose) {
	p.draw(f, sprite(look, p.pixels(f), sprites.Ship))
}

// CraftLook returns how a side's craft of a type look.
func CraftLook(craft *rules.Craft, owner *rules.SideSpec, side rules.SideID) sprites.CraftLook {
	return gallery.Craft(craft, owner, ui.SideColour(side))
}

// WingLook returns how the craft that a wing is named after look.
func WingLook(s *rules.State, w *rules.Wing) sprites.CraftLook {
	return CraftLook(&s.Terms.Craft[w.Lead], &s.Terms.Sides[w.Side], w.Side)
}

// FlyerLook returns how a craft in a chase looks.
func FlyerLook(s *rules.State, f *rules.Flyer) sprites.CraftLook {
	return CraftLook(&s.Terms.Craft[f.Craft], &s.Terms.Sides[f.Side], f.Side)
}

// Craft draws one craft.
func Craft(f *ui.Frame, look sprites.CraftLook, p Pose) {
	p.draw(f, sprite(look, p.pixels(f), sprites.Craft))
}

// Torpedo draws one torpedo.
func Torpedo(f *ui.Frame, side rules.SideID, p Pose) {
	p.draw(f, sprite(ui.SideColour(side), p.pixels(f), sprites.Torpedo))
}

// Emblem draws a side's mark.
func Emblem(f *ui.Frame, side rules.SideID, at ui.Point, size float64) {
	type emblem struct {
		side   rules.SideID
		colour ui.Colour
	}
	picture := sprite(emblem{side, ui.SideColour(side)}, f.Pixels(size), func(e emblem, size int) *image.RGBA {
		return sprites.Emblem(int(e.side), e.colour, size)
	})
	Pose{At: at, Size: size, Opacity: 1}.draw(f, picture)
}

type (
	glowKey     struct{}
	fireballKey uint32
	starsKey    float64
)

// Glow draws a flash of light.
func Glow(f *ui.Frame, at ui.Point, size float64, c ui.Colour) {
	f.Glow(Cached(glowKey{}, func() *image.RGBA { return sprites.Glow(96) }), ui.Around(at, size, size), 0, c)
}

// Fireball draws one of a few explosions.
func Fireball(f *ui.Frame, variant int, p Pose) {
	key := fireballKey(variant % 4)
	p.draw(f, Cached(key, func() *image.RGBA { return sprites.Fireball(uint32(key), 192) }))
}

// StarTile is the side of [Stars], in device pixels.
const StarTile = 512

// Stars returns a tile of the star field.
func Stars(scale float64) *ui.Picture {
	return Cached(starsKey(scale), func() *image.RGBA { return sprites.Stars(7, StarTile, scale) })
}

// Sky fills r with stars.
func Sky(f *ui.Frame, r ui.Rect) {
	f.Clip(r, func() {
		for y := r.Y; y < r.Bottom(); y += StarTile / f.Scale {
			for x := r.X; x < r.Right(); x += StarTile / f.Scale {
				f.Tile(Stars(f.Scale), ui.Point{X: x, Y: y})
			}
		}
	})
}

type planetKey uint32

// PlanetImage returns a globe that is size device pixels across.
func PlanetImage(seed uint32, size int) *ui.Picture {
	const largest = 900
	return sprite(planetKey(seed), min(size, largest), func(seed planetKey, size int) *image.RGBA { return sprites.Planet(uint32(seed), size) })
}

type cloudKey uint32

// CloudImage returns a puff of nebula. It is soft, so one size serves for all.
func CloudImage(seed uint32) *ui.Picture {
	return Cached(cloudKey(seed), func() *image.RGBA { return sprites.Cloud(seed, 128) })
}
