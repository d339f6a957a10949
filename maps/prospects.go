package maps

import (
	"cmp"
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/rules/house"
)

// never is a round after every battle's end.
const never = 1 << 20

// prospects warns of a battle that is sound but cannot come off. It gives every ship its best speed
// in a straight line, and leaves out only torpedoes.
type prospects struct {
	*builder
	opens   []int // by ship: the first round in which it can be on the board
	regions regions
}

func (b *builder) checkProspects() {
	if b.Failed() || b.file.Carried.V.InPlay.V { // nobody reads the warnings of a battle whose campaign is under way
		return
	}
	waits := b.waits()
	b.checkFlags()
	if b.checkEvents(waits); b.setup.Duel != nil {
		return
	}
	p := prospects{builder: b, opens: firstRounds(b.setup, waits), regions: regionsOf(b.mostOpenBoard())}
	for i := range b.file.Events {
		if !waits[i].Never {
			p.checkReach(i)
		}
	}
	for i := range b.orders {
		p.checkOrders(&b.orders[i])
	}
	for id, ship := range b.setup.Ships {
		if p.opens[id] == never {
			b.Warnf(b.shipFiles[id].Name.At, "%s can never arrive: its event waits for something that cannot happen before then", ship.Name)
		}
	}
	p.checkMeeting()
	for i := range b.setup.Objectives {
		p.checkObjective(&b.setup.Objectives[i], b.file.Objectives[i].At)
	}
	for id, side := range b.setup.Sides {
		if side.Team == rules.SideID(id) {
			p.checkTeam(side.Team, b.file.Sides[id].At)
		}
	}
}

// mostOpenBoard returns the board less every planet that an event may clear away.
func (b *builder) mostOpenBoard() *rules.Board {
	board := b.setup.Board
	board.Terrain = slices.Clone(board.Terrain)
	done := map[zoneKey]bool{}
	for a := range b.allActions() {
		if change := a.Terrain; change != nil && change.To != rules.Planet && !done[keyOf(change.Zone)] {
			done[keyOf(change.Zone)] = true
			for h := range change.Zone.All() {
				column, row := h.Offset()
				board.Terrain[row*board.Columns+column] = rules.Open
			}
		}
	}
	return &board
}

func firstRounds(s *rules.Setup, waits []rules.Wait) []int {
	opens := make([]int, len(s.Ships))
	for id, ship := range s.Ships {
		if opens[id] = max(ship.Arrives, 1); ship.Arrives == rules.OnTrigger {
			opens[id] = never
		}
	}
	for changed := true; changed; {
		changed = false
		for i := range s.Triggers {
			t := &s.Triggers[i]
			fires := max(t.Round, 1)
			if waits[i].Never && t.Round <= s.Rounds {
				fires = never
			} else if t.On == rules.OnDestroyed || t.On == rules.OnCaptured {
				fires = opens[t.Ship]
			}
			for _, id := range t.Reinforce {
				if fires < opens[id] {
					opens[id], changed = fires, true
				}
			}
		}
	}
	return opens
}

func (p *prospects) team(ship int) rules.SideID { return p.setup.Sides[p.setup.Ships[ship].Side].Team }

// travel returns the farthest that a ship can have gone by the end of a round.
func (p *prospects) travel(ship, round int) int {
	const flank = 1
	hull := &p.setup.Ships[ship].Hull
	if hull.Station() {
		return 0
	}
	return (hull.Speed + p.setup.House.Of(house.FullAheadSpeed) + flank) * (round - p.opens[ship] + 1)
}

// strike returns the farthest from its first hex that a ship's guns or craft can reach by the end of a round.
func (p *prospects) strike(ship, round int) int {
	spec, guns, craft := &p.setup.Ships[ship], 1, 0
	for _, battery := range spec.Hull.Batteries {
		guns = max(guns, battery.Weapon.Range)
	}
	for _, squadron := range spec.Squadrons {
		craft = max(craft, p.setup.Craft[squadron.Craft].Speed*(round-p.opens[ship]+1)+1)
	}
	return p.travel(ship, round) + max(guns, craft)
}

// canMeet reports whether one ship can come within reach of another by the end of a round.
func (p *prospects) canMeet(attacker, target, round int) bool {
	from, to := p.setup.Ships[attacker].At, p.setup.Ships[target].At
	return p.team(attacker) != p.team(target) && max(p.opens[attacker], p.opens[target]) <= round &&
		p.regions.at(from) == p.regions.at(to) && from.Distance(to) <= p.strike(attacker, round)+p.travel(target, round)
}

func (p *prospects) anyShip(test func(ship int) bool) bool {
	for ship := range p.setup.Ships {
		if test(ship) {
			return true
		}
	}
	return false
}

func (p *prospects) checkMeeting() {
	meetBy := func(round int) bool {
		return p.anyShip(func(a int) bool { return p.anyShip(func(b int) bool { return p.canMeet(a, b, round) }) })
	}
	const longest = 200
	switch at := cmp.Or(p.file.Rounds.At, p.file.Board.At); {
	case meetBy(p.setup.Rounds):
	case meetBy(longest):
		p.Warnf(at, "the fleets cannot meet in time: even at full speed none is in gun range by round %d; start them closer, or add rounds", p.setup.Rounds)
	default:
		p.Warnf(at, "the fleets can never meet: they cannot move, never arrive, or have planets walling them apart")
	}
}

// reacher returns a test of whether a ship can be in a zone by the end of a round.
func (p *prospects) reacher(zone hex.Zone, round int) func(ship int) bool {
	open := p.regions.in(zone)
	return func(ship int) bool {
		from := p.setup.Ships[ship].At
		// The nearest column and row may be a step past the nearest hex.
		return p.opens[ship] <= round && open[p.regions.at(from)] && from.Distance(zone.Bounds.Nearest(from)) <= p.travel(ship, round)+min(p.travel(ship, round), 1)
	}
}

func (p *prospects) checkObjective(o *rules.Objective, at document.Place) {
	round := min(cmp.Or(o.ByRound, never), p.setup.Rounds)
	var able func(ship int) bool
	var feat string
	switch team := p.setup.Sides[o.Side].Team; o.Goal {
	case rules.GoalEscape, rules.GoalHold:
		feat, able = "reach its area", p.reacher(o.Zone(), round)
	case rules.GoalDestroy, rules.GoalCapture:
		feat, able = "be reached", func(ship int) bool {
			return p.team(ship) == team || p.anyShip(func(attacker int) bool { return p.canMeet(attacker, ship, round) })
		}
		if o.Goal == rules.GoalCapture && !p.anyShip(func(ship int) bool {
			spec := &p.setup.Ships[ship]
			return p.team(ship) == team && spec.Hull.Parties > 0 && !spec.Mechanical
		}) {
			p.Warnf(at, "this objective cannot be met: side %q has no boarding parties, or only machines (CREW-8)", p.setup.Sides[o.Side].ID)
		}
	default:
		return
	}
	n := 0
	for _, ship := range o.Ships {
		if n < o.Count && able(int(ship)) {
			n++
		}
	}
	switch {
	case n >= o.Count:
	case len(o.Ships) == 1:
		p.Warnf(at, "this objective cannot be met: %s cannot %s by round %d", p.setup.Ships[o.Ships[0]].Name, feat, round)
	case n == 0:
		p.Warnf(at, "this objective cannot be met: none of its ships can %s by round %d", feat, round)
	default:
		p.Warnf(at, "this objective cannot be met: it needs %d of its ships, but only %d can %s by round %d", o.Count, n, feat, round)
	}
}

// checkTeam warns of a team that has no way to score.
func (p *prospects) checkTeam(team rules.SideID, at document.Place) {
	armed := p.anyShip(func(ship int) bool {
		spec := &p.setup.Ships[ship]
		return p.team(ship) == team && len(spec.Hull.Batteries)+spec.Hull.Tubes+spec.Hull.Parties+len(spec.Squadrons) > 0
	})
	for a := range p.allActions() {
		armed = armed || a.Win != nil && p.setup.Sides[*a.Win].Team == team || len(a.Defect.Ships) > 0 && p.setup.Sides[a.Defect.To].Team == team
	}
	if !armed && !slices.ContainsFunc(p.setup.Objectives, func(o rules.Objective) bool { return p.setup.Sides[o.Side].Team == team }) {
		p.Warnf(at, "side %q cannot win: it has no weapons and no objective", p.setup.Sides[team].ID)
	}
}
