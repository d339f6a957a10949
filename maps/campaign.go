package maps

import (
	"errors"
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// The limits of a campaign's fleets.
const (
	MaxCampaignFleets = 2
	MaxCampaignShips  = 12
	MaxWealth         = 90
	MaxRefits         = 2 // of one ship
)

// Campaign is a checked campaign file. It is shared, and must not be changed.
type Campaign struct {
	ID       string // of a built-in campaign
	Name     string
	Briefing string
	Fleets   []CampaignFleet
	Missions []*Mission
	First    []*Mission
	Patrol   *Patrol // in place of Missions

	Interludes []*Interlude
	Opening    []*Interlude // those that come before First
	Characters []Character
	Flags      []string   // every flag that it sets or reads
	Start      FlagChange // of those that do not begin at 0
	Endings    []string   // where runs are meant to end: an interlude's id, or a mission's and a result, "den/won"

	Craft                      []rules.Craft
	HullsForSale, CraftForSale []string
	SquadronCost               int

	// A campaign that was saved by release 0.1.0 has none of these.
	Refits, Traits []Perk
	Difficulties   []Difficulty
	Defeat         *Defeat

	// Source and Figures are the texts of the campaign and the catalogue, for [RereadCampaign].
	Source, Figures string
	Files           map[string]string // the texts of its missions' scenario files, by name
	Warnings        Problems

	catalogue *catalogue
	designs   map[[2]string]*Design // by hull and faction
	spellings map[string]string     // of its flags, as each is first written
	given     []string              // the names of the ships and officers that it gives
	own       string                // its designs, as a scenario writes them
	portable  string                // those and its packs', as a fleet holds them
	yards     map[string][]string   // the hulls for sale, by faction
	factions  func() []Faction
}

// CampaignFleet is a player's fleet as a campaign begins.
type CampaignFleet struct {
	ID, Name        string
	Faction         string // "" if the player chooses
	Credits, Wealth int
	Relief          string // a hull, or ""
	Ships           []CampaignShip
}

// CampaignShip is a ship as a campaign gives it to a fleet, or a fleet takes it into a battle.
type CampaignShip struct {
	Name, Hull string
	Faction    string // "" for its fleet's
	Crew       rules.Quality
	Wardens    bool
	Warhead    rules.Warhead

	Damage, SalvosSpent, TorpedoesSpent int

	Squadrons []CampaignSquadron // nil for its hull's own
	Officers  []rules.Officer

	Missions int      // that its crew has served
	Perks    []string // its refits, and in a battle its officers' traits too
	Given    string   // in a battle, the name under which the campaign gave it, or ""
}

// CampaignSquadron is a squadron of a craft type.
type CampaignSquadron struct {
	Craft string
	Weak  bool
}

// Design is a hull as a faction builds it.
type Design struct {
	rules.Hull
	Squadrons []CampaignSquadron
}

// Mission is a battle that waits for the players' fleets.
type Mission struct {
	ID, Name, Briefing string
	Duel               bool
	Posting            string    // how dangerous a generated mission is, in a word
	Stations           []Station // by fleet
	Uses               []rules.CraftRole
	Tasks              []Task
	Won, Lost, Drawn   Outcome
	If                 Requirement // for it to be offered
	Events             []string    // the ids of those of its events that have one, as they are written

	changes []FlagChange   // that its events may make
	flags   map[string]int // as its scenario file starts those that nothing else sets
	battle  string         // the text of a scenario that lacks only the fleets' ships or pilots
}

// Station is where a fleet joins a battle.
type Station struct {
	Side  rules.SideID
	Most  int    // ships, or in a duel pilots
	Craft string // lent for a duel

	posts []post // Most of them, in the order in which they are taken
}

type post struct {
	at     hex.Hex
	facing hex.Facing
	hidden bool
}

// Task is what a victory achieves.
type Task struct {
	Kind   TaskKind
	Text   string
	Points int
}

// TaskKind says what sort of objective a task is.
type TaskKind uint8

// The kinds of task.
const (
	TaskMilitary TaskKind = iota
	TaskTrade
	TaskSurvey
)

// String returns the name that files use for k, or "" if there is no such kind.
func (k TaskKind) String() string {
	if k > TaskSurvey {
		return ""
	}
	return [...]string{"military", "trade", "survey"}[k]
}

// Outcome is what follows one result of a mission.
type Outcome struct {
	Text            string
	Speaker         string // a character's id, or ""
	Change          FlagChange
	Interludes      []*Interlude // before the port
	Next            []*Mission
	Credits, Wealth int
	NoYard          bool
	Ships           []CampaignShip
}

// Final reports whether the outcome ends its campaign, at once or in an interlude.
func (o *Outcome) Final() bool {
	return o.Next == nil && !slices.ContainsFunc(o.Interludes, func(in *Interlude) bool {
		return in.Ending == GoesOn && (in.Next != nil || in.Interludes != nil || in.Choices != nil)
	})
}

// MissionNamed returns the mission with an id, however that is typed. With "" it is the first.
func (c *Campaign) MissionNamed(id string) (*Mission, error) {
	var ids []string
	for _, m := range slices.Concat(c.First, c.Missions) {
		if id == "" || m.ID == document.Fold(id) {
			return m, nil
		}
		ids = append(ids, m.ID)
	}
	if ids == nil {
		return nil, errors.New("a patrol makes its missions up, so they have no ids")
	}
	return nil, document.Unknown("mission", id, ids[len(c.First):])
}

// Patrol describes an endless run of generated missions.
type Patrol struct {
	Enemies  []string // factions; nil for all but the first fleet's
	Strength int      // a percentage of the fleets' worth
	Rivals   bool
}

// Design returns a hull as a faction builds it, or nil if the campaign lacks either.
func (c *Campaign) Design(hull, faction string) *Design { return c.designs[[2]string{hull, faction}] }

// CraftType returns the craft type with an id, or nil.
func (c *Campaign) CraftType(id string) *rules.Craft {
	for i := range c.Craft {
		if c.Craft[i].ID == id {
			return &c.Craft[i]
		}
	}
	return nil
}
