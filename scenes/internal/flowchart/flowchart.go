// Package flowchart lays a directed graph out in rows, so that its links run downwards and seldom cross.
package flowchart

import (
	"cmp"
	"slices"
)

// Slot is a place in a row: a node, or a lane by which links from further up pass on their way to one.
type Slot struct {
	Node int
	Lane bool
}

// Chart is the rows of a graph, from the top, each from the left.
type Chart [][]Slot

// Lay lays out a graph, given the nodes that each links to. Node 0 is at the top. A link that closes
// a loop leads up or along; every other leads down, through a lane in each row that it passes.
func Lay(links [][]int) Chart {
	order, row := sorted(links), make([]int, len(links))
	place := make([]int, len(links))
	for i, node := range order {
		place[node] = i
	}
	for _, node := range order {
		row[node] = max(row[node], min(node, 1))
		for _, next := range links[node] {
			if place[next] > place[node] {
				row[next] = max(row[next], row[node]+1)
			}
		}
	}
	chart := make(Chart, slices.Max(row)+1)
	for node, r := range row {
		chart[r] = append(chart[r], Slot{Node: node})
	}
	for r := 1; r < len(chart); r++ {
		chart.arrange(r, links, row)
	}
	return chart
}

// sorted returns the nodes so that only a link that closes a loop leads to an earlier one.
func sorted(links [][]int) (order []int) {
	seen := make([]bool, len(links))
	var visit func(node int)
	visit = func(node int) {
		if !seen[node] {
			seen[node] = true
			for _, next := range links[node] {
				visit(next)
			}
			order = append(order, node)
		}
	}
	for node := range links {
		visit(node)
	}
	slices.Reverse(order)
	return order
}

// arrange gives a row its lanes, and puts each slot under the middle of what leads to it.
func (c Chart) arrange(r int, links [][]int, row []int) {
	type pull struct{ sum, count float64 }
	pulls := map[int]pull{}
	for i, above := range c[r-1] {
		onward := links[above.Node]
		if above.Lane {
			onward = []int{above.Node}
		}
		for j, next := range onward {
			if row[next] > r && pulls[next].count == 0 {
				c[r] = append(c[r], Slot{next, true})
			}
			pulls[next] = pull{pulls[next].sum + float64(i) + (float64(j)+0.5)/float64(len(onward)), pulls[next].count + 1}
		}
	}
	middle := func(s Slot) float64 {
		if p := pulls[s.Node]; p.count > 0 {
			return p.sum / p.count
		}
		return float64(len(c[r-1]))
	}
	slices.SortStableFunc(c[r], func(a, b Slot) int { return cmp.Compare(middle(a), middle(b)) })
}
