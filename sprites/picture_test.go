package sprites_test

import (
	"image"
	"image/color"
	"testing"
)

var (
	blue   = color.RGBA{R: 0x5a, G: 0xb4, B: 0xff, A: 0xff}
	orange = color.RGBA{R: 0xff, G: 0x8a, B: 0x4c, A: 0xff}
)

// count returns how many pixels of img pass a test.
func count(img *image.RGBA, test func(x, y int) bool) int {
	n := 0
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if test(x, y) {
				n++
			}
		}
	}
	return n
}

func solid(img *image.RGBA, x, y int) bool { return img.RGBAAt(x, y).A >= 0x80 }

// extent returns the box around the solid pixels of img.
func extent(img *image.RGBA) image.Rectangle {
	var box image.Rectangle
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if solid(img, x, y) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

// changed returns the share of a's solid pixels that are plainly another colour in b.
func changed(a, b *image.RGBA) float64 {
	apart := func(u, v uint8) bool { return max(u, v)-min(u, v) > 40 }
	differing := count(a, func(x, y int) bool {
		p, q := a.RGBAAt(x, y), b.RGBAAt(x, y)
		return solid(a, x, y) && (apart(p.R, q.R) || apart(p.G, q.G) || apart(p.B, q.B))
	})
	return float64(differing) / float64(count(a, func(x, y int) bool { return solid(a, x, y) }))
}

func wantDistinctOutlines(t *testing.T, pictures map[string]*image.RGBA) {
	t.Helper()
	const mostOverlap = 0.85
	for first, a := range pictures {
		for second, b := range pictures {
			if first >= second {
				continue
			}
			both := count(a, func(x, y int) bool { return solid(a, x, y) && solid(b, x, y) })
			either := count(a, func(x, y int) bool { return solid(a, x, y) || solid(b, x, y) })
			if overlap := float64(both) / float64(either); overlap > mostOverlap {
				t.Errorf("%s and %s share %.0f%% of their outline", first, second, 100*overlap)
			}
		}
	}
}

func wantUnclipped(t *testing.T, name string, img *image.RGBA) {
	t.Helper()
	const faint = 12
	inside := img.Rect.Inset(1)
	if n := count(img, func(x, y int) bool { return !image.Pt(x, y).In(inside) && img.RGBAAt(x, y).A > faint }); n > 0 {
		t.Errorf("%s touches the edge of its square in %d pixels", name, n)
	}
}
