package art

import (
	"cmp"

	"voidwake/maps"
	"voidwake/scenes/internal/ui"
	"voidwake/sprites"
)

// FaceLook returns how a person looks.
func FaceLook(who maps.Character) sprites.FaceLook {
	return sprites.FaceLook{
		Name: who.Name, Title: who.Title, Faction: cmp.Or(who.Livery.Shape, who.Faction), Paint: sprites.Paint(who.Livery), Picture: gallery.Picture(who.Portrait),
	}
}

// Face draws a person's portrait, as the largest square in the middle of r.
func Face(f *ui.Frame, look sprites.FaceLook, r ui.Rect) {
	size := min(r.W, r.H)
	Pose{At: r.Centre(), Size: size, Opacity: 1}.draw(f, sprite(look, f.Pixels(size), sprites.Face))
}
