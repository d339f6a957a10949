package sprites

import (
	"image"

	"voidwake/sprites/internal/face"
)

// FaceLook is everything that decides how a person is drawn. It is comparable,
// so that it can key a cache.
type FaceLook struct {
	// Name decides the features. Letter case and spacing do not count.
	Name string
	// Title decides the insignia and headgear, by words such as admiral, captain, pilot or doctor.
	Title string
	// Faction is concord, reaver, veil or brood. Any other draws as a civilian.
	Faction    string
	Mechanical bool
}

// Face draws a head and shoulders on a framed tile that fills the square.
func Face(look FaceLook, size int) *image.RGBA {
	return face.Draw(face.Subject{
		Name: look.Name, Title: look.Title, Faction: look.Faction, Mechanical: look.Mechanical,
		Style: factionNamed(look.Faction).Style,
	}, size)
}
