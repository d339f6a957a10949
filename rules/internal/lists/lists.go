// Package lists has what the rules need of slices and sequences beyond the standard library.
package lists

import (
	"iter"
	"slices"
)

// Refill copies a list into storage that is already there, and grows it if need be.
func Refill[T any](storage, from []T) []T { return append(storage[:0], from...) }

// Resize returns storage with a length, and with whatever it held.
func Resize[T any](storage []T, n int) []T { return slices.Grow(storage[:0], n)[:n] }

// Apart returns a copy of a shared list: an old copy if that is still right. It never writes over one,
// which a caller may have kept.
func Apart[T comparable](old, shared []T) []T {
	if slices.Equal(old, shared) {
		return old
	}
	return slices.Clone(shared)
}

// Convert returns what f makes of each index and value.
func Convert[From, To any](list []From, f func(int, From) To) []To {
	out := make([]To, len(list))
	for i, v := range list {
		out[i] = f(i, v)
	}
	return out
}

// Where returns a copy of a list with only the values that keep accepts.
func Where[T any](list []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(v T) bool { return !keep(v) })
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
