package tactics

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// carrying arms a ship with a battery for each change to a cannon.
func carrying(changes ...func(*rules.Weapon)) func(*rules.ShipSpec) {
	return func(s *rules.ShipSpec) {
		s.Hull.Batteries = nil
		for _, change := range changes {
			w := &rules.Weapon{Range: 6, Dice: dice.D(2, 6)}
			change(w)
			s.Hull.Batteries = append(s.Hull.Batteries, rules.Battery{Weapon: w, Mount: rules.MountAllRound})
		}
	}
}

func cannon(*rules.Weapon)              {}
func piercer(w *rules.Weapon)           { w.IgnoresShields = true }
func ranging(n int) func(*rules.Weapon) { return func(w *rules.Weapon) { w.Range = n } }

// aims returns what the captain points each of the first ship's batteries at.
func (m *meeting) aims() (at [rules.MaxBatteries]rules.Unit) {
	m.playUntil(rules.AskTargets)
	c, _, _ := m.look()
	for _, command := range c.planFire(nil) {
		if aim, ok := command.(rules.Aim); ok {
			for battery := range aim.Batteries.All() {
				at[battery] = aim.Target
			}
		}
	}
	return at
}

func TestEachBatteryTakesTheTargetThatSuitsIt(t *testing.T) {
	// The dearer target is the one to hit, for a gun that its defence does not stop.
	for name, c := range map[string]struct {
		weapon  func(*rules.Weapon)
		defence func(*rules.Hull)
	}{
		"shields": {piercer, func(h *rules.Hull) { h.Shields = 30 }},
		"armour":  {func(w *rules.Weapon) { w.IgnoresArmour = true }, func(h *rules.Hull) { h.Armour = rules.Armour{Fore: 9, Side: 9, Aft: 9} }},
	} {
		m := arranged(t, carrying(cannon, c.weapon), at(east(4)), func(s *rules.ShipSpec) {
			s.At, s.Cost = east(4).Step(hex.NorthWest), 200
			c.defence(&s.Hull)
		})
		aims := m.aims()
		want(t, [2]rules.Unit(aims[:]), [...]rules.Unit{m.Ships[1].Unit(), m.Ships[2].Unit()}, "the targets, where one has heavy %s", name)
	}
}

func TestAnAntiCraftBatteryIsKeptForSalvos(t *testing.T) {
	m := arranged(t, carrying(cannon, func(w *rules.Weapon) { w.AntiCraft, w.Dice = true, dice.D(1, 6) }), func(s *rules.ShipSpec) {
		s.At, s.Facing, s.Hull.Tubes = east(9), hex.West, 4
	})
	salvo := m.SalvoFrom(m.target, hex.West)
	salvo.At = east(3)
	m.Salvos = append(m.Salvos, salvo)
	aims := m.aims()
	want(t, [2]rules.Unit(aims[:]), [...]rules.Unit{m.target.Unit(), salvo.Unit()}, "the targets")
}

func TestEveryFigureOfAWeaponCountsInWhatAPlaceIsWorth(t *testing.T) {
	guarded := func(s *rules.ShipSpec) {
		s.At, s.Hull.Shields, s.Hull.Armour = east(8), 6, rules.Armour{Fore: 3, Side: 3, Aft: 3}
	}
	exchange := func(weapon func(*rules.Weapon)) (dealt, taken Worth) {
		m := arranged(t, carrying(weapon), guarded)
		m.ship.Moved, m.target.Moved = true, true
		c, _, _ := m.look()
		c.Weights = new(Tuned)
		c.Weights.ChargeIdle = 0 // or so poor a shot is worth less than a charge
		dealt, _ = c.exchange(c.survey(m.ship), m.ship.At, hex.East)
		c.side = them
		_, taken = c.exchange(c.survey(m.target), m.target.At, hex.East)
		return dealt, taken
	}
	usualDealt, usualTaken := exchange(cannon)
	for figure, better := range map[string]func(*rules.Weapon){
		"range":           ranging(8),
		"d6":              func(w *rules.Weapon) { w.Dice.Count++ },
		"bonus":           func(w *rules.Weapon) { w.Bonus = 2 },
		"accuracy":        func(w *rules.Weapon) { w.Accuracy = 2 },
		"ignores-armour":  func(w *rules.Weapon) { w.IgnoresArmour = true },
		"ignores-shields": piercer,
		"critical-on":     func(w *rules.Weapon) { w.CriticalOn = 16 },
	} {
		if dealt, taken := exchange(better); dealt <= usualDealt || taken <= usualTaken {
			t.Errorf("with better %s a gun is worth %d and feared at %d, and a cannon %d and %d", figure, dealt, taken, usualDealt, usualTaken)
		}
	}
}

func TestFireThatPartlyIgnoresShieldsIsExpectedToDoWhatItDoes(t *testing.T) {
	for shields := range 20 {
		m := arranged(t, carrying(cannon, piercer, piercer), func(s *rules.ShipSpec) { s.At, s.Hull.Shields, s.Hull.DamagePoints = east(3), shields, 400 })
		m.playUntil(rules.AskTargets)
		c, _, target := m.look()
		sighting, _ := m.Sight(m.ship, m.target.Unit())
		fire := c.opening(m.ship, m.target.Unit()).volley
		wantNear(t, "damage", target.suffers(fire), sighting.Volley(0b111).Mean(), 100+int(fire.plain)/8) // as for shields alone
	}
}

func TestAShipKeepsTheRangeOfItsGuns(t *testing.T) {
	last := 0
	for _, reach := range []int{1, 3, 6, 10, 14} {
		m := arranged(t, carrying(ranging(reach)), at(east(9)))
		c, ship, _ := m.look()
		if keeps := c.standOff(ship); keeps <= last || keeps > 10*reach || gunRange(m.ship) > 2*reach {
			t.Errorf("with range %d it keeps %d tenths off and makes for %d hexes; with a shorter one it kept %d", reach, keeps, gunRange(m.ship), last)
		}
		last = c.standOff(ship)
	}
}

func TestAPrizeIsSparedAGunThatWouldDestroyIt(t *testing.T) {
	for bonus, fires := range map[int]bool{0: true, 30: false} {
		m := arranged(t, carrying(func(w *rules.Weapon) { w.Bonus = bonus }), at(east(4)))
		m.wantWhole()
		want(t, m.aims()[0] == m.target.Unit(), fires, "firing with a bonus of %d", bonus)
	}
}
