package maps

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// perkFile is a refit or an officer's trait in the catalogue. Its numbers add to a ship's.
type perkFile struct {
	Name         text                   `key:"name"`
	Armour       document.Value[armour] `key:"armour" range:"-9..9"`
	Speed        number                 `key:"speed" range:"-9..9"`
	Shields      number                 `key:"shields" range:"-9..9"`
	Turrets      number                 `key:"turrets" range:"-9..9"`
	Parties      number                 `key:"parties" range:"-9..9"`
	Tubes        number                 `key:"tubes" range:"0..9"`
	Detection    number                 `key:"detection" range:"0..99"`
	RamBonus     number                 `key:"ram-bonus" range:"0..99"`
	Regrowth     number                 `key:"regrowth" range:"0..9"`
	DorsalWeapon text                   `key:"dorsal-weapon"`
	CrewCommand  number                 `key:"crew-command" range:"0..50"`
	CrewPilot    number                 `key:"crew-pilot" range:"0..50"`
	CrewBS       number                 `key:"crew-bs" range:"0..50"`
	Wardens      flag                   `key:"wardens"`

	Getaway number `key:"getaway" range:"0..99"`
	Credits number `key:"credits" range:"0..999"`
	Lucky   flag   `key:"lucky"`
}

type difficultyFile struct {
	EnemyRating number `key:"enemy-rating" range:"-50..50"`
	PayPercent  number `key:"pay-percent" default:"100" range:"1..500"`
}

type defeatFile struct {
	PointsPercent number `key:"points-percent" required:"" range:"0..100"`
	Wealth        number `key:"wealth" required:"" range:"0..50"`
}

// Perk is a refit of a ship, or a trait of an officer that serves the ship that they are in.
type Perk struct {
	ID, Name string
	Effect   string // in words
	Getaway  int    // added to the ship's chance in a retreat
	Credits  int    // found after each victory
	Lucky    bool   // the officer survives being adrift or wounded

	file *perkFile
}

// Difficulty is how hard a campaign is made.
type Difficulty struct {
	ID          string
	EnemyRating int // added to the ratings of the computer's hostile crews
	PayPercent  int // of a mission's pay
}

// Defeat is what losing a mission costs, besides the retreat.
type Defeat struct {
	PointsPercent int // of what its points would earn in a victory
	Wealth        int // lost
}

// catalogueTerms gives a campaign the perks, difficulties and costs of its catalogue.
func (b *campaignBuilder) catalogueTerms() {
	c := b.catalogue
	b.out.Refits, b.out.Traits = c.perks(c.Refits), c.perks(c.Traits)
	for _, d := range c.Difficulties {
		b.out.Difficulties = append(b.out.Difficulties, Difficulty{d.ID, d.V.EnemyRating.V, d.V.PayPercent.V})
	}
	if c.Defeat.Set {
		b.out.Defeat = &Defeat{c.Defeat.V.PointsPercent.V, c.Defeat.V.Wealth.V}
	}
}

// refits reads those that a fleet's ship is given.
func (b *campaignBuilder) refits(list names) (ids []string) {
	within(b.Report, theCampaign, list.V, MaxRefits, "refits of a ship")
	for _, id := range list.V {
		switch {
		case b.catalogue.Refits.Find(id.V) == nil:
			b.Errorf(id.At, "%s", document.Unknown("refit", id.V, b.catalogue.Refits.IDs()))
		case slices.Contains(ids, b.Fold(id.V)):
			b.Errorf(id.At, "%s is listed twice", id.V)
		}
		ids = append(ids, b.Fold(id.V))
	}
	return ids
}

func (c *catalogue) perks(table document.Table[perkFile]) (perks []Perk) {
	for i := range table {
		id, f := table[i].ID, &table[i].V
		perks = append(perks, Perk{id, cmp.Or(f.Name.V, document.Titled(id)), c.effectOf(f), f.Getaway.V, f.Credits.V, f.Lucky.V, f})
	}
	return perks
}

func (c *catalogue) perk(id string) *perkFile { return cmp.Or(c.Refits.Find(id), c.Traits.Find(id)) }

// effectOf words a perk, its gains before its costs.
func (c *catalogue) effectOf(f *perkFile) string {
	type figure struct {
		n    int
		what string
	}
	a := f.Armour.V
	figures := []figure{{a[0], "fore armour"}, {a[1], "side armour"}, {a[2], "aft armour"}}
	if a[0] == a[1] && a[1] == a[2] {
		figures = []figure{{a[0], "armour all round"}}
	}
	var gains, costs []string
	for _, x := range append(figures, []figure{
		{f.Speed.V, "speed"}, {f.Shields.V, "shields"}, {f.Turrets.V, "to turrets"}, {f.Parties.V, "to boarding parties"},
		{f.Tubes.V, "torpedoes in a salvo"}, {f.Detection.V, "to scans"}, {f.RamBonus.V, "ram damage"}, {f.Regrowth.V, "damage mended each round"},
		{f.CrewCommand.V, "to the crew's Command"}, {f.CrewPilot.V, "to the crew's Pilot"}, {f.CrewBS.V, "to the crew's BS, for guns, turrets and tubes"},
		{f.Getaway.V, "to get away in a retreat"}, {f.Credits.V, "credits for a victory"},
	}...) {
		if said := fmt.Sprintf("%+d %s", x.n, x.what); x.n > 0 {
			gains = append(gains, said)
		} else if x.n < 0 {
			costs = append(costs, said)
		}
	}
	if w := c.weapon(f.DorsalWeapon.V); w != nil {
		gains = append(gains, fmt.Sprintf("Each dorsal cannon becomes a %s: range %d, and %dd6%+d", strings.ToLower(w.Name), w.Range, w.Dice.Count, w.Bonus))
		if w.IgnoresArmour {
			gains[len(gains)-1] += " through armour"
		}
	}
	if f.Wardens.V {
		gains = append(gains, "the Leadership of Wardens")
	}
	if f.Lucky.V {
		gains = append(gains, "Always picked up, and never dies of wounds")
	}
	return strings.Join(append(gains, costs...), ", ")
}

// Suits reports whether a hull has what a perk improves, and all that it takes away.
func (p *Perk) Suits(h *rules.Hull) bool {
	f := p.file
	return h.Speed+f.Speed.V > 0 && min(h.Shields+f.Shields.V, h.Turrets+f.Turrets.V, h.Parties+f.Parties.V, h.Armour.Fore+f.Armour.V[0]) >= 0 &&
		(f.Tubes.V == 0 || h.Tubes > 0) && (!f.DorsalWeapon.Set || slices.ContainsFunc(h.Batteries, isDorsalCannon))
}

func isDorsalCannon(b rules.Battery) bool {
	return b.Mount == rules.MountDorsal && b.Weapon.ID == usualWeapon
}

// Fitted returns a hull as some perks change it.
func (c *Campaign) Fitted(h rules.Hull, perks []string) rules.Hull {
	spec := rules.ShipSpec{Hull: h}
	for _, id := range perks {
		if f := c.catalogue.perk(id); f != nil {
			c.catalogue.fit(&spec, f)
		}
	}
	return spec.Hull
}

func (c *catalogue) fit(ship *rules.ShipSpec, f *perkFile) {
	h, a := &ship.Hull, f.Armour.V
	h.Armour = rules.Armour{Fore: max(h.Armour.Fore+a[0], 0), Side: max(h.Armour.Side+a[1], 0), Aft: max(h.Armour.Aft+a[2], 0)}
	h.Speed = min(max(h.Speed+f.Speed.V, 1), rules.MaxShipSpeed)
	h.Shields, h.Turrets = max(h.Shields+f.Shields.V, 0), max(h.Turrets+f.Turrets.V, 0)
	h.Parties = min(max(h.Parties+f.Parties.V, 0), rules.MaxParties)
	h.Detection, h.RamBonus, h.Regrowth = h.Detection+f.Detection.V, h.RamBonus+f.RamBonus.V, h.Regrowth+f.Regrowth.V
	if h.Tubes > 0 {
		h.Tubes += f.Tubes.V
	}
	h.Batteries = slices.Clone(h.Batteries)
	for i, battery := range h.Batteries {
		if dorsal := c.weapon(f.DorsalWeapon.V); dorsal != nil && isDorsalCannon(battery) {
			h.Batteries[i].Weapon = dorsal
		}
	}
	ship.Wardens = ship.Wardens || f.Wardens.V
	drill(ship, rules.Ratings{Command: f.CrewCommand.V, Pilot: f.CrewPilot.V, BS: f.CrewBS.V})
}

// drill adds to the ratings of a ship's crew.
func drill(ship *rules.ShipSpec, by rules.Ratings) {
	if by == (rules.Ratings{}) {
		return
	}
	now, raise := ship.RatingsOf(rules.NoOfficer), func(rating, by int) int { return min(max(rating+by, 1), 100) }
	ship.Ratings = rules.Ratings{Command: raise(now.Command, by.Command), Pilot: raise(now.Pilot, by.Pilot), BS: raise(now.BS, by.BS)}
}
