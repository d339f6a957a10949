package chart_test

import (
	"fmt"
	"testing"

	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/sprites/chart"
)

// claims returns an empty square board with objectives whose areas all differ, and all cover its middle.
func claims(side, objectives int) *rules.Setup {
	s := &rules.Setup{}
	s.Board = rules.Board{Columns: side, Rows: side, Terrain: make([]rules.Terrain, side*side)}
	for i := range objectives {
		area := hex.Area{hex.At(i%(side/3), i/(side/3)), hex.At(side-1, side-1)}
		s.Objectives = append(s.Objectives, rules.Objective{Goal: rules.GoalHold, Area: area})
	}
	return s
}

func TestAreasTintAHexOnlySoDeeply(t *testing.T) {
	var shades []uint8
	for _, objectives := range []int{0, 1, 4, 9} {
		picture, err := chart.Draw("", claims(18, objectives))
		if err != nil {
			t.Fatal(err)
		}
		shades = append(shades, picture.RGBAAt(picture.Rect.Dx()-120, picture.Rect.Dy()-120).B)
	}
	if shades[0] >= shades[1] || shades[1] >= shades[2] || shades[2] != shades[3] {
		t.Errorf("its blue is %v", shades)
	}
}

func BenchmarkAreas(b *testing.B) {
	for _, objectives := range []int{0, 500} {
		b.Run(fmt.Sprint(objectives), func(b *testing.B) {
			for s := claims(200, objectives); b.Loop(); {
				if _, err := chart.Draw("", s); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
