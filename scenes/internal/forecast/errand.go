package forecast

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// Errand is what a ship is trying to do with its move.
type Errand uint8

// The errands.
const (
	Close    Errand = iota // on an enemy that is out of its reach
	Engage                 // one that is in it
	StandOff               // from one that it would cost too much to close with
	Escort                 // stay with ships that need guarding
	Escape                 // by an objective's area
	Hold                   // an objective's area
	Retire                 // from danger
	Follow                 // a route that it has been ordered along
)

// objectivesOf lists the open objectives of a kind that pay a ship's team for it.
func objectivesOf(s *rules.State, ship *rules.Ship, goal rules.Goal) (found []*rules.Objective) {
	for i := range s.Terms.Objectives {
		if o := &s.Terms.Objectives[i]; o.Goal == goal && !s.Lapsed(o) && !s.Hostile(o.Side, ship.Side) && slices.Contains(o.Ships, ship.ID) {
			found = append(found, o)
		}
	}
	return found
}

func areasOf(s *rules.State, ship *rules.Ship, goal rules.Goal) (areas []hex.Zone) {
	for _, o := range objectivesOf(s, ship, goal) {
		areas = append(areas, o.Zone())
	}
	return areas
}

// warship is false for a civilian, which has fewer guns than its class (GUN-1), and for a prize.
func warship(ship *rules.Ship) bool {
	return len(ship.Hull.Batteries) >= ship.Hull.Class && !ship.Prize
}

// needOfEscort is greatest for a civilian, and then for a ship that has to get away or stay alive.
func needOfEscort(s *rules.State, ship *rules.Ship) int {
	switch {
	case !warship(ship) && !ship.Prize:
		return 2
	case objectivesOf(s, ship, rules.GoalEscape) != nil || objectivesOf(s, ship, rules.GoalProtect) != nil:
		return 1
	default:
		return 0
	}
}

// convoyOf returns where the ships that one is to escort will end their moves, if they hold their course.
func convoyOf(s *rules.State, escort *rules.Ship) (hexes []hex.Hex) {
	own := needOfEscort(s, escort)
	for ward := range s.Fleet() {
		if s.Hostile(ward.Side, escort.Side) || needOfEscort(s, ward) <= own {
			continue
		}
		at := ward.At
		for n := 0; YetToMove(s, ward) && n < ward.Helm().Most && s.Board.Contains(at.Step(ward.Facing)); n++ {
			at = at.Step(ward.Facing)
		}
		hexes = append(hexes, at)
	}
	return hexes
}

// enemyHexes returns where the enemy's ships and contacts are.
func enemyHexes(s *rules.State, side rules.SideID) (hexes []hex.Hex) {
	for enemy := range s.EnemiesOf(side) {
		hexes = append(hexes, enemy.At)
	}
	for _, c := range s.Contacts {
		if !c.Gone && s.Hostile(c.Side, side) {
			hexes = append(hexes, c.At)
		}
	}
	return hexes
}

// errandOf returns a ship's errand, and the hexes that it is about. Close stands for Engage and StandOff too.
func errandOf(s *rules.State, ship *rules.Ship) (Errand, []hex.Hex) {
	if errand, hexes := orderedErrand(s, ship); hexes != nil {
		return errand, hexes
	}
	if exits := areasOf(s, ship, rules.GoalEscape); exits != nil {
		return Escape, hexesOf(s.Board, exits)
	}
	if ship.Crippled() || !warship(ship) {
		return Retire, enemyHexes(s, ship.Side)
	}
	if ground := areasOf(s, ship, rules.GoalHold); ground != nil {
		return Hold, hexesOf(s.Board, ground)
	}
	if convoy := convoyOf(s, ship); convoy != nil {
		return Escort, convoy
	}
	return Close, quarryOf(s, ship.Side)
}

// orderedErrand is the errand in a scenario's orders to a ship. It has no hexes if they name no place that is known.
func orderedErrand(s *rules.State, ship *rules.Ship) (Errand, []hex.Hex) {
	d, leg := s.Directive(ship.ID)
	var places []hex.Hex
	for _, id := range d.Ships {
		if other := &s.Ships[id]; other.Status == rules.ShipActive && other != ship && s.Hostile(other.Side, ship.Side) != (d.Task == rules.TaskEscort) {
			places = append(places, other.At)
		}
	}
	switch {
	case d.Task == rules.TaskGuard:
		return Hold, slices.Collect(d.Zone.All())
	case d.Task == rules.TaskFlee && d.Zone != nil:
		return Escape, slices.Collect(d.Zone.All())
	case d.Task == rules.TaskFlee:
		return Retire, enemyHexes(s, ship.Side)
	case d.Task == rules.TaskRoute:
		return Follow, d.Via[leg : leg+1]
	case d.Task == rules.TaskEscort:
		return Escort, places
	default:
		return Close, places
	}
}

// quarryOf returns where a side looks for battle: at the enemy, or with none in sight, mid-board.
func quarryOf(s *rules.State, side rules.SideID) []hex.Hex {
	if enemies := enemyHexes(s, side); enemies != nil {
		return enemies
	}
	return []hex.Hex{hex.At(s.Board.Columns/2, s.Board.Rows/2)}
}

func hexesOf(b *rules.Board, areas []hex.Zone) (hexes []hex.Hex) {
	for row := range b.Rows {
		for column := range b.Columns {
			if h := hex.At(column, row); slices.ContainsFunc(areas, func(a hex.Zone) bool { return a.Contains(h) }) {
				hexes = append(hexes, h)
			}
		}
	}
	return hexes
}
