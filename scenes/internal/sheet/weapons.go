package sheet

import (
	"fmt"
	"slices"
	"strings"

	"voidwake/game/words"
	"voidwake/rules"
)

// An arm is one of a hull's weapons, and where its batteries are.
type arm struct {
	*rules.Weapon
	mounts string
}

func armament(hull *rules.Hull) (arms []arm) {
	for rest := slices.Clone(hull.Batteries); len(rest) > 0; {
		weapon := rest[0].Weapon
		var counts [rules.MountAllRound + 1]int
		rest = slices.DeleteFunc(rest, func(b rules.Battery) bool {
			if b.Weapon.ID == weapon.ID {
				counts[b.Mount]++
			}
			return b.Weapon.ID == weapon.ID
		})
		var mounts []string
		for mount, n := range counts {
			if n > 0 {
				mounts = append(mounts, fmt.Sprint(n, " ", rules.Mount(mount)))
			}
		}
		arms = append(arms, arm{weapon, strings.Join(mounts, ", ")})
	}
	return arms
}

// Traits says what sets a weapon apart beside its damage and range, or is "".
func Traits(w *rules.Weapon) string { return words.Sentence(strings.Join(words.WeaponTraits(w), ", ")) }

// Weapons returns a line for each of a hull's weapons: "Lamp (2 fore): 1d6+3, range 8, ignores shields."
func Weapons(hull *rules.Hull) string {
	var lines []string
	for _, arm := range armament(hull) {
		figures := append([]string{words.Weapon(arm.Weapon)}, words.WeaponTraits(arm.Weapon)...)
		lines = append(lines, fmt.Sprintf("%s (%s): %s.", arm.Name, arm.mounts, strings.Join(figures, ", ")))
	}
	return strings.Join(lines, "\n")
}

// Mounts says where each of a hull's weapons is: "Lamp: 2 fore. Flares: 1 all-round."
func Mounts(hull *rules.Hull) string {
	var parts []string
	for _, arm := range armament(hull) {
		parts = append(parts, arm.Name+": "+arm.mounts+".")
	}
	return strings.Join(parts, " ")
}

// TraitNotes returns a line for each of some batteries' weapons that has traits: "Lamp: ignores shields."
func TraitNotes(hull *rules.Hull, among rules.Batteries) (lines []string) {
	for battery := range among.All() {
		w := hull.Batteries[battery].Weapon
		traits := words.WeaponTraits(w)
		if line := fmt.Sprintf("%.24s: %s.", w.Name, strings.Join(traits, ", ")); traits != nil && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// Warheads says what each kind of warhead is for.
var Warheads = [...]string{
	rules.WarheadPlasma: "The most damage.", rules.WarheadMelta: "A little less damage, and a fire.",
	rules.WarheadBoarding: "Each hit lands a raid, which may cripple a system and kill a boarding party.",
}
