package remote

import (
	"fmt"
	"slices"
	"strings"

	"voidwake/game/skirmish"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/rules/house"
)

// Skirmish is a [skirmish.Plan] as it travels.
type Skirmish struct {
	Seed    uint64         `json:"seed,string"` // of the map, and not of the dice
	Points  int            `json:"points"`
	Mission string         `json:"mission,omitzero"`
	Rules   map[string]int `json:"rules,omitempty"` // house rules
	Duel    *Duel          `json:"duel,omitzero"`
	Seats   []SkirmishSeat `json:"seats"`
}

// Duel is a [skirmish.Duel] as it travels.
type Duel struct {
	Range    rules.Band  `json:"range"`
	Terrain  rules.Going `json:"terrain"`
	Ambusher int         `json:"ambusher,omitzero"`
	Target   string      `json:"target,omitzero"`
}

// SkirmishSeat is a side of a [Skirmish]. A person whose seat has no fleet brings one.
type SkirmishSeat struct {
	Team int `json:"team"`
	Force
}

// Force is the body of POST /v1/games/{id}/fleet.
type Force struct {
	Fleet string `json:"fleet,omitzero"` // a fleet file's text
	Posts []Post `json:"posts,omitzero"` // by ship; without them, the usual formation
}

// Post is where a ship starts.
type Post struct {
	At     [2]int     `json:"at"` // column and row
	Facing hex.Facing `json:"facing"`
}

// SkirmishOf returns a plan's terms, with no fleets. Its mode goes in [NewGame].
func SkirmishOf(p *skirmish.Plan) *Skirmish {
	s := &Skirmish{Seed: p.Seed, Points: p.Points, Mission: strings.ToLower(p.Mission.String()), Rules: p.House.Table(), Duel: (*Duel)(p.Duel)}
	for _, seat := range p.Seats {
		s.Seats = append(s.Seats, SkirmishSeat{Team: seat.Team})
	}
	return s
}

// Plan is the inverse of [SkirmishOf].
func (s *Skirmish) Plan() (p skirmish.Plan, err error) {
	p = skirmish.Plan{Seed: s.Seed, Points: s.Points, Duel: (*skirmish.Duel)(s.Duel)}
	for _, seat := range s.Seats {
		p.Seats = append(p.Seats, skirmish.Seat{Team: seat.Team})
	}
	if s.Mission != "" {
		missions := skirmish.Missions()
		i := slices.IndexFunc(missions, func(m skirmish.Mission) bool { return strings.EqualFold(m.String(), s.Mission) })
		if i < 0 {
			return p, fmt.Errorf("there is no mission %.40q; choose from %v", s.Mission, missions)
		}
		p.Mission = missions[i]
	}
	p.House, err = house.FromTable(s.Rules)
	return p, err
}

// ForceOf returns a seat's fleet and posts.
func ForceOf(seat *skirmish.Seat) Force {
	f := Force{Fleet: seat.Fleet.Text()}
	for _, post := range seat.Posts {
		column, row := post.At.Offset()
		f.Posts = append(f.Posts, Post{[2]int{column, row}, post.Facing})
	}
	return f
}
