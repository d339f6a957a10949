package dice

// System is a way of reading a roll.
//
//enum:names System
type System uint8

// The systems.
const (
	SystemTotal      System = iota // dice plus a bonus, with no pass or fail
	SystemPercentile               // d100 at or under a target (DICE-1)
	SystemLeadership               // 2d6 at or under Leadership (DICE-3)
	SystemStation                  // d20 plus modifiers to reach a difficulty (DICE-4)
	SystemSuccess                  // 3d6 at or under a target (CHASE-1)
)

// Test is a roll that the rules are waiting for. One value serves the preview, the roll and the log.
type Test struct {
	Purpose Purpose   `json:"purpose"`
	System  System    `json:"system"`
	Dice    Dice      `json:"dice"`
	Base    int       `json:"base,omitzero"` // the skill, difficulty or bonus before modifiers
	Mods    Modifiers `json:"mods,omitzero"`
	By      string    `json:"by,omitzero"` // the named person whose skill it is rolled on, if any

	// CriticalOn is a natural roll below 20 from which a station check that passes is critical, or 0.
	CriticalOn int `json:"critical-on,omitzero"`
}

// Total returns a roll of d plus a bonus.
func Total(p Purpose, d Dice, bonus int) Test { return Test{Purpose: p, Dice: d, Base: bonus} }

// Percentile returns a d100 test of a rating.
func Percentile(p Purpose, rating int) Test {
	return Test{Purpose: p, System: SystemPercentile, Dice: D(1, 100), Base: rating}
}

// Leadership returns a 2d6 check.
func Leadership(p Purpose, leadership int) Test {
	return Test{Purpose: p, System: SystemLeadership, Dice: D(2, 6), Base: leadership}
}

// Station returns a d20 check against a difficulty.
func Station(p Purpose, difficulty int) Test {
	return Test{Purpose: p, System: SystemStation, Dice: D(1, 20), Base: difficulty}
}

// Success returns a 3d6 roll against a skill.
func Success(p Purpose, skill int) Test {
	return Test{Purpose: p, System: SystemSuccess, Dice: D(3, 6), Base: skill}
}

// Add records a modifier. A positive value always favours the roller, and zero is left out.
func (t *Test) Add(why Reason, value int) { t.Mods.add(why, value) }

// AddIf records a modifier if it applies.
func (t *Test) AddIf(applies bool, why Reason, value int) {
	if applies {
		t.Mods.add(why, value)
	}
}

// Target returns the number that the dice are compared with, after modifiers: the least that passes
// a station check, the most that passes any other test, or the whole bonus of a total.
func (t Test) Target() int {
	switch t.System {
	case SystemStation:
		return t.Base - t.Mods.Sum()
	case SystemLeadership:
		return min(max(t.Base+t.Mods.Sum(), 2), 10) // LEAD-4
	default:
		return t.Base + t.Mods.Sum()
	}
}

// Outcome is a graded roll.
type Outcome struct {
	Passed   bool `json:"passed,omitzero"`
	Critical bool `json:"critical,omitzero"`
	// Value is the total of a total, the degrees of a percentile test (passed or failed) or the
	// margin of a 3d6 roll.
	Value int `json:"value,omitzero"`
}

// Grade reads a roll.
func (t Test) Grade(roll int) Outcome {
	target := t.Target()
	switch t.System {
	case SystemPercentile:
		return Outcome{Passed: roll <= target, Value: max(target-roll, roll-target) / 10}
	case SystemLeadership:
		return Outcome{Passed: roll <= target}
	case SystemStation:
		passed := roll == 20 || roll > 1 && roll >= target
		return Outcome{Passed: passed, Critical: roll == 20 || passed && t.CriticalOn > 0 && roll >= t.CriticalOn}
	case SystemSuccess:
		return gradeSuccess(target, roll)
	default:
		if t.Purpose == ForDamage {
			return Outcome{Value: max(roll+target, 0)} // GUN-6
		}
		return Outcome{Value: roll + target}
	}
}

func gradeSuccess(target, roll int) Outcome {
	margin := target - roll
	switch {
	case roll <= 4:
		margin = max(margin, 0)
	case roll >= 17:
		margin = min(margin, -1)
	}
	return Outcome{Passed: margin >= 0, Critical: roll <= min(max(target-10, 4), 6), Value: margin}
}

// Degrees returns the degrees of a pass. A failure has none.
func (o Outcome) Degrees() int {
	if !o.Passed {
		return 0
	}
	return o.Value
}

// Successes counts one for a pass and one more a degree.
func (o Outcome) Successes() int {
	if !o.Passed {
		return 0
	}
	return 1 + o.Value
}

// Beats reports whether o wins an opposed percentile test against other (DICE-2).
func (o Outcome) Beats(other Outcome) bool { return o.Successes() > other.Successes() }
