// Package dice describes the rolls that the rules wait for, grades them, and gives their exact
// odds. It never rolls.
package dice

//go:generate go run ../internal/enumgen

import "fmt"

// Dice is a handful of like dice, read as their total.
type Dice struct {
	Count int16 `json:"count"`
	Sides int16 `json:"sides"`
	// HitsOn, if set, makes the result the number of dice that show it or more.
	HitsOn int16 `json:"hits-on,omitzero"`
}

// D returns count dice with the given number of sides.
func D(count, sides int) Dice { return Dice{Count: int16(count), Sides: int16(sides)} }

// Range returns the least and the greatest result.
func (d Dice) Range() (least, most int) {
	if d.HitsOn > 0 {
		return 0, int(d.Count)
	}
	return int(d.Count), int(d.Count) * int(d.Sides)
}

// Worth returns what a die that shows face adds to the result.
func (d Dice) Worth(face int) int {
	switch {
	case d.HitsOn == 0:
		return face
	case face >= int(d.HitsOn):
		return 1
	default:
		return 0
	}
}

// Ways returns how many throws give each result, indexed by result, and how many there are in all.
// It is exact up to 24d6.
func (d Dice) Ways() (ways []int64, total int64) {
	ways, total = []int64{1}, 1
	for range d.Count {
		next := make([]int64, len(ways)+d.Worth(int(d.Sides)))
		for sum, n := range ways {
			for face := 1; face <= int(d.Sides); face++ {
				next[sum+d.Worth(face)] += n
			}
		}
		ways, total = next, total*int64(d.Sides)
	}
	return ways, total
}

// String returns the usual notation, such as "2d6" or "d20".
func (d Dice) String() string {
	if d.Count == 1 {
		return fmt.Sprintf("d%d", d.Sides)
	}
	return fmt.Sprintf("%dd%d", d.Count, d.Sides)
}
