package tactics

import (
	"math/rand/v2"
	"testing"

	"voidwake/rules"
	"voidwake/rules/hex"
)

func TestShipsAreSpottedAsByTheRules(t *testing.T) {
	terms := &rules.Terms{Sides: make([]rules.SideSpec, 2)}
	terms.Sides[1].Team = 1
	missions := []rules.Mission{rules.MissionIntercept, rules.MissionStrike, rules.MissionPatrol}
	var c Captain
	spotted := 0
	for seed := range uint64(300) {
		source := rand.New(rand.NewPCG(seed, 0))
		piece := func() rules.Piece {
			return rules.Piece{Side: rules.SideID(source.IntN(2)), At: hex.At(source.IntN(8), source.IntN(8))}
		}
		c.s, c.look = &rules.State{Terms: terms}, c.look+1
		for id := range rules.WingID(6) {
			c.s.Wings = append(c.s.Wings, rules.Wing{ID: id, Piece: piece(), Sortie: rules.Sortie{
				Mission: missions[source.IntN(len(missions))], Guard: rules.ShipID(source.IntN(3)), Returning: source.IntN(4) == 0, Gone: source.IntN(4) == 0,
			}})
		}
		ship := &rules.Ship{Piece: piece()}
		if c.spotted(ship) != c.s.Spotted(ship) {
			t.Fatalf("seed %d: spotted is %t, and the rules differ", seed, c.spotted(ship))
		}
		if c.spotted(ship) {
			spotted++
		}
	}
	if spotted == 0 {
		t.Error("no ship was spotted")
	}
}
