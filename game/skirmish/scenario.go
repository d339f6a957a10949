package skirmish

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/unicode/norm"

	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// Scenario writes the skirmish as a scenario file and reads it. Each side's ships are its fleet's,
// in order, and then any that the mission gives it. A name that is already taken gains a number.
func (p *Plan) Scenario() (*maps.Scenario, error) {
	if err := p.checkTerms(); err != nil {
		return nil, err
	}
	if p.Duel != nil {
		return p.duelScenario()
	}
	g := p.ground()
	chart, mission := p.chart(&g), &missions[p.Mission]
	s := &battleFile{
		plan: p, ground: &g, Format: 1, Dogfight: p.Mode, Rules: p.House.Table(),
		Name: mission.name + " at " + chart.name, Briefing: mission.briefing + " " + chart.outlook,
	}
	s.Board.Map = chart.String()
	for seat := range p.Seats {
		if err := s.addSeat(seat); err != nil {
			return nil, err
		}
	}
	s.addMission()
	text, err := toml.Marshal(s)
	if err != nil {
		return nil, err
	}
	return maps.ReadAlone("skirmish", strings.NewReader(string(text)+s.designs.Text()))
}

// battleFile is a battle's file being written.
type battleFile struct {
	*ground `toml:"-"`
	plan    *Plan
	named   maps.Fleet // every ship so far
	designs maps.Designs

	Format   int            `toml:"format"`
	Name     string         `toml:"name"`
	Briefing string         `toml:"briefing"`
	Dogfight rules.Mode     `toml:"dogfight"`
	Rules    map[string]int `toml:"rules,omitempty"`
	Board    struct {
		Map string `toml:"map,multiline"`
	} `toml:"board"`
	Sides      []side      `toml:"side"`
	Objectives []objective `toml:"objective,omitempty"`
}

type side struct {
	ID      string            `toml:"id"`
	Name    string            `toml:"name"`
	Faction string            `toml:"faction"`
	Team    string            `toml:"team"`
	Decoys  []place           `toml:"decoys,omitempty"`
	Ships   []ship            `toml:"ship,omitempty"`
	Pilots  []maps.FleetPilot `toml:"pilot,omitempty"`

	given []string // the names of its fixtures
}

type ship struct {
	maps.FleetShip
	At     place      `toml:"at"`
	Facing hex.Facing `toml:"facing"`
	Hidden bool       `toml:"hidden,omitempty"`
}

type objective struct {
	Side           string     `toml:"side"`
	Kind           rules.Goal `toml:"kind"`
	Ships          []string   `toml:"ships,omitempty"`
	Area           []place    `toml:"area,omitempty"`
	Points         int        `toml:"points,omitempty"`
	PointsPerRound int        `toml:"points-per-round,omitempty"`
	Text           string     `toml:"text,omitempty"`
}

type place [2]int

func placeOf(h hex.Hex) place {
	column, row := h.Offset()
	return place{column, row}
}

func corners(a hex.Area) []place { return []place{placeOf(a[0]), placeOf(a[1])} }

// sideFor returns a seat's side with no forces yet, named unlike those before it, and its fleet as it is admitted to the designs.
func (p *Plan) sideFor(seat int, before []side, designs *maps.Designs) (side, maps.Fleet) {
	id := fmt.Sprintf("seat-%d", seat+1)
	fleet := designs.Admit(&p.Seats[seat].Fleet)
	taken := func(name string) bool {
		return slices.ContainsFunc(before, func(o side) bool { return norm.NFC.String(o.Name) == norm.NFC.String(name) })
	}
	return side{ID: id, Name: distinct(cmp.Or(fleet.Name, id), taken), Faction: fleet.Faction, Team: fmt.Sprint(p.campOf(seat) + 1)}, fleet
}

func (s *battleFile) addSeat(seat int) error {
	written, fleet := s.plan.sideFor(seat, s.Sides, &s.designs)
	if len(fleet.Ships) == 0 || len(fleet.Ships) > maps.MostFleetShips {
		return fmt.Errorf("the fleet of seat %d needs from 1 to %d ships", seat+1, maps.MostFleetShips)
	}
	posts, err := s.plan.posts(seat)
	if err != nil {
		return err
	}
	for i, member := range fleet.Ships {
		written.Ships = append(written.Ships, s.ship(member, posts[i]))
	}
	for _, f := range s.plan.fixtures(s.ground, seat) {
		given := s.ship(f.FleetShip, f.Post)
		written.Ships, written.given = append(written.Ships, given), append(written.given, given.Name)
	}
	s.Sides = append(s.Sides, written)
	return nil
}

func (s *battleFile) ship(member maps.FleetShip, post Post) ship {
	member.Name = distinct(member.Name, s.named.Has)
	s.named.Ships = append(s.named.Ships, member)
	return ship{FleetShip: member, At: placeOf(post.At), Facing: post.Facing}
}

func (s *battleFile) addObjective(seat int, o objective) {
	o.Side = s.Sides[seat].ID
	s.Objectives = append(s.Objectives, o)
}

// flagship returns the name of the side's flagship, or failing that of its first ship.
func (s *side) flagship() string {
	return s.Ships[max(slices.IndexFunc(s.Ships, func(s ship) bool { return s.Flagship }), 0)].Name
}

// vacant returns the places of the posts that none of the side's ships has.
func (s *side) vacant(posts []Post) []place {
	var free []place
	for _, post := range posts {
		if at := placeOf(post.At); !slices.ContainsFunc(s.Ships, func(s ship) bool { return s.At == at }) {
			free = append(free, at)
		}
	}
	return free
}
