package course

// A queue is a binary heap of states, the cheapest first. Each entry is a cost above a state, which
// container/heap would box.
type queue []uint64

func (q queue) least() Ticks { return Ticks(q[0] >> 32) }

func (q *queue) push(cost Ticks, state int) {
	entry := uint64(cost)<<32 | uint64(state)
	heap := append(*q, entry)
	i := len(heap) - 1
	for ; i > 0 && heap[(i-1)/2] > entry; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i], *q = entry, heap
}

func (q *queue) pop() (cost Ticks, state int) {
	heap := *q
	top, last := heap[0], len(heap)-1
	entry, i := heap[last], 0
	for child := 1; child < last; i, child = child, 2*child+1 {
		if heap[child+1] < heap[child] {
			child++
		}
		if heap[child] >= entry {
			break
		}
		heap[i] = heap[child]
	}
	heap[i], *q = entry, heap[:last]
	return Ticks(top >> 32), int(uint32(top))
}
