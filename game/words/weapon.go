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
func WeaponTraits(w *rules.Weapon) []string {
	return marked(mark{w.Accuracy != 0, Signed(w.Accuracy) + " to hit"}, mark{w.IgnoresShields, "ignores shields"},
		mark{w.IgnoresArmour, "ignores armour"}, mark{w.AntiCraft, "anti-craft"},
		mark{w.CriticalOn > 0 && w.CriticalOn < 20, fmt.Sprint("critical on ", w.CriticalOn, "+")})
}
