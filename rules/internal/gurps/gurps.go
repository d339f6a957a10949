// Package gurps is the arithmetic of the chase, shared by battles and the calculator.
package gurps

import "voidwake/rules/dice"

// LeastAttack is the lowest target at which an attack can be made (CHASE-1).
const LeastAttack = 3

// BandPenalty is the size of a range band's penalty, for 0 (Close) to 6 (Beyond visual) (CHASE-2).
func BandPenalty(band int) int { return max(4*band-1, 0) }

// Step is a speed's step (CHASE-3).
func Step(speed int) int {
	step := -3 // below a speed of 1
	for scale := 1; ; scale *= 10 {
		for _, tenths := range [...]int{10, 15, 20, 30, 50, 70} {
			if 10*speed < tenths*scale {
				return max(step, 0)
			}
			step++
		}
	}
}

// Control is a roll of Pilot + Handling.
func Control(p dice.Purpose, pilot, handling int) dice.Test {
	t := dice.Success(p, pilot)
	t.Add(dice.Handling, handling)
	return t
}

// Stunt is the roll for a stunt at a risk, given as a positive number (CHASE-6).
func Stunt(pilot, handling, risk int) dice.Test {
	t := Control(dice.ForStunt, pilot, handling)
	t.Add(dice.Risk, -risk)
	return t
}

// StuntBonus is what a stunt that comes off adds to contests (CHASE-6).
func StuntBonus(risk int, highG bool) int {
	if highG {
		return risk/2 + 1
	}
	return risk / 2
}

// Lead is how far a wins a contest against b, or below zero how far it loses (CHASE-7).
func Lead(a, b dice.Outcome) int { return a.Value - b.Value }

// Gains counts what a contest's winner may take: each is Advantage or a shift of one band (CHASE-7).
func Gains(lead int) int { return min(max(lead, 0)/5, 2) }

// Crashes reports whether a failed roll is a crash, and not only a loss of control (CHASE-11).
func Crashes(o dice.Outcome) bool { return o.Value < -4 }

// Gun is what bears on a burst. Size and Speed are the enemy's.
type Gun struct {
	Skill, Size, Band, Speed int
	Shots, Accuracy          int
	Lock, Computer           bool
}

// Test is CHASE-12.
func (g Gun) Test() dice.Test {
	t := dice.Success(dice.ForGuns, g.Skill)
	t.Add(dice.TargetSize, g.Size)
	if band, step := BandPenalty(g.Band), Step(g.Speed); band >= step {
		t.Add(dice.RangeBand, -band)
	} else {
		t.Add(dice.TargetSpeed, -step)
	}
	t.AddIf(g.Lock, dice.RadarLock, 3)
	t.AddIf(g.Computer, dice.Computer, 2)
	t.Add(dice.Accuracy, g.Accuracy)
	t.Add(dice.Burst, min((g.Shots-1)/4, 4)+min(g.Shots/25, 1))
	return t
}

// MostShots is the largest burst that CHASE-12 has a bonus for.
const MostShots = 49

// Hits is how many of the shots fired hit (CHASE-12).
func Hits(o dice.Outcome, shots int) int {
	if !o.Passed {
		return 0
	}
	return min(1+o.Value/2, shots)
}

// Missile is CHASE-13. Size, speed and ECM are the enemy's.
func Missile(skill, size, speed, ecm int) dice.Test {
	t := dice.Success(dice.ForMissile, skill)
	t.Add(dice.Accuracy, 4)
	t.Add(dice.Airburst, 4)
	t.Add(dice.TargetSize, size)
	t.Add(dice.Countermeasures, -ecm)
	t.Add(dice.TargetSpeed, -(Step(speed)+1)/2)
	return t
}

// Dodge is what bears on a dodge. Decoy and ESM count only against a missile.
type Dodge struct {
	Pilot, Handling     int
	Missile, Decoy, ESM bool
}

// Test is CHASE-14.
func (d Dodge) Test() dice.Test {
	t := Control(dice.ForDodge, d.Pilot/2, d.Handling)
	t.AddIf(d.Missile, dice.Missile, -3)
	t.AddIf(d.Missile && d.Decoy, dice.Decoy, 2)
	t.AddIf(d.Missile && d.ESM, dice.Warning, 1)
	return t
}

// Undodged is how many hits a dodge leaves (CHASE-14).
func Undodged(o dice.Outcome, hits int) int {
	if o.Critical {
		return 0
	}
	return max(hits-o.Successes(), 0)
}

// Wound splits a hit's damage into what the screen stops, what DR stops and the injury, and gives
// the screen that is left (CHASE-15).
func Wound(damage, divisor, screen, dr int) (screened, armoured, injury, screenLeft int) {
	screened = min(screen/divisor, damage)
	armoured = min(dr/divisor, damage-screened)
	return screened, armoured, damage - screened - armoured, max(screen-damage, 0)
}

// Major reports whether an injury is a major wound (CHASE-16).
func Major(injury, fullHP int) bool { return 2*injury > fullHP }
