package flowchart_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"voidwake/scenes/internal/flowchart"
)

func TestBranchesKeepTheirSidesAndAShortCutGetsALane(t *testing.T) {
	chart := flowchart.Lay([][]int{{1}, {3, 2}, {5}, {4}, {5, 1}, {}, {}})
	const want = "[[{0 false}] [{1 false} {6 false}] [{3 false} {2 false}] [{4 false} {5 true}] [{5 false}]]"
	if got := fmt.Sprint(chart); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestEveryNodeHasOnePlaceAndEveryLinkDownAWay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(2, 12).Draw(t, "nodes")
		links := rapid.SliceOfN(rapid.SliceOfN(rapid.IntRange(1, n-1), 0, 3), n, n).Draw(t, "links")
		chart, rows := flowchart.Lay(links), map[int][]int{}
		for r, row := range chart {
			for _, slot := range row {
				if !slot.Lane {
					rows[slot.Node] = append(rows[slot.Node], r)
				}
			}
		}
		for node := range n {
			if len(rows[node]) != 1 {
				t.Fatalf("node %d is in rows %v", node, rows[node])
			}
		}
		for node, onward := range links {
			for _, next := range onward {
				for r := rows[node][0] + 1; r < rows[next][0]; r++ {
					if !slices.Contains(chart[r], flowchart.Slot{Node: next, Lane: true}) {
						t.Fatalf("row %d of %v has no lane from %d to %d", r, chart, node, next)
					}
				}
			}
		}
	})
}
