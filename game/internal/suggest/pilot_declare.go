package suggest

import (
	"cmp"
	"slices"

	"voidwake/rules"
	"voidwake/rules/dice"
)

// The most enemy groups that a pilot thinks of pursuing, and the most pursuers whose contests it weighs.
const mostPrey, mostRivals = 3, 2

// A sketch is the round as a pilot expects it to go, in which it tries out its group's declarations.
type sketch struct {
	*pilot
	*rules.State
	pursuers []rules.GroupID // the nearest first
	likely   []rules.Chance  // that each will be one
	presses  bool
}

// declare picks a course and a manoeuvre, and then changes each setting that is the better for it.
func (p *pilot) declare() rules.Declaration {
	k := sketch{pilot: p, State: p.view.Suppose(p.group, rules.Declaration{Prey: rules.NoGroup}), presses: p.presses()}
	foes := k.Foes(p.craft.Side)
	slices.SortStableFunc(foes, func(a, b rules.GroupID) int { return cmp.Compare(k.band(a), k.band(b)) })
	k.pursuers = slices.DeleteFunc(slices.Clone(foes), func(foe rules.GroupID) bool { return !k.Chase.Pursues(foe, p.group) })
	friends := rules.Chance(len(k.Aloft()) - len(foes))
	for _, foe := range k.pursuers {
		switch known := &p.view.Chase.Groups[foe]; {
		case known.Declared:
			k.likely = append(k.likely, rules.Sure)
		case known.Declaration.Prey == p.group:
			k.likely = append(k.likely, (rules.Sure+rules.Sure/friends)/2)
		default:
			k.likely = append(k.likely, rules.Sure/friends)
		}
	}
	choices := k.choices(foes)
	best, most := choices[0], 0
	settings := k.settings()
	if len(choices) > 1 || len(settings) > 0 {
		best, most = greatest(choices, k.weigh)
	}
	for _, toggle := range settings {
		d := best
		if toggle(&d); legal(p.view, d) {
			if value := k.weigh(d); value > most {
				best, most = d, value
			}
		}
	}
	return best
}

func (k *sketch) band(foe rules.GroupID) rules.Band { return k.Chase.Pair(k.group, foe).Band }

// presses reports whether the group is mooks whom nothing tells to look after themselves.
func (p *pilot) presses() bool {
	v := p.view
	return !p.anyCraft(p.group, func(f *rules.Flyer) bool {
		if v.WingOf(f.Wing) != nil && v.RunTarget() == nil {
			return true // a squadron in a battle will be wanted again
		}
		return !f.Mook || f.Cautious || v.MustEscape(f) || objectiveWorth(v, f, rules.GoalProtect) > 0
	})
}

// choices lists the legal declarations that are worth weighing. There is always one.
func (k *sketch) choices(foes []rules.GroupID) []rules.Declaration {
	was := k.view.Chase.Groups[k.group]
	d := rules.Declaration{Afterburner: true, Jam: true, Swept: was.Declaration.Swept}
	var choices []rules.Declaration
	if d.Prey, d.Run = rules.NoGroup, true; k.CanRun(k.group) == nil {
		if choices = k.manoeuvres(choices, d); len(choices) > 0 && k.bombs() {
			return choices
		}
	}
	d.Run = false
	for _, d.Prey = range k.quarries(foes) {
		choices = k.manoeuvres(choices, d)
	}
	if d.Prey = rules.NoGroup; k.presses && !was.Spent && len(choices) > 0 {
		if attacks := slices.DeleteFunc(slices.Clone(choices), k.holdsFire); len(attacks) > 0 {
			return attacks
		}
		return choices
	}
	stays := len(foes) > 0 && (k.presses && !was.Spent || k.leaving() <= 0)
	if d.Hold = true; stays {
		choices = k.manoeuvres(choices, d)
	}
	if d.Hold = false; !stays || !k.presses && k.inDanger() {
		choices = k.manoeuvres(choices, d)
	}
	return choices
}

// inDanger reports whether the group is hurt, and has an enemy on its tail.
func (k *sketch) inDanger() bool {
	return k.anyCraft(k.group, func(f *rules.Flyer) bool { return 2*f.HP < f.Profile.HP }) &&
		slices.ContainsFunc(k.pursuers, func(foe rules.GroupID) bool { return k.view.Chase.Pursues(foe, k.group) })
}

// bombs reports whether the group is there for the ship, and so never puts its run off.
func (k *sketch) bombs() bool {
	if w := k.WingOf(k.craft.Wing); w != nil {
		return w.Mission != rules.MissionStrike || k.anyCraft(k.group, func(f *rules.Flyer) bool { return !f.Escort })
	}
	return k.Terms.Craft[k.craft.Craft].Role != rules.Fighter
}

// holdsFire reports whether a declaration attacks neither a craft nor the ship.
func (k *sketch) holdsFire(d rules.Declaration) bool {
	k.Chase.Groups[k.group].Declaration = d
	return !d.Run && (d.Manoeuvre == rules.ManoeuvreForce || len(k.Marks(k.craft, rules.ByGuns))+len(k.Marks(k.craft, rules.ByMissile)) == 0)
}

// quarries returns the most inviting of the enemies that the group may pursue.
func (k *sketch) quarries(foes []rules.GroupID) []rules.GroupID {
	foes = slices.DeleteFunc(slices.Clone(foes), func(foe rules.GroupID) bool { return k.Chase.Pair(k.group, foe).Advantage == foe })
	if len(foes) <= mostPrey {
		return foes
	}
	appeal := make([]int, len(k.Chase.Groups))
	for _, foe := range foes {
		leader := k.Leader(foe)
		appeal[foe] = k.worth(leader) * 3 * leader.Profile.HP / (2*leader.Profile.HP + max(leader.HP, 0)) / (4 + int(k.band(foe)))
		if k.Chase.Pair(k.group, foe).Advantage == k.group {
			appeal[foe] *= 3
		}
		if k.Chase.Pursues(foe, k.group) {
			appeal[foe] += appeal[foe] / 4
		}
		if k.taken(foe) {
			appeal[foe] -= appeal[foe] / 4
		}
	}
	slices.SortStableFunc(foes, func(a, b rules.GroupID) int { return cmp.Compare(appeal[b], appeal[a]) })
	return foes[:mostPrey]
}

// taken reports whether another group has declared that it pursues an enemy.
func (k *sketch) taken(foe rules.GroupID) bool {
	for g := range rules.GroupID(len(k.Chase.Groups)) {
		if g != k.group && k.Chase.Pursues(g, foe) {
			return true
		}
	}
	return false
}

// manoeuvres appends each legal manoeuvre with the course and settings of d, but no stunt that is
// reckless, or no safer than a bolder one.
func (k *sketch) manoeuvres(dst []rules.Declaration, d rules.Declaration) []rules.Declaration {
	const reckless, safest = 11, 16
	try := func(d rules.Declaration) {
		if legal(k.view, d) {
			dst = append(dst, d)
		}
	}
	k.Chase.Groups[k.group].Declaration = d
	if d.Screen = Angle(k.State, k.group); d.Run {
		d.Aim = k.bestAim()
	}
	for d.Manoeuvre = range rules.ManoeuvreEmergency + 1 {
		evades := d.Manoeuvre == rules.ManoeuvreEvade && !d.Run
		if d.HighGDodge = evades || d.Manoeuvre == rules.ManoeuvreEmergency; d.Manoeuvre != rules.ManoeuvreStunt && (!evades || !k.presses || k.Chase.Groups[k.group].Spent) {
			try(d)
		}
	}
	handling, _ := k.craft.Trim(d)
	skill := k.craft.Pilot + handling
	d.Manoeuvre, d.HighGDodge = rules.ManoeuvreStunt, false
	for d.Risk = 2; d.Risk <= rules.MostRisk && skill-d.Risk >= reckless; d.Risk += 2 {
		if skill-d.Risk-2 < safest || d.Risk == rules.MostRisk {
			try(d)
		}
	}
	return dst
}

// settings lists the changes to a declaration that could matter to the group.
func (k *sketch) settings() (toggles []func(*rules.Declaration)) {
	if k.anyCraft(k.group, func(f *rules.Flyer) bool { return f.Profile.SwingWings() }) {
		toggles = append(toggles, func(d *rules.Declaration) { d.Swept = !d.Swept })
	}
	if !k.craft.Mook {
		toggles = append(toggles, func(d *rules.Declaration) { d.HighG = true })
	}
	armed := func(g rules.GroupID) bool { return k.anyCraft(g, func(f *rules.Flyer) bool { return f.Missiles > 0 }) }
	if (!k.craft.Mook || k.craft.Robot > 0) && slices.ContainsFunc(k.pursuers, armed) {
		toggles = append(toggles, func(d *rules.Declaration) { d.Jam, d.JamMissiles = false, true })
	}
	return toggles
}

// Angle turns a group's screen toward its pursuers if all of them must shoot at one side.
func Angle(s *rules.State, g rules.GroupID) rules.Angle {
	c := &s.Chase
	d := c.Groups[g].Declaration
	for foe := range rules.GroupID(len(c.Groups)) {
		if c.Pursues(foe, g) && s.Leader(foe) != nil && (c.Pair(g, foe).Advantage == foe || !d.Flees() && d.Prey != foe) {
			return rules.AngleLevel
		}
	}
	if d.Flees() {
		return rules.AngleAft
	}
	return rules.AngleForward
}

// weigh adds up this round's fire both ways, the risk of a wipeout, where the contests may leave the
// group, and any run on the ship. It counts harm done a little above harm taken, or equals would never fight.
func (k *sketch) weigh(d rules.Declaration) int {
	k.Chase.Groups[k.group].Declaration = d
	value, inControl := k.weighRun(d), rules.Sure
	for f := range k.Members(k.group) {
		wipesOut, crashes := k.Peril(f)
		value -= share(k.worth(f), crashes+(wipesOut-crashes)/4)
		inControl = min(inControl, rules.Sure-wipesOut)
	}
	dealt := 0
	if !d.Flees() {
		stopped := k.losing(d.Prey) // a group that nobody pursues escapes
		if dealt = k.harm(k.State, k.group, d.Prey); k.taken(d.Prey) {
			dealt, stopped = dealt*3/4, stopped/2 // another may get there first
		}
		value += stopped + k.contest(k.State, d.Prey)
	}
	for i, foe := range k.pursuers {
		ifPursued := -k.fireFrom(foe, d)
		if i < mostRivals && foe != d.Prey {
			ifPursued += k.contest(k.State, foe)
		}
		if value += share(ifPursued, k.likely[i]); i < mostRivals && d.Flees() {
			dealt += share(k.harm(k.State, k.group, foe), k.likely[i])
		}
	}
	value += share(dealt, inControl) * keenness / 100
	switch {
	case d.Run || !d.Flees() || len(k.pursuers) > 0:
		return value
	case d.Escaping():
		return value + k.leaving()
	default:
		return value + min(k.leaving()/2, -point) // loitering wins nothing
	}
}

// keenness is the percentage at which harm done is counted.
const keenness = 140

// A threat is an enemy's fire, with all that a declaration does about it.
type threat struct {
	foe                                 rules.GroupID
	screen                              rules.Angle
	faced, flees, evades, swept, jamsIt bool
}

// fireFrom is the worth that a pursuer can be expected to cost the group under a declaration.
func (k *sketch) fireFrom(foe rules.GroupID, d rules.Declaration) int {
	t := threat{foe, d.Screen, d.Prey == foe, d.Flees(), d.Manoeuvre == rules.ManoeuvreEvade, d.Swept, d.JamMissiles}
	return k.threats.of(t, func() int {
		harm := k.harm(k.State, foe, k.group)
		if k.craft.Robot > 0 && d.Jam { // a jammed gunner does about a third less, and there may be others
			fails, _ := rules.Wipeout(dice.Success(dice.ForJam, k.craft.Robot-k.Leader(foe).Profile.ECM))
			harm -= share(harm, rules.Sure-fails) / (3 * len(k.pursuers))
		}
		return harm
	})
}
