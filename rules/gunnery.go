package rules

import (
	"iter"
	"slices"

	"voidwake/rules/dice"
	"voidwake/rules/hex"
	"voidwake/rules/house"
	"voidwake/rules/internal/fleet"
)

const shotDifficulty = 14 // GUN-4

// Targets yields every ship, wing and salvo that is hostile to side.
func (s *State) Targets(side SideID) iter.Seq[Unit] {
	return func(yield func(Unit) bool) {
		for ship := range s.EnemiesOf(side) {
			if !yield(ship.Unit()) {
				return
			}
		}
		for wing := range s.Flying() {
			if s.Hostile(side, wing.Side) && !yield(wing.Unit()) {
				return
			}
		}
		for salvo := range s.Running() {
			if s.Hostile(side, salvo.Side) && !yield(salvo.Unit()) {
				return
			}
		}
	}
}

// Sighting is what all of a ship's batteries have in common against one target.
type Sighting struct {
	state    *State
	ship     *Ship
	target   *Ship // nil for a wing or salvo
	Distance int
	Arc      hex.Arc
	Most     int // batteries that may aim at it (GUN-2)
	class    int
	clouded  bool
}

// Sight returns a ship's view of a target, or why it cannot fire at it. The ship may be a changed
// copy, to see how a move would turn out.
func (s *State) Sight(ship *Ship, target Unit) (Sighting, error) {
	piece, err := s.enemy(ship.Side, target)
	if err == nil {
		err = ship.mayFire()
	}
	if err != nil {
		return Sighting{}, err
	}
	g := Sighting{state: s, ship: ship, target: s.ShipOf(target), Distance: ship.At.Distance(piece.At), class: 1}
	if g.Distance > ship.Hull.Reach() {
		return g, ErrOutOfRange
	}
	if g.target != nil {
		g.class = g.target.Hull.Class
	}
	g.Arc, g.Most = ship.ArcTo(piece.At), fleet.MostBatteries(MaxBatteries, g.class)
	open, clouded := s.Board.Sight(ship.At, piece.At)
	g.clouded = clouded
	return g, refuse(!open, ErrNoLineOfFire)
}

// Reach is the farthest that any of the hull's batteries can fire (GUN-4).
func (h *Hull) Reach() int {
	reach := 0
	for _, battery := range h.Batteries {
		reach = max(reach, 2*battery.Weapon.Range)
	}
	return reach
}

func (s *Ship) mayFire() error {
	if s.Prize {
		return ErrPrize
	}
	return refuse(s.Grappling != NoShip, ErrBoarding)
}

// BatteryReady returns why a battery cannot fire at all, or nil.
func (s *Ship) BatteryReady(battery int) error {
	if s.BatteryOut[battery] {
		return ErrBatteryOut
	}
	return refuse(!s.Staffed(Gunner(battery)), ErrNoLead)
}

// Guns is how many batteries the ship may fire this round: half of those that work, if it is on
// Full ahead or braced last round (LEAD-5).
func (s *Ship) Guns() int {
	n := 0
	for i := range s.Hull.Batteries {
		if s.BatteryReady(i) == nil {
			n++
		}
	}
	if s.Recovering || s.Order == FullAhead && !s.inOnslaught() {
		return fleet.Half(n)
	}
	return n
}

// Bears returns why a battery cannot fire at the sighted target, or nil.
func (g *Sighting) Bears(battery int) error {
	switch b := g.ship.Hull.Batteries[battery]; {
	case g.Distance > 0 && !b.Mount.Covers(g.Arc):
		return ErrOutOfArc
	case g.Distance > 2*b.Weapon.Range:
		return ErrOutOfRange
	}
	return g.ship.BatteryReady(battery)
}

// Covering counts a ship's batteries that could fire at something in h: within their range, and in all.
func (s *State) Covering(ship *Ship, h hex.Hex) (inRange, all int) {
	if ship.mayFire() != nil {
		return 0, 0
	}
	g := Sighting{ship: ship, Distance: ship.At.Distance(h), Arc: ship.ArcTo(h)}
	for i, battery := range ship.Hull.Batteries {
		if g.Bears(i) != nil {
			continue
		}
		all++
		if g.Distance <= battery.Weapon.Range {
			inRange++
		}
	}
	if all > 0 {
		if open, _ := s.Board.Sight(ship.At, h); !open {
			return 0, 0
		}
	}
	return inRange, all
}

// Shot returns a battery's roll to hit (GUN-3 to GUN-5, GUN-8).
func (g *Sighting) Shot(battery int) dice.Test {
	ship, weapon := g.ship, g.ship.Hull.Batteries[battery].Weapon
	t, reach := ship.stationCheck(dice.ForShot, Gunner(battery), shotDifficulty), weapon.Range
	t.CriticalOn = weapon.CriticalOn
	t.Add(dice.Accuracy, weapon.Accuracy)
	t.AddIf(ship.Solution, dice.Solution, 2)
	t.AddIf(g.target != nil && ship.Marked == g.target.Unit(), dice.Marked, 4)
	t.AddIf(ship.Jammed, dice.Jammed, -4)
	t.AddIf(ship.Order == HardTurn, dice.TurningHard, ship.figure(house.HardTurnAim))
	t.AddIf(ship.Order == Retros, dice.Steady, ship.figure(house.RetrosAim))
	t.AddIf(ship.Order == LockOn, dice.LockedOn, ship.figure(house.LockOnAim))
	t.AddIf(2*g.Distance <= reach, dice.CloseRange, 2)
	t.AddIf(g.Distance > reach && ship.Order != LockOn, dice.LongRange, -4)
	if g.target != nil || !weapon.AntiCraft {
		t.Add(dice.SmallTarget, fleet.SizeModifier(ship.Hull.Class, g.class))
		t.AddIf(g.target == nil, dice.CraftTarget, -4)
	}
	evasion := max(-2*g.Distance, -10)
	t.AddIf(ship.Evading, dice.Evading, evasion)
	t.AddIf(ship.TightRun, dice.TurningTight, -2)
	if target := g.target; target != nil {
		t.AddIf(target.Evading, dice.TargetEvading, evasion)
		t.AddIf(target.Order == FullAhead, dice.FastTarget, ship.figure(house.FullAheadCover))
		t.AddIf(target.Hull.Ability == Shroud && g.Distance >= shroudFrom, dice.Shroud, -3)
	}
	t.AddIf(g.clouded, dice.Nebula, -2)
	t.AddIf(ship.Faults[FaultSensors], dice.DamagedSensors, -4)
	return t
}

func (b *Battle) beginGunnery() {
	all := b.turnOrder()
	order := all[:len(b.Sides)]
	if b.bySide() { // so that the last to move aims in the same go, and the last to aim flies
		slices.Reverse(order)
	}
	for _, side := range order {
		b.then(targeting{side})
	}
	b.then(openFire{})
}

// openFire fixes every declared shot before any is rolled, so that gunnery is simultaneous (ROUND-4).
type openFire struct{}

func (openFire) name() string { return "open-fire" }

func (openFire) run(b *Battle) {
	for side := range b.TurnOrder() {
		for ship := range b.ShipsOf(side) {
			for battery, target := range ship.Aims {
				if g, err := b.Sight(ship, target); err == nil {
					b.then(shot{ship.ID, battery, target, g.Shot(battery), g.Damage(battery).Mods, g.System()})
				}
			}
		}
	}
}

type shot struct {
	Ship    ShipID         `json:"ship"`
	Battery int            `json:"battery"`
	Target  Unit           `json:"target"`
	Test    dice.Test      `json:"test"`
	Damage  dice.Modifiers `json:"damage,omitzero"`
	System  Fault          `json:"system,omitzero"`
}

func (shot) name() string { return "shot" }

func (t shot) ask(s *State) (Prompt, bool) {
	return s.roll(t.Ship.Unit(), t.Target, t.Test), s.onBoard(t.Target)
}

func (t shot) resolve(b *Battle, o dice.Outcome) {
	b.Ships[t.Ship].Fired = true
	switch target := b.ShipOf(t.Target); {
	case !o.Passed:
	case target != nil:
		hit := gunBlow(&b.Ships[t.Ship], t.Battery, target)
		hit.Roll.Mods, hit.Natural, hit.System = t.Damage, o.Critical, t.System
		b.then(hit)
	default:
		b.harmCraft(t.Target, 1) // GUN-5
	}
}
