package words

import (
	"cmp"
	"fmt"
	"slices"

	"voidwake/rules"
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
