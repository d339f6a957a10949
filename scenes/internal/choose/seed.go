package choose

import (
	"math/rand/v2"
	"strconv"

	"voidwake/scenes/internal/ui"
)

// Seeds is where fresh seeds come from. Tests replace it.
var Seeds = rand.New(rand.NewPCG(rand.Uint64(), 0))

// FreshSeed returns a seed that is short enough to tell a friend.
func FreshSeed() uint64 { return 100_000 + Seeds.Uint64N(900_000) }

// Seed is a box in which a seed is typed.
type Seed struct{ digits string }

// SeedOf returns a box that holds a seed.
func SeedOf(seed uint64) Seed { return Seed{strconv.FormatUint(seed, 10)} }

// Value returns the seed, which is 0 while the box is empty.
func (s *Seed) Value() uint64 {
	seed, _ := strconv.ParseUint(s.digits, 10, 64)
	return seed
}

// Field draws the box, which has the keyboard.
func (s *Seed) Field(f *ui.Frame, r ui.Rect) {
	const mostDigits = 18
	f.Digits(r, &s.digits, mostDigits)
}

// Row draws the box beside what a seed is for.
func (s *Seed) Row(f *ui.Frame, r ui.Rect) {
	s.Field(f, r.CutLeft(200))
	f.Text(r.Inset(12, 0), "The same seed rolls the same dice.", ui.Small, ui.Dim)
}
