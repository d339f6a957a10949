package sim

import (
	"testing"

	"voidwake/game/internal/arena"
	"voidwake/rules"
)

// twoAgainstOne returns the opening of a battle in which ships 0 and 1 face ship 2.
func twoAgainstOne() *rules.State {
	s := written(arena.Battle{Fleets: [2]arena.Fleet{
		{Faction: "veil", Hulls: []string{"frigate", "frigate"}}, {Faction: "veil", Hulls: []string{"frigate"}},
	}})
	return &rules.NewBattle(&s.Setup, nil).State
}

func TestEachWayThatAShipEndsHasItsFate(t *testing.T) {
	end := twoAgainstOne()
	for want, befall := range map[string]func(*rules.Ship){
		"intact":    func(s *rules.Ship) { s.DamagePoints-- },
		"crippled":  func(s *rules.Ship) { s.DamagePoints = 1 },
		"destroyed": func(s *rules.Ship) { s.Side, s.Status = 1, rules.ShipDestroyed },
		"captured":  func(s *rules.Ship) { s.Side, s.Status = 1, rules.ShipWithdrawn },
		"withdrawn": func(s *rules.Ship) { s.DamagePoints, s.Status = 1, rules.ShipWithdrawn },
		"escaped":   func(s *rules.Ship) { s.DamagePoints, s.Status = 1, rules.ShipEscaped },
		"absent":    func(s *rules.Ship) { s.Status = rules.ShipReserve },
	} {
		ship := end.Ships[0]
		if befall(&ship); fateNames[shipFate(end, &ship)] != want {
			t.Errorf("a ship that is %s counts as %s", want, fateNames[shipFate(end, &ship)])
		}
	}
}

func TestAShipIsCreditedOnlyWithDamageToEnemies(t *testing.T) {
	end := twoAgainstOne()
	count := tally{damage: map[harm]int{}, units: make([]unitTally, len(end.Ships))}
	for target, points := range map[rules.ShipID]int{1: 5, 2: 7} {
		count.trace(end, &rules.Event{Kind: rules.EventDamaged, Side: end.Ships[target].Side, Actor: end.Ships[0].Unit(), Target: target.Unit(), Amount: points})
	}
	if dealt := count.units[0].dealt; dealt != 7 {
		t.Errorf("after 5 points to a friend and 7 to an enemy it has dealt %d", dealt)
	}
}

func TestFirstDamageIsTheFirstRoundThatCostsDamagePoints(t *testing.T) {
	var count tally
	for i, points := range []int{0, 3, 4} {
		count.note(&rules.Event{Kind: rules.EventPhase, Amount: i + 1})
		count.note(&rules.Event{Kind: rules.EventDamaged, Amount: points})
	}
	if count.firstDamage != 2 {
		t.Errorf("it is round %d, want 2", count.firstDamage)
	}
}
