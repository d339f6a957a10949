package course_test

import (
	"runtime"
	"strings"
	"testing"

	"voidwake/game/internal/course"
	"voidwake/rules"
	"voidwake/rules/hex"
)

var helms = map[string]rules.Helm{
	"nimble":   {Most: 8, Nimble: true, MayLeave: true},
	"handy":    {Least: 3, Most: 6, Turns: 2, Run: 1, MayLeave: true},
	"sluggish": {Least: 3, Most: 5, Turns: 1, Run: 2, MayLeave: true},
	"huge":     {Least: 2, Most: 4, Turns: 1, Run: 3, MayLeave: true},
}

// divided is a board with a wall down the middle, which has a gap at the rows given.
func divided(wall rules.Terrain, from, to int) *rules.Board {
	b := &rules.Board{Columns: 30, Rows: 24, Terrain: make([]rules.Terrain, 30*24)}
	for row := range b.Rows {
		if row < from || row > to {
			b.Terrain[row*b.Columns+15] = wall
		}
	}
	return b
}

var (
	start = hex.At(7, 8)
	east  = hex.Area{hex.At(20, 5), hex.At(26, 11)}
)

// sail takes the cheapest move some times, or until the voyage is over, and returns the moves.
func sail(p *course.Plan, aim course.Aim, from course.Pose, rounds int) (taken []rules.Route) {
	for left := rounds - 1; left >= 0; left-- {
		moves := p.Moves(nil, from)
		best := &moves[0]
		for i := range moves {
			if p.Cost(from.At, &moves[i], left) < p.Cost(from.At, best, left) {
				best = &moves[i]
			}
		}
		if taken = append(taken, *best); aim != course.Stay && p.Arrives(from.At, best) {
			break
		}
		from = course.After(best)
	}
	return taken
}

// fewestRounds tries every move.
func fewestRounds(p *course.Plan, from course.Pose) int {
	seen := map[course.Pose]bool{}
	for round, frontier := 1, []course.Pose{from}; ; round++ {
		var next []course.Pose
		for _, pose := range frontier {
			for _, r := range p.Moves(nil, pose) {
				if p.Arrives(pose.At, &r) {
					return round
				}
				if after := course.After(&r); !r.Leaves && !seen[after] {
					seen[after], next = true, append(next, after)
				}
			}
		}
		frontier = next
	}
}

func TestAPlanIsWithinARoundOfTheQuickestWay(t *testing.T) {
	var planner course.Planner
	for name, helm := range helms {
		p := planner.Plan(&course.Voyage{Board: divided(rules.Planet, 17, 19), Helm: helm, Area: east})
		for facing := range hex.Facings {
			from := course.Pose{At: start, Facing: facing}
			if took, least := len(sail(p, course.Exit, from, 30)), fewestRounds(p, from); took > least+1 {
				t.Errorf("a %s ship facing %v takes %d rounds, and could take %d", name, facing, took, least)
			}
		}
	}
}

func TestATollDecidesBetweenMinesAndTheGap(t *testing.T) {
	var planner course.Planner
	for toll, crosses := range map[course.Ticks]bool{1: true, 10 * course.Round: false} {
		v := course.Voyage{Board: divided(rules.Minefield, 18, 21), Helm: helms["sluggish"], Area: east}
		v.Tolls[rules.Minefield] = toll
		var hazards int16
		for _, r := range sail(planner.Plan(&v), course.Exit, course.Pose{At: start}, 30) {
			hazards += r.Hazards
		}
		if hazards > 0 != crosses {
			t.Errorf("at a toll of %d it enters %d minefields", toll, hazards)
		}
	}
}

func TestAShipThatHasToStayCircles(t *testing.T) {
	var planner course.Planner
	for name, helm := range helms {
		p := planner.Plan(&course.Voyage{Board: divided(rules.Open, 0, 0), Helm: helm, Aim: course.Stay, Area: east})
		var story strings.Builder
		for _, r := range sail(p, course.Stay, course.Pose{At: start}, 20) {
			story.WriteString(map[bool]string{true: "#", false: "."}[east.Contains(r.To)])
		}
		if !strings.HasSuffix(story.String(), strings.Repeat("#", 15)) {
			t.Errorf("a %s ship's rounds inside are %s", name, &story)
		}
	}
}

func TestThereIsNoWayThroughAWall(t *testing.T) {
	var planner course.Planner
	p := planner.Plan(&course.Voyage{Board: divided(rules.Planet, 1, 0), Helm: helms["handy"], Area: east})
	if time := p.Time(course.Pose{At: start}); time != course.Never {
		t.Errorf("it takes %d ticks", time)
	}
}

func TestALargeAreaTakesNoMoreMemoryThanASmallOne(t *testing.T) {
	const side = 200
	board := &rules.Board{Columns: side, Rows: side, Terrain: make([]rules.Terrain, side*side)}
	allocated := func(area hex.Area) uint64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		new(course.Planner).Plan(&course.Voyage{Board: board, Helm: helms["handy"], Area: area}).Time(course.Pose{At: start})
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	small := allocated(east)
	beside, around := allocated(hex.Area{hex.At(20, 0), hex.At(side-1, side-1)}), allocated(hex.Area{hex.At(0, 0), hex.At(side-1, side-1)})
	if beside > small*5/4 || around > small/4 {
		t.Errorf("a small area takes %d bytes, a large one %d, and one around the ship %d", small, beside, around)
	}
}
