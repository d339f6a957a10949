package hex

import "iter"

// Between yields the hexes on the line from h to other, less its two ends (BOARD-4). Where the
// line runs along an edge it yields both neighbours, and elsewhere the same hex twice.
func (h Hex) Between(other Hex) iter.Seq2[Hex, Hex] {
	return func(yield func(Hex, Hex) bool) {
		f, straight, slant := h.legs(other)
		port, length := f.Turn(1), straight+slant
		at, drift := h, 0
		for range length - 1 {
			drift += 2 * slant
			a, b := at.Step(f), at.Step(port)
			switch {
			case drift > length:
				a, drift = b, drift-2*length
			case drift < length:
				b = a
			}
			at = a
			if !yield(a, b) {
				return
			}
		}
	}
}

// Beeline returns the most direct path from h toward other, of at most limit steps.
func (h Hex) Beeline(other Hex, limit int) Path {
	var path Path
	f, straight, slant := h.legs(other)
	port, length := f.Turn(1), straight+slant
	for drift := 0; path.Len() < min(length, limit, LongestPath); {
		drift += 2 * slant
		if drift > length {
			path, drift = path.Then(port), drift-2*length
		} else {
			path = path.Then(f)
		}
	}
	return path
}
