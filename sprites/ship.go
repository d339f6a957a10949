package sprites

import (
	"image"
	"image/color"

	"voidwake/sprites/internal/paint"
	"voidwake/sprites/internal/yard"
)

// ShipLook is everything that decides how a ship is drawn. It is comparable,
// so that it can key a cache.
type ShipLook struct {
	// Faction is the standard faction in whose shapes it is drawn. Any other draws as the first.
	Faction string
	// Paint is the colour of its plating, in place of that faction's, unless it is transparent.
	Paint color.RGBA
	// Form is patrol-fighter, starfighter, scout, corvette, frigate, transport,
	// destroyer, cruiser, carrier, battleship, dreadnought or station. Any other
	// draws as the warship of its Class.
	Form string
	// Class sets the size, and is held to the range 1 to 8.
	Class int
	// Colour is that of the ship's side.
	Colour color.RGBA
	Damage Damage
	// Picture, unless it is nil, is drawn in place of any shape.
	Picture *Picture
}

// Damage is how battered a ship looks.
type Damage uint8

// The degrees of damage, from none to total.
const (
	Intact   Damage = iota
	Scarred         // scorched
	Crippled        // holed and burning, with failing engines
	Wrecked         // a broken, dark hulk with no engine glow
)

// shipSquare is the width of a ship's image in hex-widths.
const shipSquare = 2.4

// classes gives the warship of each class from 1, and the hex-widths that 100 units of its plan span.
var classes = [...]struct {
	warship string
	length  float64
}{
	{"starfighter", 0.6}, {"scout", 0.82}, {"corvette", 1.04}, {"frigate", 1.24},
	{"destroyer", 1.43}, {"cruiser", 1.62}, {"battleship", 1.79}, {"dreadnought", 1.94},
}

// Ship draws a ship centred and with its bow to the right. The square stands
// for 2.4 hex-widths, which a class 8 hull and its engine glow nearly fill.
func Ship(look ShipLook, size int) *image.RGBA {
	faction := shapes(look.Faction, look.Paint)
	class := classes[min(max(look.Class, 1), len(classes))-1]
	plans := shipPlans(faction.Ships)
	plan, known := plans[look.Form]
	if !known {
		plan = plans[class.warship]
	}
	thrust := 1.0
	if pictured, ok := look.Picture.plan(); ok {
		if plan = pictured; look.Form == "station" {
			thrust = 0
		}
	}

	canvas := paint.NewCanvas(size, 100*shipSquare/class.length)
	ship := yard.Build(canvas, plan, faction.Style, paint.From(look.Colour))
	switch look.Damage {
	case Intact:
		ship.Ignite(thrust)
	case Scarred:
		ship.Scar()
		ship.Ignite(thrust)
	case Crippled:
		ship.Cripple()
		ship.Ignite(0.45 * thrust)
	case Wrecked:
		return ship.Wreck()
	}
	return ship.Image
}

func shipPlans(s yard.Ships) map[string]yard.Plan {
	return map[string]yard.Plan{
		"patrol-fighter": s.PatrolFighter, "starfighter": s.Starfighter, "scout": s.Scout,
		"corvette": s.Corvette, "frigate": s.Frigate, "transport": s.Transport,
		"destroyer": s.Destroyer, "cruiser": s.Cruiser, "carrier": s.Carrier,
		"battleship": s.Battleship, "dreadnought": s.Dreadnought, "station": s.Station,
	}
}
