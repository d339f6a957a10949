package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"voidwake/game/ai"
	"voidwake/game/campaign"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/ui"
)

// setup is what players choose before a new campaign.
type setup struct {
	fromPacks []maps.Faction // those of the player's packs
	factions  [maps.MaxCampaignFleets]string
	enemy     string // of a patrol, or "" for any
	opponent  string
	level     string // the id of a difficulty
	mode      int    // one more than a mode, or 0 for each mission's own
	seed      choose.Seed

	show func(dialog func(*ui.Frame)) // over the page; nil closes it
}

func newSetup(show func(func(*ui.Frame))) setup {
	return setup{level: "normal", opponent: ai.Default, seed: choose.SeedOf(choose.FreshSeed()), show: show}
}

func (s *setup) readPacks() { s.fromPacks = maps.AllFactions()[len(maps.Factions()):] }

// offered returns the factions that a campaign may be played as or against.
func (s *setup) offered(plan *maps.Campaign) []maps.Faction {
	others := slices.DeleteFunc(slices.Clone(s.fromPacks), func(f maps.Faction) bool { return plan.FactionByID(f.ID) != nil })
	return slices.Concat(plan.Factions(), others)
}

// named returns the offered faction with an id, or nil.
func (s *setup) named(plan *maps.Campaign, id string) *maps.Faction {
	offered := s.offered(plan)
	if i := slices.IndexFunc(offered, func(f maps.Faction) bool { return f.ID == id }); i >= 0 {
		return &offered[i]
	}
	return nil
}

func (s *setup) faction(plan *maps.Campaign, fleet int) *maps.Faction {
	return cmp.Or(s.named(plan, cmp.Or(plan.Fleets[fleet].Faction, s.factions[fleet])), &maps.Factions()[fleet])
}

func meetsAnyone(plan *maps.Campaign) bool {
	return plan.Patrol != nil && !plan.Patrol.Rivals && plan.Patrol.Enemies == nil
}

// pick opens a dialog that sets a faction's id.
func (s *setup) pick(plan *maps.Campaign, d choose.Factions, id *string) {
	d.Among, d.Close = s.offered(plan), func() { s.show(nil) }
	d.Take = func(picked *maps.Faction) { *id = cmp.Or(picked, new(maps.Faction)).ID }
	s.show(d.Describe)
}

func (s *setup) options(plan *maps.Campaign) campaign.Options {
	o := campaign.Options{Opponent: s.opponent, Difficulty: s.level, Seed: s.seed.Value()}
	for i := range plan.Fleets {
		o.Factions = append(o.Factions, s.faction(plan, i).ID)
	}
	if meetsAnyone(plan) && s.named(plan, s.enemy) != nil {
		o.Enemy = s.enemy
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
		s.opponent = ui.Pick(f, setting("Enemy"), ai.Names(), s.opponent, words.Sentence)
	}
	if meetsAnyone(plan) {
		s.enemyButton(f, new(setting("Against")).CutLeft(300), plan)
	}
	modes := []string{"Each mission's own"}
	for _, mode := range maps.Modes() {
		modes = append(modes, words.Mode(mode))
	}
	s.mode = f.Choice(setting("Dogfights"), modes, s.mode)
	s.seed.Row(f, setting("Seed"))
}

func (s *setup) enemyButton(f *ui.Frame, r ui.Rect, plan *maps.Campaign) {
	const anyone = "Every other faction"
	enemy := cmp.Or(s.named(plan, s.enemy), &maps.Faction{Name: anyone})
	if f.Button(r, ui.Button{Label: enemy.Name + "…", Named: true, Centred: true, Tip: ui.Card{Note: "Whose fleets you meet."}}) {
		s.pick(plan, choose.Factions{Title: "Whose fleets you meet", Chosen: enemy.ID, Side: 1, None: anyone}, &s.enemy)
	}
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
	faction := s.faction(plan, i)
	for ships := range slices.Chunk(campaign.FirstShips(plan, i, faction), abreast) {
		cells := r.CutTop(124).Columns(abreast, gap)
		r.CutTop(gap)
		for n, ship := range ships {
			builder := cmp.Or(ship.Faction, faction.ID)
			hull, cell := hullOf(plan, &ship, faction), cells[n].Inset(6, 6)
			f.Box(cells[n], 6, ui.Raised, ui.Edge)
			f.Name(cell.CutBottom(16), hull.Name, ui.Small, ui.Dim, ui.Centre)
			f.Name(cell.CutBottom(20), ship.Name, ui.Strong, ui.Ink, ui.Centre)
			art.Portrait(f, art.HullLook(hull, builder, side), ui.Around(cell.Centre(), min(cell.W-10, 150), 66))
		}
	}
	if fleet.Faction == "" && f.Button(r.CutTop(46), ui.Button{Caption: "Faction", Label: faction.Name + "…", Named: true, Tip: ui.Card{Note: faction.Summary}}) {
		s.pick(plan, choose.Factions{Title: "Choose a faction", Chosen: faction.ID, Side: side}, &s.factions[i])
	}
}

// hullOf returns the hull of one of a fleet's first ships. The plan knows a pack's faction only once it is begun.
func hullOf(plan *maps.Campaign, ship *maps.CampaignShip, faction *maps.Faction) *rules.Hull {
	if design := plan.Design(ship.Hull, cmp.Or(ship.Faction, faction.ID)); design != nil {
		return &design.Hull
	}
	if i := slices.Index(faction.HullIDs, ship.Hull); i >= 0 {
		return &faction.Warships[i].Hull
	}
	return &plan.Design(ship.Hull, maps.Factions()[0].ID).Hull
}
