package maps

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"voidwake/maps/internal/document"
	"voidwake/maps/internal/packid"
	"voidwake/rules"
	"voidwake/rules/dice"
)

type weaponFile struct {
	BasedOn        text   `key:"based-on" names:"weapon" doc:"The weapon whose figures it starts from. Without one it needs range and d6."`
	Name           text   `key:"name" doc:"What players call it. By default, its id."`
	Range          number `key:"range" range:"1..20" doc:"In VU."`
	Dice           number `key:"d6" range:"1..10" doc:"The six-sided dice of its damage."`
	Bonus          number `key:"bonus" range:"0..99" doc:"Added to its damage."`
	Accuracy       number `key:"accuracy" range:"-10..10" doc:"Added to its rolls to hit (GUN-8)."`
	IgnoresArmour  flag   `key:"ignores-armour" doc:"Armour takes nothing off its hits."`
	IgnoresShields flag   `key:"ignores-shields" doc:"Its hits pass shields by, and leave them up (GUN-8)."`
	AntiCraft      flag   `key:"anti-craft" doc:"It has no penalty against wings and salvos (GUN-8)."`
	CriticalOn     number `key:"critical-on" range:"2..20" doc:"The least natural roll that makes a hit critical (GUN-8). By default, 20."`
}

func (f *weaponFile) origin() (basedOn, name text, standsAlone bool) { return f.BasedOn, f.Name, true }

func (f *weaponFile) weapon(id, name string) *rules.Weapon {
	return &rules.Weapon{
		ID: id, Name: name, Range: f.Range.V, Dice: dice.D(f.Dice.V, 6), Bonus: f.Bonus.V, Accuracy: f.Accuracy.V,
		IgnoresArmour: f.IgnoresArmour.V, IgnoresShields: f.IgnoresShields.V, AntiCraft: f.AntiCraft.V, CriticalOn: f.CriticalOn.V,
	}
}

const usualWeapon = "cannon"

// weapon returns a standard weapon, or nil.
func (c *catalogue) weapon(id string) *rules.Weapon {
	if f := c.Weapons.Find(id); f != nil {
		return f.weapon(id, f.Name.V)
	}
	return nil
}

// weapon resolves a weapon. One that is unknown or broken has no figures.
func (b *builder) weapon(id text) *rules.Weapon {
	if known := b.weapons[id.V]; known != nil {
		return known
	}
	l := lineageOf(b, "weapon", id, b.file.Weapons, b.catalogue.Weapons)
	var figures weaponFile
	for _, f := range l.chain {
		document.Overlay(&figures, f)
	}
	weapon := figures.weapon(b.Fold(id.V), l.name)
	if l.chain != nil {
		b.weapons[id.V] = weapon
	}
	return weapon
}

func (b *builder) checkWeapons() {
	for i, entry := range b.file.Weapons {
		b.weapon(text{V: entry.ID, At: entry.At})
		f, changes := &entry.V, b.catalogue.Weapons.Find(entry.ID) != nil || b.file.Weapons[i+1:].Find(entry.ID) != nil
		if f.BasedOn.At == 0 && !changes && (f.Range.At == 0 || f.Dice.At == 0) {
			b.Errorf(entry.At, `weapon %q needs the keys "range" and "d6", or else "based-on"`, packid.Bare(entry.ID))
		}
	}
}

var mounts = sync.OnceValue(func() []string { return document.Keywords(reflect.TypeFor[rules.Mount]()) })

// splitBattery reads a mount, after a weapon unless that is the usual one: "port", "lance fore".
// Both are "" if it ends in no mount.
func splitBattery(spec string) (weapon, mount string) {
	spec = document.Fold(spec)
	for _, mount := range mounts() {
		if spec == mount {
			return usualWeapon, mount
		}
		if weapon, ok := strings.CutSuffix(spec, "-"+mount); ok {
			return weapon, mount
		}
	}
	return "", ""
}

func (b *builder) battery(spec text) rules.Battery {
	known := func(id string) bool {
		return b.weapons[id] != nil || b.file.Weapons.Find(id) != nil || b.catalogue.Weapons.Find(id) != nil
	}
	id, mount := splitBattery(spec.V)
	if !known(id) {
		id = strings.TrimSuffix(id, "-"+usualWeapon) // "light cannon dorsal"
	}
	battery := rules.Battery{Weapon: new(rules.Weapon)}
	if known(id) && battery.Mount.UnmarshalText([]byte(mount)) == nil {
		battery.Weapon = b.weapon(text{V: id, At: spec.At})
		return battery
	}
	if words := strings.Split(document.Fold(spec.V), "-"); slices.Contains([]string{"aft", "stern", "rear"}, words[len(words)-1]) {
		b.Errorf(spec.At, "no mount points only aft; choose from %s", strings.Join(mounts(), ", "))
		return battery
	}
	var valid []string
	for _, weapon := range packid.Shortest(b.ids("weapon")) {
		for _, mount := range mounts() {
			valid = append(valid, strings.TrimPrefix(weapon+" "+mount, usualWeapon+" "))
		}
	}
	b.Errorf(spec.At, "%s", document.Unknown("battery", spec.V, valid))
	return battery
}
