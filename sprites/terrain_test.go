package sprites_test

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"testing"

	"voidwake/sprites"
)

var seeded = map[string]func(seed uint32, size int) *image.RGBA{
	"Asteroids": sprites.Asteroids, "Rock": sprites.Rock, "Cloud": sprites.Cloud,
	"Planet": sprites.Planet, "Fireball": sprites.Fireball,
}

func TestEachSeedGivesANewPictureThatFitsTheSquare(t *testing.T) {
	for name, sprite := range seeded {
		var previous []uint8
		for seed := range uint32(40) {
			name, img := fmt.Sprintf("%s(%d)", name, seed), sprite(seed, 100)
			wantUnclipped(t, name, img)
			if bytes.Equal(img.Pix, previous) {
				t.Errorf("%s repeats the seed before", name)
			}
			previous = img.Pix
		}
	}
}

func TestAPlanetIsNineTenthsOfItsSquare(t *testing.T) {
	if got := extent(sprites.Planet(1, 200)).Dx(); got < 179 || got > 183 {
		t.Errorf("the globe is %d pixels across, want 180", got)
	}
}

func TestCloudsMergeWithoutGapsOrGoingOpaque(t *testing.T) {
	const hex, rowHeight = 40, 35
	sky := image.NewRGBA(image.Rect(0, 0, 10*hex, 10*hex))
	for row := range 9 {
		for col := range 8 {
			puff := sprites.Cloud(uint32(8*row+col), 3*hex)
			draw.Draw(sky, puff.Rect.Add(image.Pt(col*hex+row%2*hex/2, row*rowHeight)), puff, image.Point{}, draw.Over)
		}
	}
	heart := sky.Rect.Inset(3 * hex)
	if n := count(sky, func(x, y int) bool {
		alpha := sky.RGBAAt(x, y).A
		return image.Pt(x, y).In(heart) && (alpha < 30 || alpha > 190)
	}); n > 0 {
		t.Errorf("%d pixels in the heart of a nebula are bare or nearly opaque", n)
	}
}

func TestStarsAreOpaqueAndCarryOnAcrossTheSeam(t *testing.T) {
	const size, last, lit = 512, 511, 70
	crossings := 0
	for seed := range uint32(30) {
		img := sprites.Stars(seed, size, 4)
		if !img.Opaque() {
			t.Fatalf("seed %d is not opaque", seed)
		}
		// A star that is bright along five pixels of an edge is cut by it.
		for _, edge := range []func(along, depth int) uint8{
			func(along, depth int) uint8 { return img.RGBAAt(along, depth).B },
			func(along, depth int) uint8 { return img.RGBAAt(depth, along).B },
		} {
			for i := 2; i < last-1; i++ {
				if min(edge(i-2, 0), edge(i, 0), edge(i+2, 0)) < lit {
					continue
				}
				crossings++
				if edge(i, last) < lit/2 {
					t.Errorf("seed %d: a star stops dead at pixel %d of the seam", seed, i)
				}
			}
		}
	}
	if crossings == 0 {
		t.Error("no star fell on a seam, so nothing was checked")
	}
}

func TestAMinefieldLooksUnlikeALoneMine(t *testing.T) {
	wantDistinctOutlines(t, map[string]*image.RGBA{"a mine": sprites.Mines(1, 48), "a field": sprites.Mines(2, 48)})
}

func BenchmarkTerrain(b *testing.B) {
	for name, size := range map[string]int{"Cloud": 160, "Asteroids": 70, "Planet": 160, "Fireball": 128} {
		b.Run(fmt.Sprint(name, size), func(b *testing.B) {
			for b.Loop() {
				seeded[name](1, size)
			}
		})
	}
}
