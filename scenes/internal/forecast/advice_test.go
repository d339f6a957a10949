package forecast_test

import (
	"slices"
	"testing"

	"voidwake/game/ai"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/forecast"
)

// followAdvice plays on, with our ships given no orders and taking the first route advised. The rest
// is left to a captain. It calls moved with each ship that is about to move.
func (b *trial) followAdvice(rounds int, moved func(*rules.Ship, forecast.Advice)) {
	captain := b.player("captain")
	b.play(func(v *rules.View) rules.Command {
		switch q := v.Next().Question; {
		case v.Round > rounds:
			return nil
		case v.Side == us && q == rules.AskOrders:
			return rules.Done{}
		case v.Side != us || q != rules.AskMove:
			return captain(v)
		}
		mover := ai.Unmoved(v)[0]
		if mover.Kind == rules.KindContact {
			return move(mover, forecast.AdviseContact(v, mover)[0])
		}
		advice := forecast.New(v, v.ShipOf(mover).ID).Advise()
		moved(v.ShipOf(mover), advice)
		return move(mover, advice.Routes[0])
	})
}

func TestWithNothingNearAShipClosesAndEngages(t *testing.T) {
	const fort = "[hull.fort]\nbased-on = \"station\"\nshields = 4\n" // which any of them can hurt
	for _, hull := range []string{"corvette", "frigate", "cruiser"} {
		for _, facing := range []string{"e", "nw", "w"} {
			t.Run(hull+" facing "+facing, func(t *testing.T) {
				b := begin(t, chart{ours: ship("Hero", hull, 12, 12, facing), theirs: ship("Fort", "fort", 36, 4, "w", "squadrons = {}"), rest: fort}.scenario(t), 1)
				var errands []forecast.Errand
				b.followAdvice(12, func(_ *rules.Ship, a forecast.Advice) { errands = append(errands, a.Errand) })
				if errands[0] != forecast.Close || !slices.Contains(errands, forecast.Engage) {
					t.Errorf("its errands were %v, and it ended at %v", errands, b.Ships[hero].At)
				}
			})
		}
	}
}

func TestAnEscortStaysWithItsConvoy(t *testing.T) {
	const mostApart = 5
	for _, hull := range []string{"corvette", "frigate", "cruiser"} {
		t.Run(hull, func(t *testing.T) {
			b := begin(t, chart{
				ours:   ship("Hero", hull, 4, 15, "e") + ship("Ward", "transport", 3, 17, "e"),
				theirs: ship("Lure", "station", 6, 0, "w", "squadrons = {}"),
				rest:   "[[objective]]\nside = \"us\"\nkind = \"escape\"\nships = [\"Ward\"]\narea = [[38, 14], [39, 20]]\npoints = 50\n",
			}.scenario(t), 1)
			escort, ward := &b.Ships[hero], &b.Ships[1]
			for round := 1; round < 15 && b.Next().Kind != rules.Over && ward.Status == rules.ShipActive; round++ {
				if apart := escort.At.Distance(ward.At); apart > mostApart {
					t.Errorf("round %d begins with them %d apart", round, apart)
				}
				b.followAdvice(round, func(*rules.Ship, forecast.Advice) {})
			}
			if ward.Status != rules.ShipEscaped {
				t.Errorf("the transport is %v at %v", ward.Status, ward.At)
			}
		})
	}
}

func TestAShipIsNotLedWhereItHasNoRoomToTurn(t *testing.T) {
	wall := map[[2]int]rune{}
	for column := 12; column <= 20; column++ {
		for row := range 15 {
			wall[[2]int{column, row}] = 'O'
		}
	}
	for _, h := range [][2]int{{12, 4}, {13, 4}, {14, 4}, {15, 4}, {14, 5}, {14, 6}, {13, 7}, {13, 8}, {14, 8}, {15, 8}, {16, 8}, {17, 8}, {17, 7}, {17, 6}, {16, 5}, {17, 4}, {18, 4}, {19, 4}, {20, 4}} {
		delete(wall, h) // a crooked passage, which is the shorter way
	}
	for _, hull := range []string{"cruiser", "dreadnought"} {
		b := begin(t, chart{
			ours: ship("Hero", hull, 6, 4, "e"), theirs: ship("Lure", "station", 39, 20, "w", "squadrons = {}"), terrain: wall,
			rest: "[[objective]]\nside = \"us\"\nkind = \"escape\"\narea = [[24, 2], [25, 6]]\npoints = 50\n",
		}.scenario(t), 1)
		b.followAdvice(12, func(ship *rules.Ship, a forecast.Advice) {
			if a.Routes[0].Forced {
				t.Errorf("a %s is left with no move at %v", hull, ship.At)
			}
		})
		if ship := &b.Ships[hero]; ship.Status != rules.ShipEscaped {
			t.Errorf("a %s is %v at %v", hull, ship.Status, ship.At)
		}
	}
}

func TestACrippleIsTakenOutOfDanger(t *testing.T) {
	s := chart{
		ours:   ship("Hero", "frigate", 10, 10, "e", "damage = 38"),
		theirs: ship("A", "cruiser", 21, 7, "w", "squadrons = {}") + ship("B", "frigate", 20, 13, "w"),
	}.scenario(t)
	t.Run("moving last", func(t *testing.T) { atOurMove(t, s).anchor().wantRetreat(t) })
	t.Run("moving first", func(t *testing.T) { atOurMove(t, s).unmarked().wantRetreat(t) })
}

func (b *trial) wantRetreat(t *testing.T) {
	f := b.forecaster(hero)
	advice := f.Advise()
	risk := func(r rules.Route) forecast.Chance { return f.Move(r).Worst.Destroyed }
	safest := slices.MinFunc(advice.Routes, func(a, b rules.Route) int { return int(risk(a) - risk(b)) })
	advised, ahead := advice.Routes[0], b.straight(b.Ships[hero].Helm().Most)
	if advice.Errand != forecast.Retire || risk(advised) > risk(safest)+forecast.Certain/50 || risk(ahead) < risk(advised)+forecast.Certain/10 {
		t.Errorf("errand %d risks %d, against %d at least and %d straight ahead", advice.Errand, risk(advised), risk(safest), risk(ahead))
	}
}

func TestAShipClosesAroundALaneOfTorpedoBombers(t *testing.T) {
	b := atOurMove(t, chart{ours: ship("Hero", "frigate", 10, 10, "e"), theirs: ship("Hive", "carrier", 39, 10, "w", "squadrons = { harpoon = 2 }")}.scenario(t)).anchor()
	b.launch(1, rules.MissionStrike).At = hex.At(19, 10)
	f := b.forecaster(hero)
	advice := f.Advise()
	advised, ahead := f.Move(advice.Routes[0]).Worst.Damage, f.Move(b.straight(6)).Worst.Damage
	if advised > 0 || ahead < 10*forecast.Point || advice.Routes[0].To.Distance(b.Ships[1].At) >= b.Ships[hero].At.Distance(b.Ships[1].At) {
		t.Errorf("it goes to %v for %d, where straight on costs %d", advice.Routes[0].To, advised, ahead)
	}
}

func TestAdviceLeavesTheBoardOrMeetsAHazardOnlyIfItMust(t *testing.T) {
	for _, s := range maps.BuiltIn() {
		if s.Setup.Duel != nil || len(s.Setup.Ships) > 8 {
			continue
		}
		b := begin(t, s, 1)
		b.followAdvice(4, func(ship *rules.Ship, a forecast.Advice) {
			safe := func(r rules.Route) bool { return !r.Leaves && r.Hazards == 0 }
			if r := a.Routes[0]; !safe(r) && slices.ContainsFunc(a.Routes, safe) && (r.Hazards > 0 || !b.forecaster(ship.ID).Move(r).Escapes) {
				t.Errorf("in %s, %s is sent by %+v", s.ID, ship.Spec.Name, r)
			}
		})
	}
}

func TestAContactClosesWhateverItIs(t *testing.T) {
	course := func(hull string) []rules.Route {
		b := atOurMove(t, chart{ours: ship("Hero", hull, 10, 10, "e", "hidden = true") + ship("Seen", "scout", 0, 0, "e"), theirs: ship("Far", "scout", 22, 20, "w")}.scenario(t))
		return forecast.AdviseContact(b.ViewFor(us), b.Contacts[0].Unit())
	}
	routes, enemy := course("corvette"), hex.At(22, 20)
	if gained := hex.At(10, 10).Distance(enemy) - routes[0].To.Distance(enemy); gained != 3 || !slices.Equal(routes, course("transport")) {
		t.Errorf("it gains %d hexes, or a transport goes otherwise", gained)
	}
}
