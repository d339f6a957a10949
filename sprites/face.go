package sprites

import (
	"image"
	"image/color"

	"voidwake/sprites/internal/face"
	"voidwake/sprites/internal/paint"
)

// FaceLook is everything that decides how a person is drawn. It is comparable,
// so that it can key a cache.
type FaceLook struct {
	// Name decides the features. Letter case and spacing do not count.
	Name string
	// Title decides the insignia and headgear, by words such as admiral, captain, pilot or doctor.
	// One such as robot or computer makes a machine of them.
	Title string
	// Faction is the standard faction whose uniform they wear. Any other draws as a civilian.
	Faction string
	// Paint is the colour of their own faction, unless it is transparent.
	Paint color.RGBA
	// Picture, unless it is nil, is cropped to the tile in place of a drawn face.
	Picture *Picture
}

// Face draws a head and shoulders on a framed tile that fills the square.
func Face(look FaceLook, size int) *image.RGBA {
	who := face.Subject{
		Name: look.Name, Title: look.Title, Faction: look.Faction,
		Style: shapes(look.Faction, look.Paint).Style, Paint: paint.From(look.Paint),
	}
	if look.Picture != nil {
		who.Picture = look.Picture.whole
	}
	return face.Draw(who, size)
}
