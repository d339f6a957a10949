package sprites

import (
	"image"
	"image/color"

	"voidwake/sprites/internal/marques"
	"voidwake/sprites/internal/paint"
	"voidwake/sprites/internal/yard"
)

// CraftLook is everything that decides how a small craft is drawn. It is
// comparable, so that it can key a cache.
type CraftLook struct {
	// Faction, Paint and Picture are as in ShipLook.
	Faction string
	Paint   color.RGBA
	Picture *Picture
	// Form is fury, starhawk-fighter, starhawk-bomber, starhawk-torpedo, typhoon,
	// shark, mauler, thunderbolt, marauder, firelord or thunderhawk, each of which
	// keeps its outline whoever flies it. Any other is drawn by Faction and Role.
	Form string
	Role CraftRole
	// Colour is that of the craft's side.
	Colour color.RGBA
}

// CraftRole is the job that a craft is built for.
type CraftRole uint8

// The roles. Any other value draws as Fighter.
const (
	Fighter CraftRole = iota
	FighterBomber
	Bomber
	TorpedoBomber
	AssaultBoat
)

// Craft draws one craft filling the square, nose to the right.
func Craft(look CraftLook, size int) *image.RGBA {
	faction := shapes(look.Faction, look.Paint)
	plan, known := marques.Plans[look.Form]
	if !known {
		plan = look.Role.plan(faction.Craft)
	}
	if pictured, ok := look.Picture.plan(); ok {
		plan = pictured
	}

	canvas := paint.NewCanvas(size, 118)
	canvas.Frame = canvas.Moved(paint.Pt(2, 0)) // leaves room astern for the exhaust
	craft := yard.Build(canvas, plan, faction.Style, paint.From(look.Colour))
	craft.Ignite(1)
	return craft.Image
}

func (r CraftRole) plan(c yard.Craft) yard.Plan {
	switch r {
	case FighterBomber:
		return c.FighterBomber
	case Bomber:
		return c.Bomber
	case TorpedoBomber:
		return c.TorpedoBomber
	case AssaultBoat:
		return c.AssaultBoat
	default:
		return c.Fighter
	}
}
