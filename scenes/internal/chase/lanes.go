package chase

import (
	"cmp"
	"math"
	"slices"

	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// A lane is one pair of groups: near at the left edge, and far in the column of their band.
type lane struct {
	near, far rules.GroupID
	bounds    ui.Rect
}

func (l lane) has(g rules.GroupID) bool { return g != rules.NoGroup && (l.near == g || l.far == g) }

// pairsOf returns each pursuit, and for each group that is in none a pair with an enemy, or with NoGroup
// if it has none left. Last round's pursuit gives way once its prey has declared for another.
func pairsOf(s *rules.State) [][2]rules.GroupID {
	c := &s.Chase
	pairs := slices.DeleteFunc(s.Pursuits(), func(p [2]rules.GroupID) bool {
		busy := func(g rules.GroupID) bool { return c.Groups[g].Declared && !c.Groups[g].Declaration.Flees() }
		live := c.Pursues(p[0], p[1]) || c.Pursues(p[1], p[0]) || c.Pair(p[0], p[1]).Advantage != rules.NoGroup
		return !live && (busy(p[0]) || busy(p[1]))
	})
	lanesWith := func(g rules.GroupID) (n int) {
		for _, p := range pairs {
			if p[0] == g || p[1] == g {
				n++
			}
		}
		return n
	}
	for _, g := range s.Aloft() {
		if lanesWith(g) > 0 {
			continue
		}
		other := rules.NoGroup
		if foes := s.Foes(c.Groups[g].Side); len(foes) > 0 {
			other = slices.MinFunc(foes, func(a, b rules.GroupID) int {
				return cmp.Or(cmp.Compare(lanesWith(a), lanesWith(b)), cmp.Compare(c.Pair(g, a).Band, c.Pair(g, b).Band))
			})
		}
		pairs = append(pairs, [2]rules.GroupID{g, other})
	}
	return pairs
}

// lanesOf returns the lanes from the top down. The home team's groups are near wherever they can be.
func lanesOf(s *rules.State, home rules.SideID) []lane {
	pairs := pairsOf(s)
	lanes := make([]lane, len(pairs))
	for i, p := range pairs {
		if lanes[i] = (lane{near: p[0], far: p[1]}); p[1] != rules.NoGroup && !s.Hostile(home, s.Chase.Groups[p[1]].Side) {
			lanes[i] = lane{near: p[1], far: p[0]}
		}
	}
	slices.SortFunc(lanes, func(a, b lane) int { return cmp.Or(cmp.Compare(a.near, b.near), cmp.Compare(a.far, b.far)) })
	return lanes
}

// A berth is where one group is drawn. A near group has one for all its lanes, and a far one one in each.
type berth struct {
	group, other rules.GroupID // other is NoGroup for a near group
	cell         ui.Rect
	angle        float64
}

// holds reports whether a berth is that of one of a lane's two groups.
func (l lane) holds(b berth) bool {
	return l.far != rules.NoGroup && (b.group == l.near && b.other == rules.NoGroup || b.group == l.far && b.other == l.near)
}

func (g *stage) addBerths(s *rules.State, l lane) {
	const aside = 0.6 // how far a craft is turned when it is after someone else
	c := &s.Chase
	flees := func(g rules.GroupID) bool {
		d := c.Groups[g].Declaration
		return d.Flees() && (c.Groups[g].Declared || c.Round > 1)
	}
	if i := slices.IndexFunc(g.berths, func(b berth) bool { return b.group == l.near && b.other == rules.NoGroup }); i >= 0 {
		g.berths[i].cell.H += l.bounds.H
	} else {
		near := berth{group: l.near, other: rules.NoGroup, cell: ui.Rect{X: l.bounds.X + 26, Y: l.bounds.Y, W: nearWidth - 26, H: l.bounds.H}}
		if flees(l.near) {
			near.angle = math.Pi
		}
		g.berths = append(g.berths, near)
	}
	if l.far == rules.NoGroup {
		return
	}
	far := berth{l.far, l.near, g.column(c.Pair(l.near, l.far).Band, l.bounds), math.Pi}
	if prey := c.Groups[l.far].Declaration.Prey; flees(l.far) {
		far.angle = 0
	} else if prey != l.near && s.Leader(prey) != nil {
		far.angle += math.Copysign(aside, float64(l.near-prey))
	}
	g.berths = append(g.berths, far)
}

// form puts a group's craft in ranks, as large as the berth allows, with the middle of each rank ahead.
func (g *stage) form(s *rules.State, b berth) {
	members, largest := slices.Collect(s.Members(b.group)), 92.0
	if b.other == rules.NoGroup {
		largest = 132
	}
	room := b.cell.Inset(4, 4)
	room.CutBottom(labelHeight)
	rows, size := 1, 0.0
	for n := 1; n <= len(members); n++ {
		if fits := min(room.H/float64(n)/0.82, room.W/(float64((len(members)+n-1)/n)+0.3), largest); fits >= size {
			rows, size = n, fits
		}
	}
	ranks := (len(members) + rows - 1) / rows
	size = max(4*math.Floor(size/4), 12)
	for i, craft := range members {
		across, back := float64(i%rows)-float64(rows-1)/2, float64(i/rows)-float64(ranks-1)/2
		back += 0.3 * (math.Abs(across)/max(float64(rows-1)/2, 1) - 0.5) * float64(min(max(rows-2, 0), 1))
		at := room.Centre().Add(ui.Point{X: -back * size * math.Copysign(1, math.Cos(b.angle)), Y: across * size * 0.82})
		g.spots = append(g.spots, spot{craft, b.other, pose{at, b.angle}, size})
	}
}
