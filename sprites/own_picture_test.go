package sprites_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"testing"

	"voidwake/sprites"
)

var (
	steel   = color.RGBA{R: 0x90, G: 0x90, B: 0x90, A: 0xff}
	magenta = color.RGBA{R: 0xc0, B: 0xc0, A: 0xff}
)

type block struct {
	box    image.Rectangle
	colour color.Color
}

func blocks(bounds image.Rectangle, all ...block) *image.NRGBA {
	img := image.NewNRGBA(bounds)
	for _, b := range all {
		draw.Draw(img, b.box, image.NewUniform(b.colour), image.Point{}, draw.Src)
	}
	return img
}

// barge is a hull of 300 × 100 with a magenta bow, at a place in a picture with a background.
func barge(bounds image.Rectangle, at image.Point, background color.Color) image.Image {
	return blocks(bounds, block{bounds, background}, block{image.Rect(0, 0, 300, 100).Add(at), steel}, block{image.Rect(220, 20, 290, 80).Add(at), magenta})
}

func pictured(img image.Image) sprites.ShipLook {
	return sprites.ShipLook{Class: 8, Colour: blue, Picture: pictureOf(img)}
}

func oddHulls() map[string]image.Image {
	return map[string]image.Image{
		"barge":          barge(image.Rect(0, 0, 310, 100), image.Point{}, color.Transparent),
		"unmarked":       blocks(image.Rect(0, 0, 320, 120), block{image.Rect(10, 10, 310, 110), steel}),
		"catamaran":      blocks(image.Rect(0, 0, 200, 200), block{image.Rect(0, 0, 200, 50), steel}, block{image.Rect(0, 150, 200, 200), steel}),
		"flying wing":    blocks(image.Rect(0, 0, 110, 310), block{image.Rect(5, 5, 105, 305), steel}),
		"one colour":     blocks(image.Rect(0, 0, 64, 64), block{image.Rect(0, 0, 64, 64), steel}),
		"largest":        blocks(image.Rect(0, 0, 2048, 2048), block{image.Rect(0, 700, 2048, 1400), steel}),
		"off the origin": barge(image.Rect(-50, 30, 400, 200), image.Pt(0, 40), color.Transparent),
	}
}

func TestAnyPictureShowsItsSideAndEachDegreeOfDamage(t *testing.T) {
	for name, img := range oddHulls() {
		look := pictured(img)
		theirs := look
		theirs.Colour = orange
		if share := changed(sprites.Ship(look, 80), sprites.Ship(theirs, 80)); share < 0.12 {
			t.Errorf("only %.0f%% of the %s is in its side's colour", 100*share, name)
		}
		var before *image.RGBA
		for look.Damage = sprites.Intact; look.Damage <= sprites.Wrecked; look.Damage++ {
			name, after := fmt.Sprintf("%s at damage %d", name, look.Damage), sprites.Ship(look, 120)
			wantUnclipped(t, name, after)
			if before != nil && changed(before, after) < 0.03 {
				t.Errorf("%s looks as it did before", name)
			}
			before = after
		}
	}
}

func TestMagentaTakesTheSidesColourAndTheRestKeepsItsOwn(t *testing.T) {
	look := pictured(oddHulls()["barge"])
	for _, size := range []int{24, 61, 200, 900} {
		img := sprites.Ship(look, size)
		if n := count(img, func(x, y int) bool { c := img.RGBAAt(x, y); return int(min(c.R, c.B))-int(c.G) > 12 }); n > 0 {
			t.Errorf("at %d, %d pixels are still pink", size, n)
		}
		if got := img.RGBAAt(size/2, size/2); got != steel {
			t.Errorf("at %d, the hull is %v", size, got)
		}
		if got := img.RGBAAt(size*79/100, size/2); got.B < 0xb0 || got.R > 0x50 {
			t.Errorf("at %d, the bow is %v", size, got)
		}
	}
}

func TestMarginsAndAPlainBackgroundMakeNoDifference(t *testing.T) {
	want := sprites.Ship(pictured(oddHulls()["barge"]), 100)
	for _, background := range []color.Color{color.Transparent, color.White, color.Black} {
		got := sprites.Ship(pictured(barge(image.Rect(0, 0, 512, 512), image.Pt(30, 380), background)), 100)
		if extent(got) != extent(want) || changed(want, got) > 0.03 {
			t.Errorf("on %v it covers %v and not %v, and differs by %.2f", background, extent(got), extent(want), changed(want, got))
		}
	}
}

func TestFineDetailShrinksToAnEvenGrey(t *testing.T) {
	img := barge(image.Rect(0, 0, 310, 100), image.Point{}, color.Transparent).(*image.NRGBA)
	for x := range 200 {
		draw.Draw(img, image.Rect(x, 0, x+1, 100), image.NewUniform(color.Gray{Y: uint8(x % 2 * 0xff)}), image.Point{}, draw.Src)
	}
	look := pictured(img)
	for size := 30; size < 130; size += 7 {
		small := sprites.Ship(look, size)
		for x := size * 3 / 10; x < size*11/20; x++ {
			if grey := small.RGBAAt(x, size/2).G; grey < 0x70 || grey > 0x90 {
				t.Fatalf("at %d, column %d is %#x", size, x, grey)
			}
		}
	}
}

func TestAPictureIsAsLongAsItsClass(t *testing.T) {
	look := pictured(oddHulls()["barge"])
	for look.Class = 1; look.Class <= 8; look.Class++ {
		own, drawn := extent(sprites.Ship(look, 240)).Dx(), extent(sprites.Ship(sprites.ShipLook{Class: look.Class, Colour: blue}, 240)).Dx()
		if 10*own < 9*drawn || 10*own > 11*drawn {
			t.Errorf("at class %d it is %d long, beside %d", look.Class, own, drawn)
		}
	}
}

func TestABlankPictureFallsBackOnTheDrawnShape(t *testing.T) {
	for _, side := range []int{0, 16} {
		blank := pictureOf(image.NewRGBA(image.Rect(0, 0, side, side)))
		if !bytes.Equal(sprites.Ship(sprites.ShipLook{Picture: blank}, 64).Pix, sprites.Ship(sprites.ShipLook{}, 64).Pix) ||
			!bytes.Equal(sprites.Craft(sprites.CraftLook{Picture: blank}, 64).Pix, sprites.Craft(sprites.CraftLook{}, 64).Pix) {
			t.Errorf("a blank picture of %d pixels is drawn", side)
		}
	}
}

func TestTinyAndThinPicturesDrawAtAnySize(t *testing.T) {
	for _, box := range []image.Rectangle{image.Rect(0, 0, 1, 1), image.Rect(0, 0, 2048, 1), image.Rect(0, 0, 1, 2048)} {
		picture := pictureOf(blocks(box, block{box, steel}))
		for _, size := range []int{1, 2, 64} {
			for _, img := range []*image.RGBA{
				sprites.Ship(sprites.ShipLook{Class: 8, Picture: picture}, size), sprites.Craft(sprites.CraftLook{Picture: picture}, size),
				sprites.Face(sprites.FaceLook{Picture: picture}, size),
			} {
				if size > 2 && extent(img).Empty() {
					t.Errorf("nothing shows of %v at %d", box, size)
				}
			}
		}
	}
}

func TestAPortraitIsCroppedToItsTile(t *testing.T) {
	wide := blocks(image.Rect(0, 0, 300, 100), block{image.Rect(0, 0, 300, 100), orange}, block{image.Rect(100, 0, 200, 100), steel})
	img := sprites.Face(sprites.FaceLook{Name: "Anyone", Picture: pictureOf(wide)}, 80)
	for _, x := range []int{6, 40, 73} {
		if got := img.RGBAAt(x, 40); got != steel {
			t.Errorf("column %d is %v", x, got)
		}
	}
}

func TestAFactionsPaintKeepsItsShapesAndItsSidesColour(t *testing.T) {
	for name, look := range everyShip() {
		plain := sprites.Ship(look, 80)
		look.Paint = color.RGBA{R: 0x20, G: 0xc0, B: 0x30, A: 0xff}
		painted := sprites.Ship(look, 80)
		look.Colour = orange
		if extent(plain) != extent(painted) || changed(plain, painted) < 0.08 || changed(painted, sprites.Ship(look, 80)) < 0.12 {
			t.Errorf("the painted %s differs by %.2f, and by side by %.2f", name, changed(plain, painted), changed(painted, sprites.Ship(look, 80)))
		}
	}
}

func BenchmarkPicturedShip(b *testing.B) {
	look := pictured(oddHulls()["largest"])
	for b.Loop() {
		sprites.Ship(look, 181)
	}
}

func pictureOf(img image.Image) *sprites.Picture {
	return (&sprites.Gallery{Find: func(string) (image.Image, error) { return img, nil }}).Picture("any")
}
