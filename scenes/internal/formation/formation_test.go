package formation_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/formation"
)

// ship returns a scenario's entry for a ship of the van that faces east, with any further keys.
func ship(name, hull string, column, row int, keys ...string) string {
	return fmt.Sprintf("[[side.ship]]\nname = %q\nhull = %q\nat = [%d, %d]\nfacing = 'e'\ngroup = 'van'\n%s\n", name, hull, column, row, strings.Join(keys, "\n"))
}

// opening starts a battle on 30 by 15 hexes, with asteroids in some. The enemy has a van too.
func opening(t *testing.T, ships string, asteroids ...[2]int) *game.Match {
	t.Helper()
	const columns = 30
	board := []byte(strings.Repeat(strings.Repeat(".", columns)+"\n", 15))
	for _, at := range asteroids {
		board[at[1]*(columns+1)+at[0]] = '*'
	}
	s, err := maps.Read("chart", strings.NewReader(fmt.Sprintf("format = 1\nname = 'Chart'\n[board]\nmap = '''\n%s'''\n[[side]]\nid = 'us'\n%s[[side]]\nid = 'them'\n%s",
		board, ships, ship("Foe", "frigate", 20, 14))))
	if err != nil {
		t.Fatal(err)
	}
	return game.New(s, []string{game.Human, game.Human}, 1)
}

func names(ships []*rules.Ship) string {
	var all []string
	for _, ship := range ships {
		all = append(all, ship.Spec.Name)
	}
	return strings.Join(all, " ")
}

func TestCommandPassesFromLeaderToFlagshipToTheFirstListed(t *testing.T) {
	v := opening(t, ship("A", "frigate", 2, 2)+ship("B", "frigate", 2, 4)+ship("Flag", "frigate", 2, 6, "flagship = true")+
		ship("Lead", "frigate", 2, 8, "leader = true")+ship("Late", "frigate", 2, 10, "arrives = 3")).View(0)
	for _, step := range []struct {
		change func()
		want   string
	}{
		{func() {}, "Lead Flag A B"},
		{func() { v.Ships[3].Status = rules.ShipDestroyed }, "Flag A B"},
		{func() { v.Ships[2].Prize, v.Ships[2].Side = true, 1 }, "A B"},
		{func() { v.Ships[0].Moved = true }, "B"},
	} {
		step.change()
		if got := names(formation.Unmoved(&v.State, &v.Ships[1])); got != step.want {
			t.Errorf("the group is %q, not %q", got, step.want)
		}
	}
	if got := names(formation.Group(&v.State, &v.Ships[5])); got != "Foe" {
		t.Errorf("with a prize from a group of the same name, the enemy's is %q", got)
	}
}

func TestAHiddenShipsGroupIsASecret(t *testing.T) {
	m := opening(t, ship("A", "frigate", 2, 2)+ship("Lead", "frigate", 2, 8, "leader = true", "hidden = true"))
	for _, viewer := range []rules.SideID{0, 1, rules.NoSide} {
		v := m.View(viewer)
		if got := names(formation.Group(&v.State, &v.Ships[0])); got != "A" {
			t.Errorf("side %d sees the group %q", viewer, got)
		}
		if knows := v.Ships[1].Spec.Group != ""; knows != (viewer == 0) {
			t.Errorf("that side %d knows the hidden ship's group is %t", viewer, knows)
		}
	}
}

func formUp(m *game.Match) (*rules.View, *formation.Formation, []rules.Route) {
	v := m.View(0)
	ships := formation.Unmoved(&v.State, &v.Ships[0])
	return v, formation.New(v, ships), v.Routes(nil, ships[0].Unit())
}

func TestSistersInOpenSpaceCopyEveryMove(t *testing.T) {
	_, f, routes := formUp(opening(t, ship("Lead", "frigate", 14, 7)+ship("Last", "frigate", 8, 7)+ship("Next", "frigate", 11, 7)))
	for _, r := range routes {
		legs := f.Follow(r)
		if len(legs) != 2 {
			t.Fatalf("%d ships follow to %v", len(legs), r.To)
		}
		for _, leg := range legs {
			if want := r.Path.From(leg.Ship.At); leg.Route.To != want || leg.Route.Facing != r.Facing || leg.Adrift != 0 {
				t.Errorf("%s goes to %v %v, not %v %v", leg.Ship.Spec.Name, leg.Route.To, leg.Route.Facing, want, r.Facing)
			}
		}
	}
}

func TestEveryLegIsLegalInItsTurnAndNoRiskierThanItMustBe(t *testing.T) {
	m := opening(t, ship("Lead", "corvette", 6, 3)+ship("Slow", "cruiser", 8, 1)+ship("Close", "frigate", 5, 3)+ship("Gnat", "starfighter", 9, 3)+
		ship("Edge", "frigate", 4, 0), [2]int{9, 0}, [2]int{9, 1}, [2]int{9, 2}, [2]int{8, 4}, [2]int{8, 0}, [2]int{11, 3})
	_, f, routes := formUp(m)
	unavoidable := 0
	for _, r := range routes {
		v := m.View(0)
		v.Ships[0].At = r.To
		legs := f.Follow(r)
		if r.Leaves != (len(legs) == 0) {
			t.Errorf("%d ships follow to %v", len(legs), r.To)
		}
		for _, leg := range legs {
			legal := slices.DeleteFunc(v.Routes(nil, leg.Ship.Unit()), func(r rules.Route) bool { return r.Leaves })
			if !slices.Contains(legal, leg.Route) {
				t.Fatalf("after a move to %v, %s cannot go to %v", r.To, leg.Ship.Spec.Name, leg.Route.To)
			}
			if leg.Route.Hazards > r.Hazards {
				if unavoidable++; slices.ContainsFunc(legal, func(other rules.Route) bool { return other.Hazards < leg.Route.Hazards }) {
					t.Errorf("after a move to %v, %s has a safer way", r.To, leg.Ship.Spec.Name)
				}
			}
			v.Ships[leg.Ship.ID].At = leg.Route.To
		}
	}
	if unavoidable == 0 {
		t.Error("no follower was ever forced into the asteroids")
	}
}

func TestTheMoveOfferedIsOneThatSlowShipsCanFollow(t *testing.T) {
	v, f, routes := formUp(opening(t, ship("Lead", "scout", 4, 7)+ship("Slow", "frigate", 4, 9)))
	routes = slices.DeleteFunc(routes, func(r rules.Route) bool { _, row := r.To.Offset(); return r.Facing != hex.Facing(0) || row != 7 })
	slices.SortFunc(routes, func(a, b rules.Route) int { return b.To.Q - a.To.Q })
	furthest := 4 + v.Ships[1].Speed()
	for rashFrom, column := range map[int]int{furthest + 1: furthest + 1, furthest - 1: furthest - 2} {
		rash := func(leg formation.Leg) bool { return leg.Route.To.Q >= hex.At(rashFrom, 9).Q }
		if got, want := routes[f.Steadiest(routes, rash)].To, hex.At(column, 7); got != want || got == routes[0].To {
			t.Errorf("with danger from column %d, it offers %v, not %v", rashFrom, got, want)
		}
	}
}
