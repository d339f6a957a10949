// Package campaign carries fleets from battle to battle. In port a [Fleet] takes orders;
// [Campaign.Sail] starts a mission's battle, and [Campaign.Settle] brings the fleets home from it.
package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/stamp"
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
	Fleets   []*Fleet    `json:"fleets"`
	Record   []Entry     `json:"record"`
	Next     []string    `json:"next,omitempty"` // the ids of the missions on offer, unless it is a patrol
	NoYard   bool        `json:"no-yard,omitempty"`
	Chosen   int         `json:"chosen"`           // the offer whose battle is being fought
	Unread   bool        `json:"unread,omitempty"` // the fleets' reports
	Ending   Result      `json:"ending,omitempty"`

	battle *game.Match
	stamp  stamp.Stamp // of its save, when it last read or wrote that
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
	Reporting              // [Campaign.Dismiss]
	Over
)

// errNotNow refuses a step that does not belong to the campaign's stage.
var errNotNow = errors.New("that cannot be done now")

// Options are what players choose before a campaign. Any may be left out.
type Options struct {
	Seed     uint64
	Players  []string // by fleet: [game.Human], the default, or a computer player
	Factions []string // by fleet, where the campaign leaves the choice open
	Opponent string   // the computer player of every other side
	Mode     *rules.Mode
}

// New starts a campaign, in its first port.
func New(plan *maps.Campaign, o Options) (*Campaign, error) {
	c := &Campaign{Plan: plan, Seed: o.Seed, Opponent: cmp.Or(o.Opponent, ai.Default), Mode: o.Mode, Next: idsOf(plan.First)}
	players, err := ai.Seats(o.Players, len(plan.Fleets), game.Human)
	if err != nil {
		return nil, err
	}
	factions := append(slices.Clone(o.Factions), make([]string, len(plan.Fleets))...)
	for i, start := range plan.Fleets {
		f := &Fleet{
			campaign: c, Player: players[i], Name: start.Name, Credits: start.Credits, Wealth: start.Wealth,
			Faction: cmp.Or(start.Faction, factions[i], maps.Factions()[i].ID),
		}
		if plan.Design(start.Ships[0].Hull, f.Faction) == nil {
			return nil, fmt.Errorf("there is no faction %q", f.Faction)
		}
		c.Fleets = append(c.Fleets, f)
		for _, ship := range start.Ships {
			f.commission(ship, true)
		}
		f.makePort()
	}
	return c, c.check()
}

func idsOf(missions []*maps.Mission) []string {
	var ids []string
	for _, m := range missions {
		ids = append(ids, m.ID)
	}
	return ids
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
	case c.Unread:
		return Reporting
	case c.Ending != "":
		return Over
	}
	return InPort
}

// Battle returns the battle that is being fought, or nil.
func (c *Campaign) Battle() *game.Match { return c.battle }

// Dismiss puts the after-action reports away.
func (c *Campaign) Dismiss() { c.Unread = false }

// seedFor returns a seed that depends only on the campaign, the missions so far and a purpose. So
// no reload, and no order of doing things, can change a roll.
func (c *Campaign) seedFor(purpose string) uint64 {
	hash := fnv.New64a()
	fmt.Fprintf(hash, "%d/%d/%s", c.Seed, len(c.Record), purpose)
	return hash.Sum64()
}

func (c *Campaign) roll(sides int, purpose string) int {
	d := game.NewDice(c.seedFor(purpose))
	return d.Throw(dice.D(1, sides))
}
