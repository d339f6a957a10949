package skirmish_test

import (
	"slices"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/game/internal/must"
	"voidwake/game/skirmish"
	"voidwake/maps"
	"voidwake/rules"
)

func TestEveryDuelIsBuiltToItsLimitAndCanBeFlown(t *testing.T) {
	for seed := range uint64(48) {
		p := skirmish.RandomDuel(seed, []int{skirmish.LeastDuelPoints, 150, 300, skirmish.MostDuelPoints}[seed%4])
		for seat := range int(seed / 4 % 3) {
			p.Seats = append(p.Seats, skirmish.Seat{Team: seat + int(seed%2)*2, Fleet: maps.Fleet{Faction: maps.Factions()[seed%4].ID}})
		}
		if p.Duel.Ambusher = int(seed % 3); p.Teams() == 2 && seed%5 < 2 {
			p.Duel.Target = "cruiser"
		}
		for seat := range p.Seats {
			p.Seats[seat].Fleet = p.Muster(seat)
			pilots, craft, err := p.Seats[seat].Fleet.Flight()
			if price, limit := skirmish.FlightPrice(pilots, craft), p.Limit(seat); err != nil || price > limit || price < limit*9/10-1 {
				t.Errorf("seed %d: seat %d spends %d of %d: %v", seed, seat, price, limit, err)
			}
		}
		s, err := p.Scenario()
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if d := s.Setup.Duel; d.Range != p.Duel.Range || d.Going != p.Duel.Terrain || d.Contested != (p.Duel.Ambusher > 0) || len(s.Setup.Ships) != min(len(p.Duel.Target), 1) {
			t.Errorf("seed %d: %+v came out as %+v", seed, p.Duel, d)
		}
		m := game.New(s, slices.Repeat([]string{game.Human}, len(p.Seats)), seed)
		for m.Roll() {
		}
		if m.Next().Question != rules.AskDeclare {
			t.Errorf("seed %d opens with %v", seed, m.Next())
		}
	}
}

func TestOneFleetMayMeetItselfInADuel(t *testing.T) {
	fleet := must.Get(game.OpenFleet("../../maps/testdata/fleets/pilots.toml"))
	p := skirmish.Plan{Points: 300, Duel: new(skirmish.Duel), Seats: []skirmish.Seat{{Fleet: *fleet}, {Team: 1, Fleet: *fleet}}}
	s := must.Get(p.Scenario())
	if twin := s.Setup.Pilots[4]; twin.Name != "Kestrel 2" || s.Setup.Craft[twin.Craft].Profile.Fuel != 9 || len(s.Setup.Pilots) != 8 {
		t.Errorf("the pilots are %+v", s.Setup.Pilots)
	}
}

func TestADuelThatCannotBeSaysWhy(t *testing.T) {
	for says, spoil := range map[string]func(*skirmish.Plan){
		"seat 2 needs a pilot": func(p *skirmish.Plan) { p.Seats[1].Fleet.Pilots = nil },
		"no seat 3":            func(p *skirmish.Plan) { p.Duel.Ambusher = 3 },
		"do not reach":         func(p *skirmish.Plan) { p.Duel.Terrain, p.Duel.Range = rules.GoingRough, rules.BandBeyondVisual },
		"no hull":              func(p *skirmish.Plan) { p.Duel.Target = "moon" },
		"points a team":        func(p *skirmish.Plan) { p.Points = 1 },
	} {
		p := skirmish.RandomDuel(1, 150)
		spoil(&p)
		if _, err := p.Scenario(); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func TestEverythingAboutAPilotHasItsPrice(t *testing.T) {
	price := func(change func(*maps.FleetPilot)) int {
		fleet := maps.Fleet{Name: "Test", Faction: "concord", Pilots: []maps.FleetPilot{{Name: "Test", Craft: "fury", Pilot: 16, Gunnery: 16}}}
		change(&fleet.Pilots[0])
		pilots, craft, err := fleet.Flight()
		must.Succeed(t, err)
		return skirmish.FlightPrice(pilots, craft)
	}
	plain := price(func(*maps.FleetPilot) {})
	for name, better := range map[string]func(*maps.FleetPilot){
		"Pilot": func(p *maps.FleetPilot) { p.Pilot++ }, "Gunnery": func(p *maps.FleetPilot) { p.Gunnery++ },
		"Basic Speed": func(p *maps.FleetPilot) { p.BasicSpeed = 6 }, "HT": func(p *maps.FleetPilot) { p.HT = 14 },
		"a robot": func(p *maps.FleetPilot) { p.Robot = 12 }, "a second craft": func(p *maps.FleetPilot) { p.Count = 2 },
		"an Ace": func(p *maps.FleetPilot) { p.Traits = []string{"ace"} }, "a Daredevil": func(p *maps.FleetPilot) { p.Traits = []string{"daredevil"} },
	} {
		if price(better) <= plain {
			t.Errorf("%s is free", name)
		}
	}
	if price(func(p *maps.FleetPilot) { p.Mook = true }) >= plain {
		t.Error("a mook saves nothing")
	}
}
