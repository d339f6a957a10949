package chase

import (
	"cmp"
	"slices"

	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// A lane is one pair of groups: near at the left edge, and far in the column of their band. A group has
// one picture, however many pairs it is in. In its other lanes a marker stands for it.
type lane struct {
	near, far           rules.GroupID
	nearDrawn, farDrawn bool
	tall                bool // it has room for a picture
	bounds              ui.Rect
}

func (l lane) draws(g rules.GroupID) bool {
	return l.nearDrawn && l.near == g || l.farDrawn && l.far == g
}

// level returns the height at which the line between its groups runs.
func (l lane) level() float64 {
	if l.bounds.H >= roomyLane {
		return l.bounds.Y + (l.bounds.H-labelHeight)/2
	}
	return l.bounds.Centre().Y
}

func (l lane) has(g rules.GroupID) bool { return g != rules.NoGroup && (l.near == g || l.far == g) }

// pairsOf returns each pursuit and each Advantage, and for each group that is in none a pair with an enemy,
// or with NoGroup if it has none left. Last round's pursuit gives way once its prey has declared for another.
func pairsOf(s *rules.State, runs []lane) (pairs [][2]rules.GroupID) {
	c, aloft := &s.Chase, s.Aloft()
	after := func(g, prey rules.GroupID) bool {
		taken := c.Groups[prey].Declared && !c.Groups[prey].Declaration.Flees()
		return c.Groups[g].Declaration.Prey == prey && (c.Groups[g].Declared || !taken)
	}
	for i, a := range aloft {
		for _, b := range aloft[i+1:] {
			if after(a, b) || after(b, a) || c.Pair(a, b).Advantage != rules.NoGroup {
				pairs = append(pairs, [2]rules.GroupID{a, b})
			}
		}
	}
	lanesWith := func(g rules.GroupID) (n int) {
		for _, p := range pairs {
			if p[0] == g || p[1] == g {
				n++
			}
		}
		return n
	}
	for _, g := range aloft {
		if lanesWith(g) > 0 || slices.ContainsFunc(runs, func(l lane) bool { return l.has(g) }) {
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

// lanesOf returns the lanes from the top down. Any ship is near and comes first, and then the home team's groups.
func lanesOf(s *rules.State, home rules.SideID) []lane {
	away := func(g rules.GroupID) bool { return g == rules.NoGroup || s.Hostile(home, s.Chase.Groups[g].Side) }
	var ours, theirs []lane
	runs := runLanes(s)
	for _, p := range pairsOf(s, runs) {
		switch {
		case !away(p[0]):
			ours = append(ours, lane{near: p[0], far: p[1]})
		case !away(p[1]):
			ours = append(ours, lane{near: p[1], far: p[0]})
		default:
			theirs = append(theirs, lane{near: p[0], far: p[1]})
		}
	}
	for i, l := range theirs { // so that a group with no picture yet gets the large one
		if l.far != rules.NoGroup && slices.ContainsFunc(ours, func(o lane) bool { return o.has(l.near) }) {
			theirs[i] = lane{near: l.far, far: l.near}
		}
	}
	order := func(a, b lane) int { return cmp.Or(cmp.Compare(a.near, b.near), cmp.Compare(a.far, b.far)) }
	lanes := slices.Concat(runs, slices.SortedFunc(slices.Values(ours), order), slices.SortedFunc(slices.Values(theirs), order))
	for _, g := range s.Aloft() {
		placePicture(s, lanes, g)
	}
	for i, l := range lanes {
		lanes[i].tall = l.farDrawn || l.nearDrawn && !slices.ContainsFunc(lanes, func(o lane) bool { return o.near == l.near && (o.farDrawn || o.tall) })
	}
	return lanes
}

// placePicture chooses the lanes that draw a group. If its first lane has it near, they are all that do.
// Otherwise it is its prey's lane or that first one, with the neighbours that have it at the same range.
func placePicture(s *rules.State, lanes []lane, g rules.GroupID) {
	at := slices.IndexFunc(lanes, func(l lane) bool { return l.has(g) })
	if lanes[at].near == g {
		for i := range lanes {
			lanes[i].nearDrawn = lanes[i].nearDrawn || lanes[i].near == g
		}
		return
	}
	if i := slices.IndexFunc(lanes, func(l lane) bool { return l.far == g && l.near == s.Chase.Groups[g].Declaration.Prey }); i >= 0 {
		at = i
	}
	for _, step := range [...]int{-1, 1} {
		for i := at; i >= 0 && i < len(lanes) && lanes[i].far == g && lanes[i].band(s) == lanes[at].band(s); i += step {
			lanes[i].farDrawn = true
		}
	}
}

func (l lane) band(s *rules.State) rules.Band {
	if l.near == theShip {
		return s.Chase.Groups[l.far].ShipRange()
	}
	return s.Chase.Pair(l.near, l.far).Band
}

// advantage returns which of the lane's groups holds it, or NoGroup.
func (l lane) advantage(s *rules.State) rules.GroupID {
	if l.near == theShip || l.far == rules.NoGroup {
		return rules.NoGroup
	}
	return s.Chase.Pair(l.near, l.far).Advantage
}
