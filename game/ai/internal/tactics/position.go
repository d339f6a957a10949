package tactics

import (
	"voidwake/rules"
	"voidwake/rules/hex"
)

// judge returns what it is worth to the surveyed ship to end its move along a route.
func (c *Captain) judge(o *outlook, r *rules.Route) Worth {
	var worth Worth
	if r.Hazards > 0 {
		worth -= o.self.loss(c.pathDamage(&o.self, r.Path))
	}
	for i := range o.pulls {
		worth += o.pulls[i].at(r)
	}
	if r.Leaves {
		return worth - o.self.stake.percent(tuned.Withdraw) - 2*o.self.firepower()
	}
	for i := range o.tracks {
		if t := &o.tracks[i]; passes(t.from, t.heading, t.run, r.To) {
			worth -= t.loss
		}
	}
	dealt, taken := c.exchange(o, r.To, r.Facing)
	worth += dealt - min(taken, o.self.stake)
	if c.roundsLeft() > 0 {
		worth += o.self.firepower() * Worth(c.prospects(o, r)) / 1000
	}
	return worth
}

// exchange returns what the ship would do and suffer in a place, this round.
func (c *Captain) exchange(o *outlook, at hex.Hex, facing hex.Facing) (dealt, taken Worth) {
	self := &o.self
	var guns [hex.Aft + 1]Worth
	var salvo, board Worth
	self.exposed = o.exposedAt(at)
	for i := range o.foes {
		f := &o.foes[i]
		if f.ramFear > 0 && inPath(f.Ship, at) {
			taken += f.ramFear
		}
		b, clouded := c.lines.between(at, f.next, max(self.reach, f.reach))
		if b == nil {
			continue
		}
		ours, theirs := b.arcs[facing], b.back(f.heading)
		g, known := &f.gunfire[b.distance][ours][theirs], o.edition<<9|uint32(uint8(self.exposed))<<1
		if clouded {
			known++
		}
		if g.known != known {
			out := self.volley(ours, b.distance, self.aimAt(f.profile, clouded), f.profile, theirs).at(f.gunPrice)
			in := c.likelyVolley(f.profile, theirs, b.distance, clouded, self, ours).at(o.gunPrice)
			shared := min(in, f.elsewhere)
			*g = gunfire{known, int32(out), int32(in - shared + shared.percent(tuned.Exposure))}
		}
		guns[ours], taken = max(guns[ours], Worth(g.dealt)), taken+Worth(g.taken)
		if b.distance > pointBlank+2 {
			continue
		}
		if b.inLane(facing) {
			salvo = max(salvo, f.salvo)
		}
		if b.inLane(opposite[f.heading]) || !f.settled && theirs != hex.Aft {
			taken += f.salvoFear
		}
		if f.settled && b.distance == 1 {
			board = max(board, f.board)
		} else if !f.settled && b.distance <= 2 {
			taken += f.boardFear
		}
	}
	best := max(guns[0], guns[1], guns[2], guns[3])
	second := max(min(guns[hex.Port], guns[hex.Starboard]), min(guns[hex.Fore], max(guns[hex.Port], guns[hex.Starboard]))/2)
	return max(best+second.percent(tuned.OtherSide)+salvo, board), taken
}

// prospects is how well a route leaves the ship placed for the next round, in thousandths of its firepower.
func (c *Captain) prospects(o *outlook, r *rules.Route) int {
	self, w := &o.self, &tuned
	needed := max(self.Hull.Run-int(r.Straight), 0) + self.Hull.Run + 1
	if o.nimble {
		needed = 0
	}
	room := 0
	for h := r.To.Step(r.Facing); room < needed && c.navigable(h); h = h.Step(r.Facing) {
		room++
	}
	score := -10 * w.SeaRoom * (needed - room)
	if !o.hunting {
		return score
	}
	later := r.To.Ahead(r.Facing, self.cruise/2)
	if off := 10*later.Distance(o.quarry.At) - o.standOff; off > 0 {
		score -= w.Closing * off
		score -= 10 * w.Heading * [...]int{hex.Fore: 0, hex.Port: 1, hex.Starboard: 1, hex.Aft: 3}[r.To.ArcTo(r.Facing, o.quarry.At)]
	} else {
		score += w.Crowding * off
	}
	if o.quarry.At.ArcTo(o.quarry.Facing, later) == hex.Aft {
		score += 10 * w.Astern
	}
	const formation = 3
	return score - 10*w.Cohesion*max(r.To.Distance(o.fleetCentre)-formation, 0)
}

func (c *Captain) navigable(h hex.Hex) bool {
	terrain := c.s.TerrainAt(h)
	return c.s.Board.Contains(h) && terrain != rules.Planet && !terrain.Harmful()
}
