package maps

import (
	_ "embed"
	"errors"
	"sync"

	"voidwake/maps/internal/document"
	"voidwake/rules"
	"voidwake/rules/dice"
)

//go:embed catalogue.toml
var catalogueSource string

var standardCatalogue = sync.OnceValue(func() *catalogue { return must(readCatalogue(catalogueSource)) })

// catalogue is the standard figures. Every save holds a copy of its text.
type catalogue struct {
	source string

	Format         number                      `key:"format" required:"" range:"1..1"`
	SquadronCost   number                      `key:"squadron-cost" required:"" range:"0..999"`
	NormaliseNames flag                        `key:"normalise-names"`
	Weapons        document.Table[weaponFile]  `key:"weapon" required:""`
	Factions       document.Table[factionFile] `key:"faction" required:""`
	Hulls          document.Table[hullFile]    `key:"hull" required:""`
	Craft          document.Table[craftFile]   `key:"craft" required:""`

	Defeat       document.Value[defeatFile]     `key:"defeat"`
	Difficulties document.Table[difficultyFile] `key:"difficulty"`
	Refits       document.Table[perkFile]       `key:"refit"`
	Traits       document.Table[perkFile]       `key:"trait"`
}

type weaponFile struct {
	Name          text   `key:"name" required:""`
	Range         number `key:"range" required:"" range:"1..20"`
	Dice          number `key:"d6" required:"" range:"1..10"`
	Bonus         number `key:"bonus" range:"0..99"`
	IgnoresArmour flag   `key:"ignores-armour"`
}

// factionFile is a faction, and what it does to each standard hull of class 2 and up.
type factionFile struct {
	Name       text   `key:"name" required:""`
	Leadership number `key:"leadership" required:"" range:"2..10"`
	Squadrons  names  `key:"squadrons" required:""` // for each point of bay Strength

	CostPercent   number                        `key:"cost-percent" default:"100" range:"50..200"`
	DamagePercent number                        `key:"damage-percent" default:"100" range:"50..200"`
	ShieldPercent number                        `key:"shield-percent" default:"100" range:"0..200"`
	Speed         number                        `key:"speed" range:"0..2"`
	ForeArmour    number                        `key:"fore-armour" range:"0..9"`
	Tubes         number                        `key:"tubes" range:"0..9"`
	Parties       number                        `key:"parties" range:"0..9"`
	RamPerClass   number                        `key:"ram-bonus-per-class" range:"0..9"`
	RegrowthPer   number                        `key:"damage-points-per-regrowth" range:"1..999"`
	DorsalWeapon  text                          `key:"dorsal-weapon"` // in place of dorsal cannon
	Ability       document.Value[rules.Ability] `key:"ability"`
}

// catalogueFor returns the catalogue that a save holds with a text, unless either is too long to read.
func catalogueFor(source, figures string) (*catalogue, error) {
	switch {
	case max(len(source), len(figures)) > mostStoredBytes:
		return nil, errors.New("its text is over the limit of 4 MiB")
	case figures == catalogueSource:
		return standardCatalogue(), nil
	}
	return readCatalogue(figures)
}

func readCatalogue(source string) (*catalogue, error) {
	c, report := &catalogue{source: source}, document.Reading{Stored: true}.Report(source)
	if !document.Decode(report, formatVersion, c) || report.Failed() {
		return nil, problemsIn("the catalogue", report)
	}
	return c, nil
}

// stored returns the reading of a text that a save keeps with these figures.
func (c *catalogue) stored() document.Reading {
	return document.Reading{Stored: true, AccentsAsWritten: !c.NormaliseNames.V}
}

const usualWeapon = "cannon"

func (c *catalogue) weapon(id string) *rules.Weapon {
	w := c.Weapons.Find(id)
	if w == nil {
		return nil
	}
	return &rules.Weapon{
		ID: id, Name: w.Name.V, Range: w.Range.V,
		Dice: dice.D(w.Dice.V, 6), Bonus: w.Bonus.V, IgnoresArmour: w.IgnoresArmour.V,
	}
}

// refit gives a standard hull a faction's traits.
func (c *catalogue) refit(h *rules.Hull, f *factionFile) {
	if h.Class == 1 {
		return
	}
	percent := func(n int, p number) int { return (n*p.V + 50) / 100 }
	h.Cost = percent(h.Cost, f.CostPercent)
	h.DamagePoints = percent(h.DamagePoints, f.DamagePercent)
	h.Shields = percent(h.Shields, f.ShieldPercent)
	h.Parties = min(h.Parties+f.Parties.V, rules.MaxParties)
	h.Ability = f.Ability.V
	if f.RegrowthPer.Set {
		h.Regrowth = max(h.DamagePoints/f.RegrowthPer.V, 1)
	}
	if h.Tubes > 0 {
		h.Tubes += f.Tubes.V
	}
	if !h.Station() {
		h.Speed = min(h.Speed+f.Speed.V, rules.MaxShipSpeed)
		h.Armour.Fore += f.ForeArmour.V
		h.RamBonus = h.Class * f.RamPerClass.V
	}
	dorsal := c.weapon(f.DorsalWeapon.V)
	for i, b := range h.Batteries {
		if dorsal != nil && b.Mount == rules.MountDorsal && b.Weapon.ID == usualWeapon {
			h.Batteries[i].Weapon = dorsal
		}
	}
}
