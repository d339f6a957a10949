package sprites

import (
	"cmp"
	"image"
	"image/color"
	"strconv"
	"strings"

	"voidwake/rules"
)

// Gallery gives hulls, craft and people their looks, and keeps the pictures that those name.
// The zero Gallery has no pictures. It is not safe for concurrent use.
type Gallery struct {
	// Find reads the picture that an Art names. Where it fails, the drawn shape is used.
	Find func(art string) (image.Image, error)

	found  map[string]*Picture
	pixels int
}

// Picture returns the picture that an Art names, or nil.
func (g *Gallery) Picture(art string) *Picture {
	picture, known := g.found[art]
	if known || art == "" || g.Find == nil {
		return picture
	}
	if read, err := g.Find(art); err == nil {
		picture = g.keep(read)
	}
	if g.found == nil {
		g.found = map[string]*Picture{}
	}
	g.found[art] = picture
	return picture
}

// keep copies a picture. Once it holds many large ones it keeps the rest small, so that no pack can exhaust memory.
func (g *Gallery) keep(read image.Image) *Picture {
	const roomy, large, small = 24 << 20, 1024, 160 // pixels in all, and along a side
	if g.pixels > roomy {
		return newPicture(read, small)
	}
	picture := newPicture(read, large)
	if picture != nil {
		g.pixels += len(picture.whole.Pix) / 4
	}
	return picture
}

// Hull returns how an undamaged hull of a faction looks in a side's colour.
func (g *Gallery) Hull(hull *rules.Hull, faction string, colour color.RGBA) ShipLook {
	return ShipLook{
		Faction: cmp.Or(hull.Livery.Shape, faction), Paint: Paint(hull.Livery), Picture: g.Picture(hull.Art),
		Form: hull.Form, Class: hull.Class, Colour: colour,
	}
}

// Craft returns how a type of craft looks when a side flies it.
func (g *Gallery) Craft(craft *rules.Craft, side *rules.SideSpec, colour color.RGBA) CraftLook {
	return CraftLook{
		Faction: cmp.Or(side.Livery.Shape, side.Faction), Paint: Paint(side.Livery), Picture: g.Picture(craft.Art),
		Form: craft.Form, Role: CraftRole(min(craft.Role, rules.AssaultBoat)), Colour: colour,
	}
}

// Paint returns a livery's colour, which is transparent if it has none.
func Paint(livery rules.Livery) color.RGBA {
	rgb, err := strconv.ParseUint(strings.TrimPrefix(livery.Colour, "#"), 16, 24)
	if err != nil {
		return color.RGBA{}
	}
	return color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
}
