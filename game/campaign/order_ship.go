package campaign

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"voidwake/maps"
	"voidwake/rules"
)

// Repair restores some of a ship's damage points.
type Repair struct {
	Ship   ShipID
	Points int
}

func (o Repair) terms(f *Fleet) Quote {
	return f.forShip(o.Ship, func(s *Ship) Quote {
		return Quote{Price: o.Points * repairPrice}.
			unless(s.Damage == 0, errors.New("it is undamaged")).
			unless(f.campaign.NoYard, errNoYard).
			unless(o.Points < 1 || o.Points > s.Damage, errors.New("that is not damage that it has"))
	})
}

func (o Repair) carryOut(f *Fleet) { f.Ship(o.Ship).Damage -= o.Points }

// Rearm fills a ship's tubes, its magazine and its stock for torpedo bombers.
type Rearm struct{ Ship ShipID }

func (o Rearm) terms(f *Fleet) Quote {
	return f.forShip(o.Ship, func(s *Ship) Quote {
		torpedoes := s.SalvosSpent*f.Figures(s).Tubes + s.TorpedoesSpent
		return Quote{Price: torpedoes * torpedoPrice}.unless(torpedoes == 0, errors.New("it lacks no torpedoes"))
	})
}

func (o Rearm) carryOut(f *Fleet) {
	s := f.Ship(o.Ship)
	s.SalvosSpent, s.TorpedoesSpent = 0, 0
}

// Refit changes what a ship's tubes fire.
type Refit struct {
	Ship    ShipID
	Warhead rules.Warhead
}

func (o Refit) terms(f *Fleet) Quote {
	return f.forShip(o.Ship, func(s *Ship) Quote {
		return Quote{Price: warheadPrice}.
			unless(o.Warhead.String() == "", errUnknown).
			unless(s.Design().Tubes == 0, errors.New("it has no torpedo tubes")).
			unless(s.Warhead == o.Warhead, errors.New("it has those warheads already"))
	})
}

func (o Refit) carryOut(f *Fleet) { f.Ship(o.Ship).Warhead = o.Warhead }

// BuyHull buys a ship of the fleet's faction, with its usual squadrons and no crew.
type BuyHull struct{ Hull string }

func (o BuyHull) terms(f *Fleet) Quote {
	plan := f.campaign.Plan
	if !slices.Contains(plan.HullsFor(f.Faction), o.Hull) {
		return refused(errUnknown)
	}
	return Quote{Price: hullPrice(plan, plan.Design(o.Hull, f.Faction)), Test: f.test(Acquisition, "hull "+o.Hull)}.
		unless(f.campaign.NoYard, errNoYard).
		unless(len(f.Ships) == maps.MaxCampaignShips, fmt.Errorf("a fleet has at most %d ships", maps.MaxCampaignShips))
}

func (o BuyHull) carryOut(f *Fleet) { f.commission(maps.CampaignShip{Hull: o.Hull}, false) }

// Sell sells a ship. Its crew and squadrons go ashore, and its officers to other ships.
type Sell struct{ Ship ShipID }

func (o Sell) terms(f *Fleet) Quote {
	return f.forShip(o.Ship, func(s *Ship) Quote {
		return Quote{Price: -scrapPrice(&s.Design().Hull, s.DamagePoints())}.unless(f.campaign.NoYard, errNoYard)
	})
}

func (o Sell) carryOut(f *Fleet) {
	f.lose(f.Ship(o.Ship), maps.FateWithdrawn)
	f.strikeOff(o.Ship)
}

// Moor keeps a ship in port, unpaid, or lets it sail again.
type Moor struct {
	Ship  ShipID
	Stays bool
}

func (o Moor) terms(f *Fleet) Quote { return f.forShip(o.Ship, func(*Ship) Quote { return Quote{} }) }

func (o Moor) carryOut(f *Fleet) { f.Ship(o.Ship).Moored = o.Stays }

// Hoist puts a ship at the head of the roster, where it is the flagship and is paid first.
type Hoist struct{ Ship ShipID }

func (o Hoist) terms(f *Fleet) Quote {
	return f.forShip(o.Ship, func(s *Ship) Quote {
		return Quote{}.unless(s == &f.Ships[0], errors.New("it heads the roster already"))
	})
}

func (o Hoist) carryOut(f *Fleet) {
	flagship := *f.Ship(o.Ship)
	f.Ships = slices.Insert(slices.DeleteFunc(f.Ships, func(s Ship) bool { return s.ID == o.Ship }), 0, flagship)
}

// Rename gives a ship a name of at most [LongestName] letters.
type Rename struct {
	Ship ShipID
	Name string
}

// LongestName is the most letters in a name that a player gives.
const LongestName = 40

func (o Rename) terms(f *Fleet) Quote {
	return f.forShip(o.Ship, func(s *Ship) Quote {
		name := strings.TrimSpace(o.Name)
		return Quote{}.
			unless(name == "" || utf8.RuneCountInString(name) > LongestName, fmt.Errorf("a name has from 1 to %d letters", LongestName)).
			unless(!utf8.ValidString(name) || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsPrint(r) }), errors.New("a name has only letters that print")).
			unless(maps.UnusedName(name, f.namesTaken(s)) != name, errors.New("another ship has that name"))
	})
}

func (o Rename) carryOut(f *Fleet) { f.Ship(o.Ship).Name = strings.TrimSpace(o.Name) }
