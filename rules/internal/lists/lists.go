// Package lists has what the rules need of slices and sequences beyond the standard library.
package lists

import (
	"iter"
	"slices"
)

// Refill copies a list into storage that is already there, and grows it if need be.
func Refill[T any](storage, from []T) []T { return append(storage[:0], from...) }

// RefillApart is [Refill] for units that each hold a list. It keeps an old list that is still right, and
// never writes over one, which a caller may have kept.
func RefillApart[U any, ID comparable](old, from []U, listOf func(*U) *[]ID) []U {
	units := old[:0]
	for i := range from {
		var own []ID
		if i < len(old) {
			own = *listOf(&old[i])
		}
		if shared := *listOf(&from[i]); !slices.Equal(own, shared) {
			own = slices.Clone(shared)
		}
		units = append(units, from[i])
		*listOf(&units[i]) = own
	}
	return units
}

// Convert returns what f makes of each index and value.
func Convert[From, To any](list []From, f func(int, From) To) []To {
	out := make([]To, len(list))
	for i, v := range list {
		out[i] = f(i, v)
	}
	return out
}

// Count returns how many values a sequence yields.
func Count[T any](seq iter.Seq[T]) int {
	n := 0
	for range seq {
		n++
	}
	return n
}

// Any reports whether a sequence yields anything.
func Any[T any](seq iter.Seq[T]) bool {
	for range seq {
		return true
	}
	return false
}

// Likeliest returns the n of a list that pass the first clue, or failing that the next, and so on.
func Likeliest[T any](list []T, n int, clues ...func(T) bool) []T {
	list = slices.Clone(list)
	slices.SortStableFunc(list, func(a, b T) int {
		for _, clue := range clues {
			switch fits := clue(a); {
			case fits == clue(b):
			case fits:
				return -1
			default:
				return 1
			}
		}
		return 0
	})
	return list[:min(max(n, 0), len(list))]
}
