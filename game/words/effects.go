package words

import (
	"fmt"

	"voidwake/game/internal/gauge"
	"voidwake/rules"
	"voidwake/rules/dice"
)

// Effect says what the thing that a keyword names does, under a battle's terms or with nil the standard
// ones. The keyword is a choice such as an order or a mission, a kind of terrain or unit, the purpose of
// a roll or the reason for a modifier. With nothing to say it returns "".
func Effect(terms *rules.Terms, keyword fmt.Stringer) string {
	if d, isDuty := keyword.(rules.Duty); isDuty {
		return dutyEffects[min(d, rules.DutyGunner1)]
	}
	if action, ok := keyword.(rules.EngAction); ok && action >= rules.EngAngleFore {
		keyword = dice.AngledShields
	}
	if word, figured := figuredEffects[keyword]; figured {
		return word(gauge.Read(terms))
	}
	if text, differs := waveEffects[keyword]; differs && terms != nil && terms.Mode == rules.ModePilotBS {
		return text
	}
	return effects[keyword]
}

// waveEffects stand in for effects in Pilot/BS mode.
var waveEffects = map[fmt.Stringer]string{
	rules.MissionStrike: "Bombers and boats attack a ship. Fighters escort them against enemy craft; turrets fire only at the attackers.",
}

// figuredEffects take their figures from the rules.
var figuredEffects = map[fmt.Stringer]func(*gauge.Figures) string{
	rules.FullAhead: func(f *gauge.Figures) string {
		return fmt.Sprintf("Speed %s, no turns, half guns. Gunnery at it is at %s. May ram.", Signed(f.FullAhead), Signed(f.Modifier[dice.FastTarget]))
	},
	rules.HardTurn: func(f *gauge.Figures) string {
		return fmt.Sprintf("%s, and one needs no run before it, but %s to hit.", Count(f.HardTurn, "more turn"), Signed(f.Modifier[dice.TurningHard]))
	},
	rules.Retros: modifier("Half speed at most, may turn on the spot, and %s to hit.", dice.Steady),
	rules.LockOn: aimAndDamage("No turns. %s to hit, %s damage, and no penalty for long range.", dice.LockedOn),

	rules.NavMark:      aimAndDamage("%s to hit and %s damage, against one ship only.", dice.Marked),
	rules.NavJam:       aimAndDamage(fmt.Sprint("One enemy within ", rules.JamReach, " VU has %s to hit and %s damage."), dice.Jammed),
	rules.TightTurn:    modifier("One turn needs no straight run before it, but this ship's gunnery is at %s.", dice.TurningTight),
	dice.AngledShields: hurts("Gun hits on that arc do %s damage. A pass adds a boost.", dice.AngledShields),
	dice.Charged:       hurts("After a round without firing, a ship's guns do %s damage.", dice.Charged),
	dice.Raking:        hurts("Hits from astern do %s damage.", dice.Raking),
	dice.Spotted: func(f *gauge.Figures) string {
		return fmt.Sprintf("Guns do %s damage to a ship within %d VU of interceptors, unless fighters guard it.", Signed(f.Damage[dice.Spotted]), f.Spotting)
	},
	rules.MissionIntercept: func(f *gauge.Figures) string {
		return fmt.Sprintf("Fighters hunt craft and torpedoes for up to 4 rounds, and spot: guns do %s damage to unguarded ships within %d VU.",
			Signed(f.Damage[dice.Spotted]), f.Spotting)
	},

	rules.LineOfBattle: func(f *gauge.Figures) string {
		return fmt.Sprintf("Gun hits on it do %s damage while another ship of the line is within %d VU.", Signed(f.Damage[dice.LineOfBattle]), f.Line)
	},
	rules.Onslaught: hurts("On Full ahead it has all its guns, and they do %s damage.", dice.Onslaught),
	rules.Shroud: func(f *gauge.Figures) string {
		return fmt.Sprintf("Gunnery at it from %d VU or more is at %s.", f.Shroud, Signed(f.Modifier[dice.Shroud]))
	},
	rules.Spores: func(f *gauge.Figures) string {
		return fmt.Sprintf("Its guns do %s damage within %d VU.", Signed(f.Damage[dice.Spores]), f.Spores)
	},

	rules.NavSolution: modifier("%s to this ship's gunnery.", dice.Solution),
	rules.NavPlot:     modifier("%s to its pilot checks.", dice.PlottedCourse),
	rules.EngFlank:    func(f *gauge.Figures) string { return Signed(f.Flank) + " speed this round." },
	rules.Evade: func(f *gauge.Figures) string {
		return fmt.Sprintf("Shots at this ship and by it are at %s for each VU of range, to %s.", Signed(f.Evasion), Signed(f.Modifier[dice.Evading]))
	},

	rules.MissionPatrol: func(f *gauge.Figures) string {
		return fmt.Sprintf("Fighters guard a ship. Half of them attack any enemy craft or torpedoes that move within %d VU of it.", f.Patrol)
	},
	rules.MissionScreen: func(f *gauge.Figures) string {
		return fmt.Sprintf("Fighters stay with their ship, and may attack bombers, boats or torpedoes that come within %d VU.", f.Screen)
	},
	rules.MissionScout: modifier("Fighters stay with their ship and give it %s Detection, until it scans.", dice.Scouts),
	rules.ModePercentile: func(f *gauge.Figures) string {
		return fmt.Sprintf("One d100 roll a side settles each dogfight. Fighters patrol %d VU around a ship.", f.Patrol)
	},

	rules.Nebula: modifier("Gunnery into, out of or through it is at %s. Scans of contacts inside are at "+nebulaScan+".", dice.Nebula),

	dice.TwoRoles:  modifier("The captain may lead two roles, at %s to both.", dice.TwoRoles),
	dice.Flagship:  modifier("The flagship has %s Leadership.", dice.Flagship),
	dice.LongRange: modifier("Each can fire to double its range, at %s beyond it.", dice.LongRange),
	dice.CrewLevel: func(f *gauge.Figures) string {
		return fmt.Sprintf("Each grade adds %d to gunnery and station checks, and %d to percentile tests.", f.GradeLevel, f.GradeRating)
	},

	rules.ShipDestroyed: func(f *gauge.Figures) string {
		return fmt.Sprintf("Enemy ships score %d%% of their cost if destroyed, and %d%% if taken.", f.Destroyed, f.Captured)
	},
	rules.ShipWithdrawn: func(f *gauge.Figures) string {
		return fmt.Sprintf("The ship leaves the battle, and the enemy scores %d%% of its cost.", f.Withdrawn)
	},
}

// modifier words an effect whose figure is what a reason adds to a roll.
func modifier(format string, why dice.Reason) func(*gauge.Figures) string {
	return func(f *gauge.Figures) string { return fmt.Sprintf(format, Signed(f.Modifier[why])) }
}

// hurts words an effect whose figure is what a reason adds to damage.
func hurts(format string, why dice.Reason) func(*gauge.Figures) string {
	return func(f *gauge.Figures) string { return fmt.Sprintf(format, Signed(f.Damage[why])) }
}

// aimAndDamage words an effect whose figures are what a reason adds to a shot, and to its damage.
func aimAndDamage(format string, why dice.Reason) func(*gauge.Figures) string {
	return func(f *gauge.Figures) string {
		return fmt.Sprintf(format, Signed(f.Modifier[why]), Signed(f.Damage[why]))
	}
}

// The figures that more than one sentence gives.
const (
	scanReach  = "12 VU"
	nebulaScan = "−20"
	mineDamage = "2d6+2"
)

// effects have figures that no query of the rules gives, so a change to one of those rules has to be made here too.
var effects = map[fmt.Stringer]string{
	rules.NoOrder: "Move and fire as usual.",
	dice.ForBrace: "Halves all damage for the rest of this round. Next round it has half guns and no special order.",

	rules.NavAuto:   "Mark the nearest enemy; with none near, scan or a solution.",
	rules.NavScan:   "Reveal contacts within " + scanReach + "; " + nebulaScan + " for those in nebula.",
	rules.NavJump:   "Withdraw after 2 passes with no enemy within 8 VU.",
	rules.EngAuto:   "Repair, or else reload, or else boost.",
	rules.EngRepair: "Mend the most urgent critical.",
	rules.EngBoost:  "Half as many shields again this round.",
	rules.EngReload: "Load the tubes from the magazine.",

	rules.MissionStrike: "Bombers and boats attack a ship. Fighters escort them, take losses first and draw the turrets' fire.",
	rules.ModePilotBS:   "Squadrons have Hits and choose to attack or avoid. Turrets choose what to fire at.",
	rules.ModeChase:     "Dogfights are flown out as chases, craft by craft, in range bands.",

	rules.FaultNone:    "Full damage.",
	rules.FaultBattery: "Half damage. Each hit that hurts wrecks a battery facing you.",
	rules.FaultEngines: "Half damage. A hit that hurts halves its speed. Not from ahead.",
	rules.FaultBay:     "Half damage. Each hit that hurts shuts a bay. Not from astern.",

	rules.FocusOrdnance: "Stop torpedoes, mines and bombs, but no raiders.",
	rules.FocusCraft:    "Fire at bombers and raiders, but no torpedoes.",

	rules.Asteroids:   "They block fire and end salvos. A ship that enters makes a pilot check or takes 2d6. A wing tests Pilot or loses a squadron.",
	rules.Planet:      "Nothing enters it. It blocks fire and ends salvos.",
	rules.Minefield:   "Each hex entered attacks with d3 mines. Turrets fire first; each mine left does " + mineDamage + ", past shields.",
	rules.Mine:        "It attacks the first ship to enter. Turrets fire first; it does " + mineDamage + ", past shields.",
	dice.ForAsteroids: "A failure does 2d6 damage.",

	rules.KindContact: "A ship or a decoy. It cannot be attacked until a scan, a ship within 3 VU or a wing within 1 reveals it.",
	rules.KindSalvo:   "It attacks the first ship that it comes within 1 VU of, whichever side that is on.",
	dice.Crippled:     "At half of its damage points a ship is crippled.",
	dice.RamValue:     "A ram does half of the rammer's remaining damage points, and dice.",
	dice.ForGrapple:   "While it grapples, your ship neither moves nor fires.",
	dice.ForShuttles:  "Shuttles raid an enemy ship within 5 VU.",
	dice.ForRaid:      "A win costs it a critical and a party; a loss costs you one.",

	rules.ManoeuvreEvade: "+2 to dodge",
	rules.AngleForward:   "Angled, it is doubled on that side and halved on the others. An enemy with Advantage picks its side.",
	rules.GoingCanyons:   "A roll at −4 in every round from now",
	dice.Skirting:        "−5 to this round's contests",
	rules.ByForce:        "It rolls at −4 or wipes out",
	dice.ForHighG:        "+1 more if the pilot rolls HT. If not, −2 to shoot and in contests.",
	dice.HighG:           "At speed 400, +1 on an HT roll. Failing it greys the pilot out.",
	dice.ForJam:          "With nothing to restart, it tries for −3 to an enemy's shot.",
	dice.ForJamMissile:   "It waits to jam the first missile that hits, before the dodge.",
	dice.ForJamByHand:    "The pilot tries to jam the first missile that hits, at −2 to shoot and in contests all round.",
	dice.ForFlak:         "A hit that is not dodged costs 1d10 tenths of a craft's full HP, past screen and DR.",
	dice.Jinking:         "−10 to the flak and +2 to dodge, but −5 to the strike.",
	rules.AimHull:        "A critical, on four degrees.",
	rules.AimTurrets:     "No more flak: for the rest of a duel, or of the round on the board.",
	rules.AimShields:     "Its shields fail, and later strikes that are flown have +20.",
	rules.AimEngines:     "Its engines are damaged, as by a critical.",
	rules.AimBay:         "A bay is out. With none left it launches nothing.",
	dice.Deception:       "−2 to hit for each −1 to the dodge.",
	dice.ForContest:      "1-4 · 5-9 · 10+",
}
