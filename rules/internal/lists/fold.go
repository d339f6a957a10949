package lists

import "encoding/binary"

// Fold returns a list's distinct values, and for each of its own the index of that as a varint.
func Fold[T comparable](list []T) (distinct []T, order []byte) {
	places := map[T]int{}
	for _, v := range list {
		place, seen := places[v]
		if !seen {
			place, distinct = len(distinct), append(distinct, v)
			places[v] = place
		}
		order = binary.AppendVarint(order, int64(place))
	}
	return distinct, order
}

// Unfold is the reverse of [Fold]. It fails if the order is malformed, or is of more than most values.
func Unfold[T any](distinct []T, order []byte, most int) (list []T, ok bool) {
	var places []int32
	for len(order) > 0 {
		place, size := binary.Varint(order)
		if size <= 0 || place < 0 || place >= int64(len(distinct)) || len(places) == most {
			return nil, false
		}
		places, order = append(places, int32(place)), order[size:]
	}
	return Convert(places, func(_ int, place int32) T { return distinct[place] }), true
}
