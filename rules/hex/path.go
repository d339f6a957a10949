package hex

import (
	"fmt"
	"math/bits"
	"strings"
)

// LongestPath is the most steps that a Path holds.
const LongestPath = 21

// Path is a short sequence of steps, held by value. The zero Path goes nowhere.
type Path struct {
	packed uint64 // three bits a step, each a facing plus one, first step lowest
}

// Len counts the steps.
func (p Path) Len() int { return int(uint8(bits.Len64(p.packed)+2) / 3) }

// At returns step i.
func (p Path) At(i int) Facing { return Facing(p.packed>>(3*i)&7) - 1 }

// Then returns p with one more step.
func (p Path) Then(f Facing) Path { return Path{p.packed | uint64(f+1)<<(3*p.Len()&63)} }

// Split returns the first n steps and the rest.
func (p Path) Split(n int) (head, tail Path) {
	return Path{p.packed & (1<<(3*n) - 1)}, Path{p.packed >> (3 * n)}
}

// From returns the hex in which the path ends if it starts at h.
func (p Path) From(h Hex) Hex {
	for i := range p.Len() {
		h = h.Step(p.At(i))
	}
	return h
}

// MarshalText implements [encoding.TextMarshaler].
func (p Path) MarshalText() ([]byte, error) {
	names := make([]string, p.Len())
	for i := range names {
		names[i] = p.At(i).String()
	}
	return []byte(strings.Join(names, " ")), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (p *Path) UnmarshalText(text []byte) error {
	*p = Path{}
	for name := range strings.FieldsSeq(string(text)) {
		if p.Len() == LongestPath {
			return fmt.Errorf("a path has at most %d steps", LongestPath)
		}
		var f Facing
		if err := f.UnmarshalText([]byte(name)); err != nil {
			return err
		}
		*p = p.Then(f)
	}
	return nil
}
