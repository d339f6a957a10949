//go:build !js

package lettering

import (
	"image"
	"io"
	"log"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/fontscan"
	"pgregory.net/rapid"
)

func TestARightToLeftNameLeavesItsLineInOrder(t *testing.T) {
	for line, want := range map[string]string{
		"النجم hits Alba":       "<النجم>| |hits| |Alba",
		"نجم الشمال 3 hits":     "<نجم الشمال>| |3| |hits",
		"النجم → القمر: 4":      "<النجم>| |→| |<القمر>|:| |4",
		"(دبّ) · النجم's":       "(|<دبّ>|)| |·| |<النجم>|'s",
		"יש 3 ספינות, ועוד אחת": "<יש 3 ספינות, ועוד אחת>",
	} {
		var got []string
		for phrase, rightToLeft := range phrases(line) {
			if rightToLeft {
				phrase = "<" + phrase + ">"
			}
			got = append(got, phrase)
		}
		if strings.Join(got, "|") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNamesInOtherScriptsHaveNoBoxes(t *testing.T) {
	system, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), "")
	for _, name := range []string{"大和さくら", "النجم", "Trần", "विक्रांत"} {
		t.Run(name, func(t *testing.T) {
			if !slices.ContainsFunc(system, func(f fontscan.Footprint) bool {
				return !strings.ContainsFunc(name, func(r rune) bool { return !f.Runes.Contains(r) })
			}) {
				t.Skip("the system has no font for it")
			}
			for _, face := range []Face{Regular, Bold} {
				pieces := slices.Collect(face.Pieces(name))
				if len(pieces) != 1 {
					t.Fatalf("it is in pieces: %v", pieces)
				}
				for _, run := range shape(pieces[0]) {
					for _, glyph := range run.Glyphs {
						if glyph.GlyphID == 0 {
							t.Errorf("letter %d is a box", glyph.ClusterIndex)
						}
					}
				}
				wantInkAcross(t, face, name)
			}
		})
	}
}

func TestBuiltInLettersAndUnknownOnesFillTheirWidth(t *testing.T) {
	wantInkAcross(t, Regular, "Écume 12 → Заря")
	wantInkAcross(t, Mono, "hull=frigate")
	wantInkAcross(t, Bold, "\U0003fffd")
}

func wantInkAcross(t *testing.T, face Face, line string) {
	t.Helper()
	const size, left, baseline = 20, 40, 40
	page := image.NewAlpha(image.Rect(0, 0, 400, 80))
	face.Draw(page, image.Pt(left, baseline), line, size, image.Opaque)
	var ink image.Rectangle
	for i, cover := range page.Pix {
		if cover > 0 {
			ink = ink.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%page.Stride, i/page.Stride)))
		}
	}
	right := left + size*face.Width(line)
	if math.Abs(float64(ink.Min.X-left)) > size/4 || math.Abs(float64(ink.Max.X)-right) > size/4 || ink.Min.Y > baseline-size/2 {
		t.Errorf("%q has ink in %v, and should run from %d to %.0f", line, ink, left, right)
	}
}

func TestAnyTextIsSetWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		parts := rapid.SampledFrom([]string{" ", "a", "7", ":", "\n", "\xff", "\u202e", "\u200f", "\u200d", "\u0651", "\u2029", "ن", "ש", "大", "ि", "🚀"})
		line, set := strings.Join(rapid.SliceOfN(parts, 0, 8).Draw(t, "parts"), ""), ""
		for piece := range Regular.Pieces(line) {
			piece.Mask(12, 0.5)
			set += piece.Text
		}
		if set != line {
			t.Fatalf("%q was set as %q", line, set)
		}
	})
}
