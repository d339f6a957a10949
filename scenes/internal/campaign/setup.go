package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"voidwake/game/ai"
	"voidwake/game/campaign"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/ui"
)

// setup is what players choose before a new campaign.
type setup struct {
	factions [maps.MaxCampaignFleets]int
	opponent int
	level    string // the id of a difficulty
	mode     int    // one more than a mode, or 0 for each mission's own
	seed     string
}

func newSetup() setup {
	return setup{level: "normal", factions: [...]int{0, 1}, opponent: slices.Index(ai.Names(), ai.Default), seed: strconv.FormatUint(choose.FreshSeed(), 10)}
}

func (s *setup) options() campaign.Options {
	o := campaign.Options{Opponent: ai.Names()[s.opponent], Difficulty: s.level}
	o.Seed, _ = strconv.ParseUint(s.seed, 10, 64)
	for _, faction := range s.factions {
		o.Factions = append(o.Factions, maps.Factions()[faction].ID)
	}
	if s.mode > 0 {
		o.Mode = &maps.Modes()[s.mode-1]
	}
	return o
}

func (s *setup) describe(f *ui.Frame, r *ui.Rect, plan *maps.Campaign) {
	f.Name(r.CutTop(34), plan.Name, ui.Heading, ui.Ink, ui.Left)
	f.Paragraph(r, plan.Briefing, ui.Body, ui.Ink)
	r.CutTop(12)
	bottom := r.Y
	for i, column := range r.Columns(len(plan.Fleets), 24) {
		s.fleet(f, &column, plan, i)
		bottom = max(bottom, column.Y)
	}
	r.CutTop(bottom - r.Y + 12)

	setting := func(label string) ui.Rect {
		room := r.CutTop(34)
		r.CutTop(8)
		f.Text(room.CutLeft(100), label, ui.Body, ui.Dim)
		return room
	}
	s.difficulty(f, setting("Difficulty"), plan.Difficulties)
	if plan.Patrol == nil || !plan.Patrol.Rivals {
		var opponents []string
		for _, name := range ai.Names() {
			opponents = append(opponents, words.Sentence(name))
		}
		s.opponent = f.Choice(setting("Enemy"), opponents, s.opponent)
	}
	modes := []string{"Each mission's own"}
	for _, mode := range maps.Modes() {
		modes = append(modes, words.Mode(mode))
	}
	s.mode = f.Choice(setting("Dogfights"), modes, s.mode)
	room := setting("Seed")
	f.Digits(room.CutLeft(200), &s.seed, 18)
	f.Text(room.Inset(12, 0), "The same seed rolls the same dice.", ui.Small, ui.Dim)
}

func (s *setup) difficulty(f *ui.Frame, r ui.Rect, levels []maps.Difficulty) {
	var names []string
	for _, d := range levels {
		names = append(names, words.Sentence(d.ID))
	}
	d := levels[f.Choice(r.CutLeft(300), names, slices.IndexFunc(levels, func(d maps.Difficulty) bool { return d.ID == s.level }))]
	effect := "Enemy crews and mission pay are as written."
	if s.level = d.ID; d.EnemyRating != 0 {
		effect = fmt.Sprintf("Enemy crews have %s to their ratings, and missions pay %d%%.", words.Signed(d.EnemyRating), d.PayPercent)
	}
	f.Text(r.Inset(12, 0), effect, ui.Small, ui.Dim)
}

func (s *setup) fleet(f *ui.Frame, r *ui.Rect, plan *maps.Campaign, i int) {
	const abreast = 3
	fleet, side := &plan.Fleets[i], sideOf(i)
	title := r.CutTop(30)
	art.Emblem(f, side, title.CutLeft(14).Centre(), 14)
	title.CutLeft(8)
	f.Pair(title, fleet.Name, words.Count(fleet.Credits, "credit"), ui.Strong, ui.SideColour(side), ui.Gold)
	faction := cmp.Or(fleet.Faction, maps.Factions()[s.factions[i]].ID)
	for ships := range slices.Chunk(fleet.Ships, abreast) {
		cells := r.CutTop(124).Columns(abreast, gap)
		r.CutTop(gap)
		for n, ship := range ships {
			builder := cmp.Or(ship.Faction, faction)
			hull, cell := &plan.Design(ship.Hull, builder).Hull, cells[n].Inset(6, 6)
			f.Box(cells[n], 6, ui.Raised, ui.Edge)
			f.Name(cell.CutBottom(16), hull.Name, ui.Small, ui.Dim, ui.Centre)
			f.Name(cell.CutBottom(20), ship.Name, ui.Strong, ui.Ink, ui.Centre)
			art.Portrait(f, art.HullLook(hull, builder, side), ui.Around(cell.Centre(), min(cell.W-10, 150), 66))
		}
	}
	if fleet.Faction == "" {
		var names []string
		for _, faction := range maps.Factions() {
			names = append(names, faction.Name)
		}
		s.factions[i] = f.Choice(r.CutTop(34), names, s.factions[i])
	}
}
