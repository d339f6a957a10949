package words

import (
	"fmt"

	"voidwake/rules"
)

// Weapon returns a weapon's damage and range: "1d6+3, range 8".
func Weapon(w *rules.Weapon) string {
	damage := w.Dice.String()
	if w.Bonus > 0 {
		damage += Signed(w.Bonus)
	}
	return fmt.Sprintf("%s, range %d", damage, w.Range)
}

// WeaponTraits lists what else sets a weapon apart (GUN-8).
func WeaponTraits(w *rules.Weapon) (traits []string) {
	for _, t := range [...]struct {
		has  bool
		text string
	}{
		{w.Accuracy != 0, Signed(w.Accuracy) + " to hit"},
		{w.IgnoresShields, "ignores shields"},
		{w.IgnoresArmour, "ignores armour"},
		{w.AntiCraft, "anti-craft"},
		{w.CriticalOn > 0 && w.CriticalOn < 20, fmt.Sprint("critical on ", w.CriticalOn, "+")},
	} {
		if t.has {
			traits = append(traits, t.text)
		}
	}
	return traits
}
