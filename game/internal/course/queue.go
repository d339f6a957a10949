package course

import "math/bits"

// A queue is a radix heap of states, the cheapest first. No cost may be pushed that is less than the last one seen.
type queue struct {
	floor   Ticks
	buckets [32][]entry // by the highest bit in which a cost differs from the floor
}

type entry struct {
	cost  Ticks
	state int32
}

func (q *queue) push(e entry) {
	bucket := &q.buckets[bits.Len32(uint32(e.cost^q.floor))]
	*bucket = append(*bucket, e)
}

// pop takes the cheapest entry, if that costs less than a limit.
func (q *queue) pop(limit Ticks) (_ entry, found bool) {
	for i := 1; len(q.buckets[0]) == 0 && i < len(q.buckets); i++ {
		bucket := q.buckets[i]
		if len(bucket) == 0 {
			continue
		}
		q.floor, q.buckets[i] = Never, bucket[:0]
		for _, e := range bucket {
			q.floor = min(q.floor, e.cost)
		}
		for _, e := range bucket {
			q.push(e)
		}
	}
	last := len(q.buckets[0]) - 1
	if last < 0 || q.floor >= limit {
		return entry{}, false
	}
	e := q.buckets[0][last]
	q.buckets[0] = q.buckets[0][:last]
	return e, true
}
