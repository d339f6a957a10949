package words

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"voidwake/rules"
	"voidwake/rules/dice"
)

// Flyer returns what a craft in a chase is called: "Lead", "Picket 2", or on the board "Fury wing 3 #2".
func Flyer(s *rules.State, f *rules.Flyer) string {
	if f.Side == rules.NoSide {
		return unseenCraft
	}
	name, before := cmp.Or(f.Name, s.Terms.Craft[f.Craft].Name), " "
	if f.Name == "" && s.WingOf(f.Wing) != nil {
		name, before = Name(s, f.Wing), " #"
	}
	if f.Number > 0 {
		name += fmt.Sprint(before, f.Number)
	}
	return name
}

// Group returns what a group in the chase is called: "Lead", "Picket 1–3", or for craft that do not
// run on so, "Lead +2". All that is left of a wing has the wing's name.
func Group(s *rules.State, g rules.GroupID) string {
	members := slices.Collect(s.Members(g))
	if len(members) == 0 {
		return ""
	}
	first, others := members[0], len(members)-1
	apart := func(f rules.Flyer) bool { return f.Wing == first.Wing && f.Group != g && f.Flying() }
	if s.WingOf(first.Wing) != nil && !slices.ContainsFunc(s.Chasers(), apart) {
		return Name(s, first.Wing)
	}
	for i, f := range members {
		if i > 0 && (f.Name != first.Name || f.Craft != first.Craft || f.Number != first.Number+i) {
			return fmt.Sprint(Flyer(s, first), " +", others)
		}
	}
	if others == 0 {
		return Flyer(s, first)
	}
	return fmt.Sprint(Flyer(s, first), "–", first.Number+others)
}

// Chance is [Percent] for the odds of a chase.
func Chance(c rules.Chance) string { return Percent(big.NewRat(int64(c), int64(rules.Sure))) }

// Manoeuvre returns a manoeuvre's name.
func Manoeuvre(m rules.Manoeuvre) string {
	switch m {
	case rules.ManoeuvreMoveAndAttack:
		return "Move and Attack"
	case rules.ManoeuvreEmergency:
		return "Emergency Action"
	default:
		return Label(m)
	}
}

// RunManoeuvre returns what a manoeuvre is called on a run at a ship.
func RunManoeuvre(m rules.Manoeuvre) string {
	return cmp.Or(map[rules.Manoeuvre]string{rules.ManoeuvreMove: "Steady", rules.ManoeuvreEvade: "Jink", rules.ManoeuvreAttack: "Strike"}[m], Manoeuvre(m))
}

// Thrill returns a thrill's name and what it does.
func Thrill(t rules.Thrill) (name, effect string) {
	text := [...][2]string{
		rules.ThrillNone:      {"A quiet moment", "nothing happens"},
		rules.ThrillFlare:     {"A solar flare", "no radar lock or missiles this round"},
		rules.ThrillDebris:    {"A storm of debris", "the terrain is a step worse this round"},
		rules.ThrillDust:      {"A dust cloud", "−2 to shoot this round"},
		rules.ThrillClearLane: {"A clear lane", "the terrain is a step easier this round"},
		rules.ThrillIonStorm:  {"An ion storm", "screens are down this round"},
		rules.ThrillAsteroid:  {"A giant asteroid", "dive into its canyons, or evade it at −5 to contests"},
		rules.ThrillShortCut:  {"A short cut", "one band closer"},
		rules.ThrillGlare:     {"The sun's glare", "Advantage ends"},
		rules.ThrillShockWave: {"A shock wave", "one band farther"},
		rules.ThrillNearMiss:  {"A near miss", "the range is Close"},
	}[t]
	return text[0], text[1]
}

// fault returns what a craft suffers while a system is disabled.
func fault(s rules.System) string {
	return [...]string{
		rules.SystemEngines:  "engines out, no speed",
		rules.SystemWeapons:  "weapons out",
		rules.SystemControls: "controls hit, −2 Handling",
		rules.SystemSensors:  "sensors out, no lock, computer or missiles",
		rules.SystemScreen:   "screen down",
		rules.SystemFuel:     "fuel lost, no afterburner",
		rules.SystemCockpit:  "cockpit holed",
	}[s]
}

// FlyerFate returns how a craft in a chase stands: "shot down", "escaped", "damaged".
func FlyerFate(f *rules.Flyer) string {
	switch {
	case f.Fate == rules.FateReserve:
		return "in reserve"
	case !f.Flying():
		return plain(f.Fate)
	case f.HP < f.Profile.HP:
		return "damaged"
	default:
		return "unharmed"
	}
}

// Going returns the name of a chase's terrain.
func Going(g rules.Going) string {
	return [...]string{"Open space", "Rough terrain", "Tight terrain", "Canyons"}[g]
}

// Punch returns a hit's damage: "6d6×5", with any armour divisor after it in brackets.
func Punch(p rules.Punch) string {
	text := fmt.Sprintf("%dd6×%d", p.Dice, p.Times)
	if p.Divisor > 1 {
		text += fmt.Sprintf(" (%d)", p.Divisor)
	}
	return text
}

// BasicSpeed returns a figure that is kept in quarters: "6" or "6.25".
func BasicSpeed(quarters int) string { return fmt.Sprint(float64(quarters) / 4) }

// Number returns "2" or "−4".
func Number(n int) string { return strings.TrimPrefix(Signed(n), "+") }

type mark struct {
	applies bool
	text    string
}

func marked(marks ...mark) (texts []string) {
	for _, m := range marks {
		if m.applies {
			texts = append(texts, m.text)
		}
	}
	return texts
}

// Traits lists what is special about a craft and its pilot.
func Traits(f *rules.Flyer) []string {
	return marked(mark{f.Ace, "Ace"}, mark{f.Daredevil, "Daredevil"}, mark{f.Mook, "Mook"}, mark{f.Escort, "Escort"},
		mark{f.Robot > 0, fmt.Sprint("Robot ", f.Robot)}, mark{f.Cautious, "Cautious"}, mark{f.Profile.Turret, "Turret"},
		mark{f.Profile.Flammable, "Flammable"}, mark{f.Profile.ECM > 0, fmt.Sprint("ECM ", f.Profile.ECM)})
}

// Troubles lists what is wrong with a craft.
func Troubles(f *rules.Flyer) []string {
	if !f.Flying() {
		return []string{FlyerFate(f)}
	}
	troubles := marked(mark{f.Spinning, "out of control"}, mark{f.Burning, "on fire"}, mark{f.Jammed, "jammed"}, mark{f.GreyedOut, "greyed out"})
	for system, disabled := range f.Disabled {
		if disabled {
			troubles = append(troubles, fault(rules.System(system)))
		}
	}
	return troubles
}

// chaseHappening is [happening] for the events of a chase.
func chaseHappening(s *rules.State, e *rules.Event) Entry {
	actor, target, d := Name(s, e.Actor), Name(s, e.Target), e.Chase
	say := func(rule int, format string, args ...any) Entry {
		return Entry{Title: fmt.Sprintf(format, args...), Rule: fmt.Sprint("CHASE-", rule)}
	}
	switch e.Kind {
	case rules.EventChaseBegan:
		if e.Target.Kind == rules.KindShip {
			return say(25, "%s begins its run on %s", actor, target)
		}
		return say(19, "%s and %s close for a chase", actor, target)
	case rules.EventChaseEnded:
		return say(19, "The chase ends with %s lost", Count(e.Amount, "squadron"))
	case rules.EventStage:
		if s.Terms.Duel == nil && (d.Stage == rules.StageThrills || d.Stage == rules.StageDeclare && e.Amount == 1) {
			return say(19, "Chase round %d", e.Amount)
		}
	case rules.EventThrill:
		name, effect := Thrill(d.Thrill)
		if actor != "" {
			name += fmt.Sprintf(" for %s and %s", actor, target)
		}
		return say(10, "%s", name).with(effect)
	case rules.EventDived:
		return say(10, "%s dives into the canyons", actor)
	case rules.EventSkirted:
		return say(10, "%s evades the asteroid", actor)
	case rules.EventClimbedOut:
		return say(10, "%s climbs out of the canyons", actor)
	case rules.EventSplit:
		return say(4, "%s breaks away from %s", actor, target).with(fmt.Sprint("a group of ", e.Amount))
	case rules.EventDeclared:
		how := Manoeuvre(d.Manoeuvre)
		if e.Amount > 0 {
			how += " at " + Signed(-e.Amount)
		}
		if e.Target.Kind == rules.KindShip {
			return say(22, "%s runs in on %s", actor, target).with(strings.Replace(how, Manoeuvre(d.Manoeuvre), RunManoeuvre(d.Manoeuvre), 1))
		}
		if target == "" {
			return say(6, "%s flees", actor).with(how)
		}
		return say(6, "%s pursues %s", actor, target).with(how)
	case rules.EventStunt:
		return say(6, "%s pulls off a stunt for %s", actor, Signed(e.Amount))
	case rules.EventRerolled:
		return say(18, "%s, a Daredevil, tries again", actor)
	case rules.EventLostControl:
		return say(11, "%s loses control", actor)
	case rules.EventRestarted:
		return say(18, "%s has its %s back", actor, d.System)
	case rules.EventShotAt:
		return shotAt(e, actor, target)
	case rules.EventDodged:
		if d.Means == rules.ByGuns {
			return say(14, "%s dodges %s", actor, Count(e.Amount, "hit"))
		}
		return say(14, "%s dodges the %s", actor, map[rules.Means]string{rules.ByMissile: "missile", rules.ByForce: "shove", rules.ByFlak: "flak"}[d.Means])
	case rules.EventCascade:
		if e.Cause == rules.CauseEvent {
			return Entry{Title: fmt.Sprintf("%s loses %d HP", actor, e.Amount), Rule: "EVENT-4"}
		}
		return say(16, "A cascade costs %s %d more HP", actor, e.Amount)
	case rules.EventDisabled:
		return say(16, "%s: %s", actor, fault(d.System))
	case rules.EventBurned:
		return say(17, "%s burns for %d HP", actor, e.Amount)
	case rules.EventOut:
		return out(actor, d.Fate)
	case rules.EventContest:
		if e.Amount == 0 {
			return say(7, "%s and %s tie", actor, target)
		}
		return say(7, "%s outflies %s by %d", actor, target, e.Amount)
	case rules.EventAdvantage:
		return say(7, "%s takes Advantage over %s", actor, target)
	case rules.EventAdvantageEnded:
		return say(7, "%s loses Advantage over %s", actor, target)
	case rules.EventRange:
		if e.Amount < 0 {
			return say(7, "%s and %s close to %s", actor, target, Label(d.Band))
		}
		return say(7, "%s and %s open to %s", actor, target, Label(d.Band))
	case rules.EventShookOff:
		return say(8, "%s shakes off %s", actor, target)
	case rules.EventAmbush:
		if f := s.FlyerOf(e.Actor); f != nil && s.Terms.Duel != nil && !s.Hostile(f.Side, s.Terms.Duel.Ambush) {
			return say(20, "%s springs the ambush on %s, by %d", actor, target, e.Amount)
		}
		return say(20, "%s spots %s lying in wait, by %d", actor, target, e.Amount)
	case rules.EventRanIn:
		return say(22, "%s is at %s range from %s", actor, Label(d.Band), target)
	case rules.EventReleased:
		return say(24, "%s goes for the %s of %s", actor, d.Aim, target)
	case rules.EventGotOut:
		return say(25, "%s gets clear of %s", actor, target)
	case rules.EventSilenced:
		return say(24, "The turrets of %s fall silent", target)
	case rules.EventMissileJammed:
		return say(21, "%s jams the missile from %s", actor, target)
	default:
	}
	return Entry{}
}

func (e Entry) with(detail string) Entry {
	e.Detail = detail
	return e
}

func shotAt(e *rules.Event, actor, target string) Entry {
	p := [...]purpose{
		rules.ByGuns:    {rule: "CHASE-12", passed: "%[1]s scores " + Count(e.Amount, "hit") + " on %[2]s", failed: "%[1]s misses %[2]s"},
		rules.ByMissile: {rule: "CHASE-13", passed: "%[1]s puts a missile on %[2]s", failed: "%[1]s misses %[2]s with a missile"},
		rules.ByForce:   {rule: "CHASE-6", passed: "%[1]s crowds %[2]s", failed: "%[1]s fails to force %[2]s"},
	}[e.Chase.Means]
	if e.Amount == 0 {
		return Entry{Title: fill(p.failed, actor, target), Rule: p.rule}
	}
	return Entry{Title: fill(p.passed, actor, target), Rule: p.rule}
}

func out(actor string, fate rules.Fate) Entry {
	text := map[rules.Fate][2]string{
		rules.FateEscaped:   {" escapes", "CHASE-8"},
		rules.FateShotDown:  {" is shot down", "CHASE-17"},
		rules.FateEjected:   {" ejects", "CHASE-17"},
		rules.FateDestroyed: {" is destroyed", "CHASE-17"},
		rules.FateCrashed:   {" crashes", "CHASE-11"},
	}[fate]
	return Entry{Title: actor + text[0], Rule: text[1]}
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
