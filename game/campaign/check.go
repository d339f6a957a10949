package campaign

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/maps"
	"voidwake/rules"
)

// check joins a campaign's parts to its plan, and says why they cannot be a campaign of it.
func (c *Campaign) check() error {
	if _, err := ai.New(c.Opponent); err != nil {
		return err
	}
	if err := c.checkDifficulty(); err != nil {
		return err
	}
	switch {
	case len(c.Fleets) != len(c.Plan.Fleets) || slices.Contains(c.Fleets, nil):
		return errors.New("its fleets are not the campaign's")
	case c.Enemy != "" && c.Plan.FactionByID(c.Enemy) == nil:
		return fmt.Errorf("there is no faction %q", c.Enemy)
	case slices.ContainsFunc(c.Next, func(id string) bool { return c.mission(id) == nil }):
		return errors.New("it offers a mission that the campaign lacks")
	case slices.ContainsFunc(c.Due, func(id string) bool { return c.Plan.Interlude(id) == nil }), len(c.Due) > 0 && (c.battle != nil || c.Ending != ""),
		slices.ContainsFunc(c.Decisions, func(d Decision) bool { return !d.fits(c.Plan) }):
		return errors.New("its interludes are not the campaign's")
	case c.Ending == "" && len(c.Due) == 0 && (c.Chosen < 0 || c.Chosen >= c.Offers()):
		return errors.New("it has not ended, and has no mission")
	}
	for _, f := range c.Fleets {
		f.campaign = c
		if err := f.check(); err != nil {
			return fmt.Errorf("%s: %w", f.Name, err)
		}
	}
	if c.battle != nil {
		return c.checkBattle()
	}
	return nil
}

func (c *Campaign) checkDifficulty() error {
	if c.Level == "" || c.Level == c.Difficulty().ID {
		return nil
	}
	var ids []string
	for _, d := range c.Plan.Difficulties {
		ids = append(ids, d.ID)
	}
	return fmt.Errorf("there is no difficulty %q; choose from %s", c.Level, strings.Join(ids, ", "))
}

func (f *Fleet) check() error {
	c := f.campaign
	if _, err := ai.Seats([]string{f.Player}, 1, game.Human); err != nil {
		return err
	}
	if f.Credits < 0 || !within(f.Wealth, 1, maps.MaxWealth) || len(f.Ships) > maps.MaxCampaignShips || c.Plan.FactionByID(f.Faction) == nil {
		return errors.New("its figures are out of range")
	}
	for i := range f.Ships {
		s := &f.Ships[i]
		if s.design = c.Plan.Design(s.Hull, s.Faction); s.design == nil || !f.sound(s) {
			return fmt.Errorf("%s is no ship that it could have", s.Name)
		}
	}
	for i := range f.Squadrons {
		if q := &f.Squadrons[i]; f.Type(q) == nil || !within(q.Left, 1, f.Type(q).Size) || q.Ship != Ashore && f.Ship(q.Ship) == nil {
			return fmt.Errorf("squadron %d is none that it could have", q.ID)
		}
	}
	switch {
	case (c.Unread || c.Ending != "" && len(c.Decisions) == 0) && (f.Report == nil || len(c.Record) == 0):
		return errors.New("it has no report to read")
	case c.battle == nil && c.Ending == "" && len(c.Due) == 0 && !f.canSail():
		return errors.New("it cannot sail")
	}
	return nil
}

func (f *Fleet) sound(s *Ship) bool {
	d := s.design
	return within(s.Damage, 0, d.DamagePoints-1) && within(s.SalvosSpent, 0, d.Salvos()) && within(s.TorpedoesSpent, 0, d.BomberTorpedoes()) &&
		len(s.Officers) <= rules.MaxOfficers && f.FreeBerths(s) >= 0 && f.Ship(s.ID) == s && (s.Crew != nil || !s.Sailed) &&
		len(s.Refits) <= maps.MaxRefits && !slices.Contains(f.perks(s), nil)
}

func within(n, least, most int) bool { return least <= n && n <= most }

// checkBattle makes sure that the battle is one that [Campaign.Settle] can bring the fleets home from.
func (c *Campaign) checkBattle() error {
	errOther := errors.New("its battle is not that of its fleets")
	setup := &c.battle.Scenario.Setup
	if c.Ending != "" || c.underWay().Duel != (setup.Duel != nil) {
		return errOther
	}
	for i, f := range c.Fleets {
		station, sailed := c.underWay().Stations[i], f.sailed()
		ships := slices.DeleteFunc(slices.Clone(setup.Ships), func(s rules.ShipSpec) bool { return s.Side != station.Side })
		pilots := slices.DeleteFunc(slices.Clone(setup.Pilots), func(p rules.PilotSpec) bool { return p.Side != station.Side })
		switch {
		case len(sailed) == 0, setup.Duel != nil && len(pilots) < station.Most:
			return errOther
		case setup.Duel == nil && !slices.EqualFunc(ships[max(len(ships)-len(sailed), 0):], sailed, func(spec rules.ShipSpec, s *Ship) bool {
			return f.flies(s, setup, spec.Squadrons) && len(spec.Officers) == len(s.Officers)
		}):
			return errOther
		}
	}
	return nil
}

// flies reports whether a ship's squadrons are those that a battle gave it, in any order.
func (f *Fleet) flies(s *Ship, setup *rules.Setup, specs []rules.SquadronSpec) bool {
	roster := f.Aboard(s.ID)
	for _, spec := range specs {
		i := slices.IndexFunc(roster, func(q *Squadron) bool { return q.Craft == setup.Craft[spec.Craft].ID && f.Weak(q) == spec.Weak })
		if i < 0 {
			return false
		}
		roster = slices.Delete(roster, i, i+1)
	}
	return len(roster) == 0
}
