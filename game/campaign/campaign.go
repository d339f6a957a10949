// Package campaign carries fleets from battle to battle. In port a [Fleet] takes orders;
// [Campaign.Sail] starts a mission's battle, and [Campaign.Settle] brings the fleets home from it.
package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/files"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/dice"
)

// Campaign is a campaign in play. Read its fields freely, and change them only through its methods.
// It is not safe for concurrent use.
type Campaign struct {
	Plan *maps.Campaign `json:"-"`

	Seed     uint64      `json:"seed,string"`
	Opponent string      `json:"opponent"`
	Mode     *rules.Mode `json:"mode,omitempty"` // in place of each mission's own
	Level    string      `json:"difficulty,omitempty"`
	Enemy    string      `json:"enemy,omitzero"` // the one faction that a patrol meets
	Fleets   []*Fleet    `json:"fleets"`
	Record   []Entry     `json:"record"`
	Next     []string    `json:"next,omitempty"` // the ids of the missions on offer, unless it is a patrol
	NoYard   bool        `json:"no-yard,omitempty"`
	Chosen   int         `json:"chosen"`           // the offer whose battle is being fought
	Unread   bool        `json:"unread,omitempty"` // the fleets' reports
	Ending   Result      `json:"ending,omitempty"`

	Flags     map[string]int `json:"flags,omitempty"`
	Due       []string       `json:"due,omitempty"` // the ids of the interludes that come before the next port
	Decisions []Decision     `json:"decisions,omitempty"`

	battle *game.Match
	stamp  files.Stamp // of its save, when it last read or wrote that
}

// Entry is a mission that has been fought, and how it went for the first fleet.
type Entry struct {
	Mission string `json:"mission,omitempty"` // its id; a patrol's have none
	Name    string `json:"name"`
	Result  Result `json:"result"`
}

// Result is how a mission or a campaign came out. The zero Result is none yet.
type Result string

// The results.
const (
	Won   Result = "won"
	Lost  Result = "lost"
	Drawn Result = "drawn"
)

// Stage is what a campaign is waiting for.
type Stage uint8

// The stages.
const (
	InPort    Stage = iota // orders, and [Campaign.Sail]
	InBattle               // the end of [Campaign.Battle], and [Campaign.Settle]
	Reporting              // [Campaign.Dismiss], or [Campaign.Read] and each [Campaign.Choose]
	Over
)

// errNotNow refuses a step that does not belong to the campaign's stage.
var errNotNow = errors.New("that cannot be done now")

// Options are what players choose before a campaign. Any may be left out.
type Options struct {
	Seed     uint64
	Players  []string // by fleet: [game.Human], the default, or a computer player
	Factions []string // by fleet, where the campaign leaves the choice open
	Enemy    string   // the one faction that a patrol meets, where it lists none
	Opponent string   // the computer player of every other side
	Mode     *rules.Mode

	Difficulty string // the id of one of the plan's; by default normal
}

// packs returns those whose factions were chosen. A pack's faction has the id "pack:faction".
func (o *Options) packs() (ids []string) {
	for _, faction := range append(slices.Clip(o.Factions), o.Enemy) {
		if pack, _, packed := strings.Cut(faction, ":"); packed {
			ids = append(ids, pack)
		}
	}
	return ids
}

// New starts a campaign, in its first port or at an interlude before that.
func New(plan *maps.Campaign, o Options) (*Campaign, error) {
	c, err := begun(plan, o)
	if err != nil {
		return nil, err
	}
	c.lead(c.Plan.Opening, c.Plan.First)
	if c.moveOn(); c.Ending != "" {
		return nil, errors.New("the campaign has no first mission or interlude whose condition holds")
	}
	return c, c.check()
}

// begun returns a campaign with its fleets and flags, and nothing yet to do.
func begun(plan *maps.Campaign, o Options) (*Campaign, error) {
	plan, err := plan.WithPacks(o.packs()...)
	if err != nil {
		return nil, err
	}
	c := &Campaign{Plan: plan, Seed: o.Seed, Opponent: cmp.Or(o.Opponent, ai.Default), Mode: o.Mode}
	c.Level = strings.ToLower(strings.TrimSpace(o.Difficulty))
	if err := c.checkDifficulty(); err != nil {
		return nil, err
	}
	players, err := ai.Seats(o.Players, len(plan.Fleets), game.Human)
	if err != nil {
		return nil, err
	}
	if o.Enemy != "" && plan.Patrol != nil && plan.Patrol.Enemies == nil {
		c.Enemy = o.Enemy
	}
	factions := append(slices.Clone(o.Factions), make([]string, len(plan.Fleets))...)
	for i, start := range plan.Fleets {
		f := &Fleet{
			campaign: c, Player: players[i], Name: start.Name, Credits: start.Credits, Wealth: start.Wealth,
			Faction: cmp.Or(start.Faction, factions[i], maps.Factions()[i].ID),
		}
		if known := plan.FactionByID(f.Faction); known == nil || known.ID != f.Faction {
			return nil, fmt.Errorf("there is no faction %q", f.Faction)
		}
		c.Fleets = append(c.Fleets, f)
		for _, ship := range FirstShips(plan, i, plan.FactionByID(f.Faction)) {
			ship.Given = ship.Name
			f.commission(ship, true)
		}
	}
	c.change(plan.Start)
	return c, nil
}

func (c *Campaign) mission(id string) *maps.Mission {
	if i := slices.IndexFunc(c.Plan.Missions, func(m *maps.Mission) bool { return m.ID == id }); i >= 0 {
		return c.Plan.Missions[i]
	}
	return nil
}

// Stage returns what the campaign is waiting for.
func (c *Campaign) Stage() Stage {
	switch {
	case c.battle != nil:
		return InBattle
	case c.Unread || len(c.Due) > 0:
		return Reporting
	case c.Ending != "":
		return Over
	}
	return InPort
}

// Difficulty returns how hard the campaign was made at its start.
func (c *Campaign) Difficulty() maps.Difficulty {
	for _, d := range c.Plan.Difficulties {
		if d.ID == c.Level {
			return d
		}
	}
	return maps.Difficulty{ID: "normal", PayPercent: 100}
}

// Pay returns the credits that an outcome brings at the campaign's difficulty.
func (c *Campaign) Pay(o *maps.Outcome) int { return o.Credits * c.Difficulty().PayPercent / 100 }

// Battle returns the battle that is being fought, or nil.
func (c *Campaign) Battle() *game.Match { return c.battle }

// seedFor returns a seed that depends only on the campaign, the missions so far and a purpose. So
// no reload, and no order of doing things, can change a roll.
func (c *Campaign) seedFor(purpose string) uint64 {
	return seedOf(c.Seed, len(c.Record), purpose)
}

func seedOf(seed uint64, step int, purpose string) uint64 {
	hash := fnv.New64a()
	fmt.Fprintf(hash, "%d/%d/%s", seed, step, purpose)
	return hash.Sum64()
}

func (c *Campaign) roll(sides int, purpose string) int { return throw(sides, c.seedFor(purpose)) }

func throw(sides int, seed uint64) int {
	d := game.NewDice(seed)
	return d.Throw(dice.D(1, sides))
}
