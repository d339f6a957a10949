package suggest

import (
	"slices"

	"voidwake/rules"
)

// AsNovice answers any question of a chase as a keen beginner would: straight at the nearest enemy,
// missiles first, with no thought for the odds.
func AsNovice(v *rules.View) rules.Command {
	f := v.FlyerOf(v.Next().Actor)
	runs := v.MustEscape(f) || !v.Terms.Craft[f.Craft].Role.Escorts()
	switch v.Next().Question {
	case rules.AskDive:
		return rules.Dive{In: !runs}
	case rules.AskDeclare:
		return declareAsNovice(v, f, runs)
	case rules.AskFire:
		return bestOption(v, func(c rules.Command) int {
			if fire, fires := c.(rules.Fire); fires {
				return int(fire.Means)
			}
			return -1
		})
	default:
		return bestOption(v, func(c rules.Command) int {
			switch gain := c.(rules.Gain); {
			case runs:
				return gain.Shift
			case gain.Advantage:
				return 2 - gain.Shift
			default:
				return -gain.Shift
			}
		})
	}
}

func declareAsNovice(v *rules.View, f *rules.Flyer, runs bool) rules.Declaration {
	if d, ok := runAsNovice(v, f); ok {
		return d
	}
	runs = runs || v.Chase.Groups[f.Group].Spent
	var courses []rules.GroupID
	if !runs {
		courses = v.Foes(f.Side)
		slices.SortStableFunc(courses, func(a, b rules.GroupID) int {
			return int(v.Chase.Pair(f.Group, a).Band) - int(v.Chase.Pair(f.Group, b).Band)
		})
	}
	d := rules.Declaration{Afterburner: true}
	for _, d.Prey = range append(courses, rules.NoGroup) {
		d.Hold = d.Flees() && !runs
		for _, d.Manoeuvre = range [...]rules.Manoeuvre{rules.ManoeuvreMoveAndAttack, rules.ManoeuvreEvade, rules.ManoeuvreEmergency} {
			if legal(v, d) {
				return d
			}
		}
	}
	return d
}

// runAsNovice flies straight at the ship and strikes from as close as it can. Fighters deal with enemy craft first.
func runAsNovice(v *rules.View, f *rules.Flyer) (rules.Declaration, bool) {
	d := rules.Declaration{Manoeuvre: rules.ManoeuvreMove, Prey: rules.NoGroup, Afterburner: true, Run: true}
	if v.CanRun(f.Group) != nil || v.Terms.Craft[f.Craft].Role == rules.Fighter && len(v.Foes(f.Side)) > 0 {
		return d, false
	}
	if !legal(v, d) {
		d.Manoeuvre, d.Aim = rules.ManoeuvreAttack, newPilot(v).bestAim()
	}
	return d, legal(v, d)
}
