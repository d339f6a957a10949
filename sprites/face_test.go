package sprites_test

import (
	"bytes"
	"fmt"
	"image"
	"testing"

	"voidwake/sprites"
)

var peoples = []string{"concord", "reaver", "veil", "brood", ""}

func wantDistinctFaces(t *testing.T, least float64, looks []sprites.FaceLook) {
	t.Helper()
	var seen []*image.RGBA
	for _, look := range looks {
		face := sprites.Face(look, 40)
		for i, other := range seen {
			if share := changed(face, other); share < least {
				t.Errorf("%+v and %+v differ in only %.1f%% of their pixels", looks[i], look, 100*share)
			}
		}
		seen = append(seen, face)
	}
}

func TestACrewsFacesCanBeToldApartAtTheSmallestSize(t *testing.T) {
	for _, faction := range peoples {
		for _, title := range []string{"", "Robot"} {
			var crew []sprites.FaceLook
			for i := range 20 {
				crew = append(crew, sprites.FaceLook{Name: fmt.Sprint("Hand ", i), Faction: faction, Title: title})
			}
			wantDistinctFaces(t, 0.03, crew)
		}
	}
}

func TestEachFactionLooksLikeItself(t *testing.T) {
	var living, built []sprites.FaceLook
	for _, faction := range peoples {
		living = append(living, sprites.FaceLook{Name: "Vex", Faction: faction})
		built = append(built, sprites.FaceLook{Name: "Vex", Faction: faction, Title: "Ship's computer"})
	}
	wantDistinctFaces(t, 0.15, append(living, built...))
}

func TestAPromotionChangesTheInsigniaAndKeepsTheFace(t *testing.T) {
	before := sprites.Face(sprites.FaceLook{Name: "Ilse Marrow", Title: "Lieutenant", Faction: "concord"}, 100)
	after := sprites.Face(sprites.FaceLook{Name: " ilse  MARROW", Title: "Fleet Captain", Faction: "concord"}, 100)
	chin := before.PixOffset(0, 72)
	if !bytes.Equal(before.Pix[:chin], after.Pix[:chin]) || bytes.Equal(before.Pix[chin:], after.Pix[chin:]) {
		t.Error("want the same head over other shoulders")
	}
}
