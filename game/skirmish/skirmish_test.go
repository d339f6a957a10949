package skirmish_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/game/internal/must"
	"voidwake/game/sim"
	"voidwake/game/skirmish"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/hex"
)

var seatings = [][]int{{0, 1}, {0, 1, 2}, {0, 0, 1}, {0, 1, 1}, {0, 1, 0, 1}, {0, 1, 1, 1}, {0, 1, 2, 2}, {0, 0, 1, 2}, {0, 1, 2, 3}}

func plan(seed uint64, points int, mission skirmish.Mission, teams ...int) skirmish.Plan {
	p := skirmish.Plan{Seed: seed, Points: points, Mission: mission}
	for seat, team := range teams {
		faction := maps.Factions()[(int(seed)+seat*int(seed/4))%len(maps.Factions())]
		p.Seats = append(p.Seats, skirmish.Seat{Team: team, Fleet: maps.Fleet{Faction: faction.ID}})
	}
	for seat := range p.Seats {
		p.Seats[seat].Fleet = p.Muster(seat)
	}
	return p
}

func scenario(t *testing.T, p skirmish.Plan) *maps.Scenario {
	t.Helper()
	s, err := p.Scenario()
	if err != nil {
		t.Fatalf("seed %d, %d points, %s: %v", p.Seed, p.Points, p.Mission, err)
	}
	return s
}

func TestEverySeatingMissionAndSizeGivesACleanScenario(t *testing.T) {
	seed := uint64(0)
	for _, teams := range seatings {
		for _, mission := range skirmish.Missions() {
			for _, points := range []int{skirmish.LeastPoints, 400, 1000, skirmish.MostPoints} {
				seed++
				p := plan(seed, points, mission, teams...)
				if !mission.Suits(p.Teams()) {
					continue
				}
				s := scenario(t, p)
				if len(s.Warnings) > 0 {
					t.Errorf("seed %d: %v", seed, s.Warnings)
				}
				for a := range teams {
					for b := range a {
						if allied := s.Setup.Sides[a].Team == s.Setup.Sides[b].Team; allied != (teams[a] == teams[b]) {
							t.Errorf("seed %d: seats %d and %d allied = %t", seed, a, b, allied)
						}
						if slices.ContainsFunc(p.Zone(a), func(h hex.Hex) bool { return slices.Contains(p.Zone(b), h) }) {
							t.Errorf("seed %d: the zones of seats %d and %d overlap", seed, a, b)
						}
					}
					for _, h := range p.Zone(a) {
						if board := &s.Setup.Board; !board.Contains(h) || board.At(h) != rules.Open {
							t.Errorf("seed %d: %s, in a zone, is not open space", seed, h)
						}
					}
				}
			}
		}
	}
}

func TestAMusteredFleetSpendsNearlyAllOfItsPointsAndNoMore(t *testing.T) {
	for _, faction := range maps.Factions() {
		for points := 200; points <= skirmish.MostPoints; points += 70 {
			fleet := skirmish.Muster(faction.ID, points, uint64(points))
			ships, _, err := fleet.Outfit()
			must.Succeed(t, err)
			if spent := skirmish.Total(ships); spent > points || spent < points*95/100 || !ships[0].Flagship {
				t.Errorf("%s spends %d of %d points:\n%s", faction.ID, spent, points, fleet.Text())
			}
		}
	}
}

func TestTheSeedDecidesTheBattle(t *testing.T) {
	seen := map[string]bool{}
	missions := map[skirmish.Mission]bool{}
	for seed := range uint64(40) {
		p := skirmish.Random(seed, 400)
		source := scenario(t, p).Source
		if source != scenario(t, skirmish.Random(seed, 400)).Source || seen[source] {
			t.Errorf("seed %d gives two battles, or another seed's", seed)
		}
		seen[source], missions[p.Mission] = true, true
	}
	if len(missions) != len(skirmish.Missions()) {
		t.Errorf("forty seeds gave only the missions %v", missions)
	}
}

func TestAChangeOfFleetLeavesTheMapAlone(t *testing.T) {
	p := skirmish.Random(7, 400)
	before := scenario(t, p).Setup.Board
	p.Seats[0].Fleet = skirmish.Muster("brood", 900, 1)
	if !slices.Equal(before.Terrain, scenario(t, p).Setup.Board.Terrain) {
		t.Error("the terrain changed")
	}
}

func TestEveryTeamIsAsFarFromEachKindOfTerrain(t *testing.T) {
	for seed := range uint64(30) {
		p := plan(seed, 400, skirmish.Clash, []int{0, 1, 2, 3}[:2+seed%3]...)
		board := scenario(t, p).Setup.Board
		distances := func(seat int) (sums [rules.Mine + 1]int) {
			home := p.Zone(seat)[0]
			for i, terrain := range board.Terrain {
				if terrain != rules.Open {
					sums[terrain] += home.Distance(hex.At(i%board.Columns, i/board.Columns))
				}
			}
			return sums
		}
		for seat := range p.Seats {
			if got := distances(seat); got != distances(0) || slices.Max(got[:]) == 0 {
				t.Errorf("seed %d: seat %d has %v, and seat 0 %v", seed, seat, got, distances(0))
			}
		}
	}
}

func TestShipsStartWhereTheyArePosted(t *testing.T) {
	p := plan(1, 400, skirmish.Contacts, 0, 1)
	posts := p.Formation(0)
	posts[1] = skirmish.Post{At: p.Zone(0)[0], Facing: hex.NorthWest}
	p.Seats[0].Posts = posts
	for i, ship := range scenario(t, p).Setup.Ships[:len(posts)] {
		if got := (skirmish.Post{At: ship.At, Facing: ship.Facing}); got != posts[i] {
			t.Errorf("%s starts at %v, not %v", ship.Name, got, posts[i])
		}
	}
}

func TestNamesStayText(t *testing.T) {
	p := plan(1, 400, skirmish.Flagships, 0, 1)
	name := `"]] ''' \ [[side]] 旗艦`
	p.Seats[0].Fleet.Name, p.Seats[0].Fleet.Ships[0].Name = name, name
	p.Seats[1].Fleet = p.Seats[0].Fleet
	setup := scenario(t, p).Setup
	second := len(p.Seats[0].Fleet.Ships)
	got := []string{setup.Sides[0].Name, setup.Sides[1].Name, setup.Ships[0].Name, setup.Ships[second].Name}
	if want := []string{name, name + " 2", name, name + " 2"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestABadPlanSaysWhatIsWrong(t *testing.T) {
	for want, spoil := range map[string]func(*skirmish.Plan){
		"from 2 to 4 seats":  func(p *skirmish.Plan) { p.Seats = p.Seats[:1] },
		"at least two teams": func(p *skirmish.Plan) { p.Seats = p.Seats[1:]; p.Seats[0].Team = 2 },
		"points a team":      func(p *skirmish.Plan) { p.Points = 0 },
		"no mission 99":      func(p *skirmish.Plan) { p.Mission = 99 },
		"exactly two teams":  func(p *skirmish.Plan) { p.Mission = skirmish.Convoy },
		"from 1 to 20 ships": func(p *skirmish.Plan) { p.Seats[1].Fleet.Ships = nil },
		"no hull":            func(p *skirmish.Plan) { p.Seats[1].Fleet.Ships[0].Hull = "raft" },
		"but 1 posts":        func(p *skirmish.Plan) { p.Seats[0].Posts = p.Formation(0)[:1] },
		"outside":            func(p *skirmish.Plan) { p.Seats[0].Posts = p.Formation(0); p.Seats[0].Posts[0] = p.Formation(1)[0] },
		"are both at":        func(p *skirmish.Plan) { p.Seats[0].Posts = p.Formation(0); p.Seats[0].Posts[0] = p.Formation(0)[1] },
	} {
		p := plan(1, 400, skirmish.Clash, 0, 1, 2)
		spoil(&p)
		if _, err := p.Scenario(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestEveryMissionIsPlayedOutAndSaved(t *testing.T) {
	for _, mission := range skirmish.Missions() {
		m := game.New(scenario(t, plan(5, 250, mission, 0, 1)), []string{"cadet", "cadet"}, 1)
		must.Succeed(t, sim.Play(t.Context(), m))
		path := filepath.Join(t.TempDir(), "battle")
		must.Succeed(t, m.Save(path))
		loaded, _, err := game.Open(path)
		if err != nil || loaded.Scenario.Source != m.Scenario.Source {
			t.Errorf("%s does not survive a save: %v", mission, err)
		}
	}
}

func TestAlliesSharePointsWith5PercentMoreForEachExtraSeat(t *testing.T) {
	for _, c := range []struct{ teams, limits []int }{
		{[]int{0, 1}, []int{600, 600}},
		{[]int{0, 0, 1}, []int{315, 315, 600}},
		{[]int{0, 1, 1, 1}, []int{600, 220, 220, 220}},
		{[]int{0, 1, 0, 1}, []int{300, 300, 300, 300}},
	} {
		p := plan(1, 600, skirmish.Clash, c.teams...)
		for seat, want := range c.limits {
			if got := p.Limit(seat); got != want {
				t.Errorf("seat %d of the teams %v has %d points, want %d", seat, c.teams, got, want)
			}
		}
	}
}

func TestEachGradeOfCrewAdds7PercentToAShipsPrice(t *testing.T) {
	for quality, want := range map[rules.Quality]int{rules.Average: 150, rules.Good: 161, rules.Elite: 172} {
		if got := skirmish.Price(&rules.ShipSpec{Cost: 150, Quality: quality}); got != want {
			t.Errorf("with a crew that is %v it costs %d, want %d", quality, got, want)
		}
	}
}
