package words

import (
	"cmp"
	"fmt"
	"strings"

	"voidwake/rules/dice"
)

// Reason returns the label of a modifier.
func Reason(r dice.Reason) string {
	if label, ok := reasons[r]; ok {
		return label
	}
	return Label(r)
}

// reasons holds the labels that differ from the reasons' own names.
var reasons = map[dice.Reason]string{
	dice.TwoRoles:      "Captain has two roles",
	dice.EnemyOrders:   "Enemy on special orders",
	dice.Solution:      "Navigator's solution",
	dice.TargetEvading: "Target is evading",
	dice.CloseRange:    "Within half range",
	dice.LongRange:     "Beyond its range",
	dice.CraftTarget:   "Craft or torpedoes",
	dice.RamProw:       "Ram prow",
	dice.Boarders:      "Boarders landed",
	dice.Marked:        "Navigator's mark",
	dice.Raking:        "Raking from astern",
	dice.Spotted:       "Spotted by fighters",
	dice.TurningHard:   "Hard turn",
	dice.Charged:       "Guns charged",
	dice.Steady:        "Steady on Retros",
	dice.TurningTight:  "Tight turn",
	dice.FastTarget:    "Target on Full ahead",
	dice.Routine:       "Ease of the task",

	dice.HighG:           "High-G",
	dice.Skirting:        "Evading the asteroid",
	dice.RangeBand:       "Range",
	dice.Computer:        "Targeting computer",
	dice.Deception:       "Deceptive attack",
	dice.Countermeasures: "ECM",
	dice.Warning:         "Tactical ESM",
	dice.OwnSize:         "Its own Size",
	dice.Jamming:         "Jamming by hand",
	dice.Harried:         "An enemy on its tail",
	dice.Wrecked:         "HP below zero",
}

// A purpose is how the log tells a roll. In each text %[1]s is the roller and %[2]s the other party.
type purpose struct {
	name, rule     string
	passed, failed string
}

var purposes = map[dice.Purpose]purpose{
	dice.ForInitiative:     {name: "Initiative", rule: "ROUND-3"},
	dice.ForFullAhead:      {"Full ahead", "LEAD-5", "%[1]s goes Full ahead", "%[1]s fails to go Full ahead"},
	dice.ForHardTurn:       {"Hard turn", "LEAD-5", "%[1]s makes a Hard turn", "%[1]s fails its Hard turn"},
	dice.ForRetros:         {"Retros", "LEAD-5", "%[1]s fires Retros", "%[1]s fails to fire Retros"},
	dice.ForLockOn:         {"Lock on", "LEAD-5", "%[1]s locks on", "%[1]s fails to lock on"},
	dice.ForBrace:          {"Brace", "LEAD-5", "%[1]s braces", "%[1]s fails to brace"},
	dice.ForSolution:       {"Solution", "CREW-7", "%[1]s has a firing solution", "%[1]s finds no solution"},
	dice.ForPlot:           {"Plot", "CREW-7", "%[1]s plots a course", "%[1]s fails to plot a course"},
	dice.ForMark:           {"Mark", "CREW-7", "%[1]s marks %[2]s", "%[1]s fails to mark %[2]s"},
	dice.ForJamming:        {"Jam", "CREW-7", "%[1]s jams %[2]s", "%[1]s fails to jam %[2]s"},
	dice.ForScan:           {"Scan", "CONTACT-2", "%[1]s scans", "%[1]s scans in vain"},
	dice.ForJump:           {"Jump", "CREW-7", "%[1]s charges its jump drive", "%[1]s fails to plot a jump"},
	dice.ForRepair:         {"Repair", "CREW-7", "%[1]s makes a repair", "%[1]s fails a repair"},
	dice.ForBoost:          {"Boost", "CREW-7", "%[1]s boosts its shields", "%[1]s fails to boost its shields"},
	dice.ForFlank:          {"Flank", "CREW-7", "%[1]s makes flank speed", "%[1]s fails to make flank speed"},
	dice.ForReload:         {"Reload", "TORP-1", "%[1]s reloads", "%[1]s fails to reload"},
	dice.ForAngleFore:      {"Angle fore", "CREW-7", "%[1]s angles its shields forward, and boosts them", "%[1]s angles its shields forward, with no boost"},
	dice.ForAnglePort:      {"Angle port", "CREW-7", "%[1]s angles its shields to port, and boosts them", "%[1]s angles its shields to port, with no boost"},
	dice.ForAngleStarboard: {"Angle starboard", "CREW-7", "%[1]s angles its shields to starboard, and boosts them", "%[1]s angles its shields to starboard, with no boost"},
	dice.ForAngleAft:       {"Angle aft", "CREW-7", "%[1]s angles its shields aft, and boosts them", "%[1]s angles its shields aft, with no boost"},
	dice.ForEvade:          {"Evade", "CREW-7", "%[1]s evades", "%[1]s fails to evade"},
	dice.ForTightTurn:      {"Tight turn", "CREW-7", "%[1]s can turn tight", "%[1]s fails a tight turn"},
	dice.ForMedic:          {"Medic", "CREW-7", "%[1]s tends a casualty", "%[1]s has a casualty still down"},
	dice.ForAsteroids:      {"Asteroids", "BOARD-4", "%[1]s threads the asteroids", "%[1]s hits an asteroid"},
	dice.ForMines:          {name: "Mines", rule: "BOARD-4"},
	dice.ForShot:           {"Gunnery", "GUN-4", "%[1]s hits %[2]s", "%[1]s misses %[2]s"},
	dice.ForDamage:         {name: "Damage", rule: "HULL-2"},
	dice.ForCritical:       {name: "Critical", rule: "HULL-4"},
	dice.ForLot:            {name: "Which", rule: "HULL-4"},
	dice.ForExplosion:      {name: "Explosion", rule: "HULL-3"},
	dice.ForHoldFire:       {name: "Hold", rule: "TB-2"},
	dice.ForRam:            {"Ram", "RAM-3", "%[1]s bears down on %[2]s", "%[1]s flinches from ramming %[2]s"},
	dice.ForGrapple:        {"Grapple", "BOARDING-2", "%[1]s grapples %[2]s", "%[1]s fails to grapple %[2]s"},
	dice.ForBoarding:       {name: "Boarding", rule: "BOARDING-2"},
	dice.ForRaid:           {"Raid", "BOARDING-4", "%[1]s raids %[2]s", "%[1]s botches a raid on %[2]s"},
	dice.ForRepel:          {"Repel raiders", "BOARDING-4", "%[1]s fights the raiders", "%[1]s is caught off guard"},
	dice.ForShuttles:       {"Shuttles", "BOARDING-4", "%[1]s gets shuttles to %[2]s", "%[1]s loses its shuttles to %[2]s"},
	dice.ForTurrets:        {"Turrets", "PCT-6", "%[1]s finds the range with its turrets", "%[1]s misses with its turrets"},
	dice.ForTorpedoes:      {"Torpedoes", "TORP-3", "%[1]s finds %[2]s", "%[1]s misses %[2]s"},
	dice.ForReadying:       {"Readying", "BAY-4", "%[1]s readies squadrons", "%[1]s fails to ready squadrons"},
	dice.ForDogfight:       {"Dogfight", "PCT-5", "%[1]s fights %[2]s", "%[1]s is outflown"},
	dice.ForBombing:        {"Bombing", "PCT-7", "%[1]s presses home on %[2]s", "%[1]s misses %[2]s"},
	dice.ForAssault:        {"Assault", "PCT-8", "%[1]s lands on %[2]s", "%[1]s fails to land on %[2]s"},
	dice.ForSortie:         {"Sortie", "PBS-1", "%[1]s launches a sortie", "%[1]s botches a launch"},
	dice.ForAttack:         {"Attack", "PBS-2", "%[1]s has %[2]s in its sights", "%[1]s gets no shot at %[2]s"},
	dice.ForAvoid:          {"Avoid", "PBS-2", "%[1]s jinks away from %[2]s", "%[1]s cannot shake %[2]s"},
	dice.ForIntercept:      {"Intercept", "PBS-4", "%[1]s runs down %[2]s", "%[1]s overshoots %[2]s"},
	dice.ForSlipFlak:       {"Slip the flak", "PBS-11", "%[1]s weaves through the flak", "%[1]s flies into the flak"},
	dice.ForCraftHazard:    {"Asteroids", "BOARD-4", "%[1]s threads the asteroids", "%[1]s hits an asteroid"},

	// A chase's roll with no text for its result is told with the event that follows it.
	dice.ForThrill:    {"Thrill", "CHASE-10", "", ""},
	dice.ForThrillLot: {"Which pair", "CHASE-10", "", ""},
	dice.ForTerrain:   {"Terrain", "CHASE-9", "%[1]s threads the terrain", ""},
	dice.ForHighG:     {"High-G", "CHASE-14", "%[1]s bears the strain", "%[1]s greys out"},
	dice.ForStunt:     {"Stunt", "CHASE-6", "", ""},
	dice.ForRestart:   {"Restart", "CHASE-18", "", "The robot of %[1]s fails a restart"},
	dice.ForJam:       {"Jam", "CHASE-18", "%[1]s jams %[2]s", "%[1]s fails to jam %[2]s"},
	dice.ForGuns:      {"Guns", "CHASE-12", "", ""},
	dice.ForMissile:   {"Missile", "CHASE-13", "", ""},
	dice.ForForce:     {"Force", "CHASE-6", "", ""},
	dice.ForDodge:     {"Dodge", "CHASE-14", "", "%[1]s fails to dodge"},
	dice.ForControl:   {"Control", "CHASE-6", "%[1]s keeps control", ""},
	dice.ForWound:     {"Damage", "CHASE-15", "", ""},
	dice.ForSystems:   {"Systems", "CHASE-16", "", ""},
	dice.ForHoldUp:    {"HT", "CHASE-17", "%[1]s keeps flying", ""},
	dice.ForBreakUp:   {"HT", "CHASE-17", "%[1]s holds together", ""},
	dice.ForIgnite:    {"HT", "CHASE-17", "%[1]s does not catch fire", "%[1]s catches fire"},
	dice.ForBurn:      {"Fire", "CHASE-17", "", ""},
	dice.ForContest:   {"Contest", "CHASE-7", "", ""},

	dice.ForStealth:    {"Stealth", "CHASE-20", "", ""},
	dice.ForSensors:    {"Sensors", "CHASE-20", "", ""},
	dice.ForJamMissile: {"Jam", "CHASE-21", "", "The robot of %[1]s fails to jam the missile"},
	dice.ForJamByHand:  {"Jam", "CHASE-21", "", "%[1]s fails to jam the missile"},
	dice.ForFlak:       {"Flak", "CHASE-23", "%[1]s finds %[2]s with its flak", "%[1]s misses %[2]s with its flak"},
	dice.ForStrike:     {"Strike", "CHASE-24", "%[1]s strikes %[2]s", "%[1]s misses %[2]s"},
}

// Purpose returns the name of what a roll decides.
func Purpose(p dice.Purpose) string { return purposes[p].name }

// Base returns the label of a test's number before modifiers.
func Base(t dice.Test) string {
	switch t.System {
	case dice.SystemStation:
		return "Difficulty"
	case dice.SystemLeadership:
		return "Leadership"
	case dice.SystemTotal:
		return "Bonus"
	case dice.SystemSuccess:
		return successBase(t.Purpose)
	default:
		return cmp.Or(t.By, "Skill")
	}
}

// successBase names the skill that a 3d6 roll starts from.
func successBase(p dice.Purpose) string {
	switch p {
	case dice.ForGuns, dice.ForMissile, dice.ForJamByHand:
		return "Gunnery"
	case dice.ForDodge:
		return "Half Pilot"
	case dice.ForSensors:
		return "Gunnery or robot"
	case dice.ForRestart, dice.ForJam, dice.ForJamMissile:
		return "Robot"
	case dice.ForHighG, dice.ForHoldUp, dice.ForBreakUp, dice.ForIgnite:
		return "HT"
	default:
		return "Pilot"
	}
}

// Needs returns the roll that passes a test: "9+ on d20", "8 or less on 2d6".
func Needs(t dice.Test) string {
	if t.System == dice.SystemStation {
		return fmt.Sprintf("%d+ on d20", min(max(t.Target(), 2), 20))
	}
	return fmt.Sprintf("%d or less on %s", t.Target(), t.Dice)
}

// roll returns a roll's dice, target and modifiers.
func roll(t dice.Test, roll int) string {
	var mods []string
	for _, m := range t.Mods.All() {
		mods = append(mods, Modifier(t, m.Reason)+" "+Signed(int(m.Value)))
	}
	text, o := fmt.Sprintf("%s %d", t.Dice, roll), t.Grade(roll)
	switch {
	case t.Dice.HitsOn > 0:
		text = fmt.Sprintf("%s: %d at %d or more", t.Dice, roll, t.Dice.HitsOn)
		if t.By != "" {
			mods = append(mods, "led by "+t.By)
		}
	case t.System == dice.SystemTotal && t.Target() != 0:
		text += fmt.Sprintf(" %s = %d", Signed(t.Target()), o.Value)
	case t.System == dice.SystemStation:
		text += fmt.Sprintf(" %s against %d", Signed(t.Mods.Sum()), t.Base)
	case t.System != dice.SystemTotal:
		text += fmt.Sprintf(" against %d", t.Target())
		if len(mods) > 0 || t.By != "" {
			mods = append([]string{fmt.Sprint(Base(t), " ", t.Base)}, mods...)
		}
	}
	if t.System == dice.SystemPercentile && o.Degrees() > 0 {
		text += ", " + Count(o.Degrees(), "degree")
	}
	if len(mods) > 0 {
		text += " (" + strings.Join(mods, ", ") + ")"
	}
	return text
}

// Routine reports whether a roll is one that nearly every ship makes every round.
func Routine(p dice.Purpose) bool {
	return p == dice.ForSolution || p == dice.ForMark || p == dice.ForJamming || p == dice.ForBoost || p == dice.ForReload || p >= dice.ForAngleFore && p <= dice.ForAngleAft
}

// Rule returns the number of the rule behind a roll.
func Rule(p dice.Purpose) string { return purposes[p].rule }
