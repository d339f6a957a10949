package skirmish

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"voidwake/maps"
	"voidwake/rules"
)

// The range of [Plan.Points] in a duel.
const (
	LeastDuelPoints = 60
	MostDuelPoints  = 500
)

// oneCraft is the least that a seat may spend in a duel, however many share its points.
const oneCraft = 35

// Duel is the terms of a skirmish that is one chase.
type Duel struct {
	Range   rules.Band
	Terrain rules.Going
	// Ambusher is the seat, counted from 1, whose team lies in wait (CHASE-20). With 0 none does.
	Ambusher int
	// Target is the standard hull of a ship that the first seat's team makes a run on (CHASE-22), or "".
	// It needs exactly two teams. A faction without that hull has its [Counterpart].
	Target string
}

// RandomDuel is [Random] for a duel, with no ambush or target.
func RandomDuel(seed uint64, points int) Plan {
	source := stream(seed, forPlan)
	p := Plan{Seed: seed, Points: points, Duel: &Duel{
		Range:   pick(source, []rules.Band{rules.BandMedium, rules.BandLong, rules.BandLong, rules.BandExtreme}),
		Terrain: pick(source, []rules.Going{rules.GoingOpen, rules.GoingRough, rules.GoingRough, rules.GoingTight}),
	}}
	p.seatTwo(source)
	return p
}

// duelShare returns a team's limit as a percentage of the plan's points.
func (p *Plan) duelShare(camp int) int {
	const besideAShip, inAmbush = 45, 75
	share := 100
	if p.Duel.Target != "" && camp == defenders {
		share = besideAShip
	}
	if seat := p.Duel.Ambusher - 1; seat >= 0 && seat < len(p.Seats) && p.campOf(seat) == camp {
		share = share * inAmbush / 100
	}
	return share
}

func (p *Plan) checkDuel() error {
	switch d := p.Duel; {
	case p.Points < LeastDuelPoints || p.Points > MostDuelPoints:
		return fmt.Errorf("a duel has from %d to %d points a team", LeastDuelPoints, MostDuelPoints)
	case d.Terrain > rules.GoingCanyons || d.Range > d.Terrain.LastBand():
		return errors.New("sensors do not reach that range in that terrain")
	case d.Ambusher < 0 || d.Ambusher > len(p.Seats):
		return fmt.Errorf("there is no seat %d to lie in wait", d.Ambusher)
	case d.Target != "" && p.Teams() != 2:
		return errors.New("a run on a ship is for exactly two teams")
	}
	return nil
}

// duelFile is a duel's file being written.
type duelFile struct {
	Format   int            `toml:"format"`
	Name     string         `toml:"name"`
	Briefing string         `toml:"briefing"`
	Rounds   int            `toml:"rounds"`
	Rules    map[string]int `toml:"rules,omitempty"`
	Chase    struct {
		Range   rules.Band  `toml:"range"`
		Terrain rules.Going `toml:"terrain"`
		Ambush  string      `toml:"ambush,omitempty"`
		Target  *target     `toml:"target,omitempty"`
	} `toml:"chase"`
	Sides      []side      `toml:"side"`
	Objectives []objective `toml:"objective,omitempty"`

	callSigns maps.Fleet // every name so far, as its ships'
}

type target struct {
	Name string `toml:"name"`
	Side string `toml:"side"`
	Hull string `toml:"hull"`
}

func (p *Plan) duelScenario() (*maps.Scenario, error) {
	const rounds = 8
	star, designs := pick(stream(p.Seed, forTerrain), stars), new(maps.Designs)
	s := &duelFile{
		Format: 1, Rounds: rounds, Rules: p.House.Table(), Name: "Duel at " + star,
		Briefing: "Put their craft out, and bring your own home. A craft that runs gives the enemy half of its worth.",
	}
	s.Chase.Range, s.Chase.Terrain = p.Duel.Range, p.Duel.Terrain
	var fleets []maps.Fleet
	for seat := range p.Seats {
		written, fleet := p.sideFor(seat, s.Sides, designs)
		if len(fleet.Pilots) == 0 && (p.Duel.Target == "" || seat != p.camps()[defenders][0]) {
			return nil, fmt.Errorf("seat %d needs a pilot", seat+1)
		}
		if _, _, err := p.Seats[seat].Fleet.Flight(); err != nil {
			return nil, err
		}
		for _, pilot := range fleet.Pilots {
			pilot.Name = s.takeName(pilot.Name, pilot.Count)
			written.Pilots = append(written.Pilots, pilot)
		}
		s.Sides, fleets = append(s.Sides, written), append(fleets, fleet)
	}
	if seat := p.Duel.Ambusher - 1; seat >= 0 {
		s.Name, s.Chase.Ambush = "Ambush at "+star, s.Sides[seat].ID
		s.Briefing += " " + s.Sides[seat].Name + " lies in wait: its stealth against the enemy's sensors sets the range, and who has Advantage."
	}
	if p.Duel.Target != "" {
		s.Name = "Strike at " + star
		s.addTarget(p, &fleets[p.camps()[defenders][0]])
	}
	text, err := toml.Marshal(s)
	if err != nil {
		return nil, err
	}
	return maps.ReadAlone("skirmish", strings.NewReader(string(text)+designs.Text()))
}

// takeName claims a name for some craft, with a number after it if it, or one of theirs, is taken.
func (s *duelFile) takeName(name string, count int) string {
	signs := func(name string) []string {
		all := []string{name}
		for n := 1; n <= count && count > 1; n++ {
			all = append(all, fmt.Sprint(name, " ", n))
		}
		return all
	}
	name = distinct(name, func(name string) bool { return slices.ContainsFunc(signs(name), s.callSigns.Has) })
	for _, sign := range signs(name) {
		s.callSigns.Ships = append(s.callSigns.Ships, maps.FleetShip{Name: sign})
	}
	return name
}

func (s *duelFile) addTarget(p *Plan, defender *maps.Fleet) {
	const forKeepingIt = 10 // per cent of the plan's points
	owner, faction, hull := &s.Sides[p.camps()[defenders][0]], defender.OwnFaction(), p.Duel.Target
	usual := &maps.Factions()[0]
	if i := slices.Index(usual.HullIDs, hull); i >= 0 && faction != nil {
		hull = Counterpart(faction, &usual.Warships[i].Hull)
	}
	name := s.takeName(shipName(faction, 0, &s.callSigns), 1)
	s.Chase.Target = &target{Name: name, Side: owner.ID, Hull: hull}
	s.Objectives = append(s.Objectives, objective{Side: owner.ID, Kind: rules.GoalProtect, Ships: []string{name}, Points: p.Points * forKeepingIt / 100})
	s.Briefing += fmt.Sprintf(" %s goes in on %s through its flak. Each group has one strike, and each system that it knocks out scores.", s.Sides[0].Name, name)
}
