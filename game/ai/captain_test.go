package ai_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/must"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// An exercise is a small battle in which a captain has the first side's ships. Each ship is its name,
// hull, column, row and facing, and then any other keys.
type exercise struct {
	ours, theirs []string
	more         string // tables to add to the file
	rounds       int
}

func (e exercise) scenario() *maps.Scenario {
	source := fmt.Sprintf("format = 1\nname = \"Exercise\"\nrounds = %d\n", e.rounds)
	if !strings.Contains(e.more, "[board]") {
		source += "[board]\nsize = [30, 21]\n"
	}
	source += e.more + "\n"
	for i, ships := range [][]string{e.ours, e.theirs} {
		source += fmt.Sprintf("[[side]]\nid = %q\n", [...]string{"us", "them"}[i])
		for _, ship := range ships {
			f := strings.Fields(ship)
			source += fmt.Sprintf("[[side.ship]]\nname = %q\nhull = %q\nat = [%s, %s]\nfacing = %q\n%s\n", f[0], f[1], f[2], f[3], f[4], strings.Join(f[5:], "\n"))
		}
	}
	return must.Read(source)
}

// target holds its course and launches its torpedoes straight ahead, but never fires a gun.
func target(v *rules.View) rules.Command {
	for ship := range v.ShipsOf(v.Side) {
		if launch := (rules.Torpedoes{Ship: ship.ID, Heading: ship.Facing}); v.Check(launch) == nil {
			return launch
		}
	}
	if v.Next().Question != rules.AskMove {
		return ai.SuggestAnswer(v)
	}
	mover := ai.Unmoved(v)[0]
	r := ai.SuggestMove(v, mover)
	return rules.Move{Unit: mover, To: r.To, Facing: r.Facing}
}

// An outcome is how an exercise ended, and what happened in it.
type outcome struct {
	*rules.View
	log rules.Log
}

func (o outcome) count(matches func(rules.Event) bool) int {
	return len(slices.DeleteFunc(slices.Clone(o.log), func(e rules.Event) bool { return !matches(e) }))
}

func (o outcome) saw(kind rules.EventKind) bool {
	return o.count(func(e rules.Event) bool { return e.Kind == kind }) > 0
}

func (o outcome) hurt(side rules.SideID, cause rules.Cause) bool {
	return o.count(func(e rules.Event) bool { return e.Kind == rules.EventDamaged && e.Side == side && e.Cause == cause }) > 0
}

func (o outcome) launched(m rules.Mission, like func(w *rules.Wing) bool) bool {
	return o.count(func(e rules.Event) bool {
		return e.Kind == rules.EventLaunched && e.Side == 0 && e.Mission == m && like(o.WingOf(e.Target))
	}) > 0
}

const (
	hulk = `[hull.hulk]
based-on = "cruiser"
civilian = true
speed = 0
armour = [2, 2, 0]
batteries = ["fore"]
tubes = 0
bays = []
`
	rocks = "[board]\nmap = '''\n....................\n....................\n....................\n......***...........\n......xxx...........\n" +
		"......***...........\n....................\n....................\n....................\n'''\n"
)

func objective(kind, keys string) string {
	return fmt.Sprintf("[[objective]]\nside = \"us\"\nkind = %q\npoints = 200\n%s\n", kind, keys)
}

func TestTheCaptain(t *testing.T) {
	met := func(o outcome) bool { return o.Progress[0].Met }
	for name, c := range map[string]struct {
		exercise
		did func(o outcome) bool
	}{
		"brings a broadside to bear, unless it locks on": {
			exercise{[]string{"A frigate 9 10 e"}, []string{"X hulk 16 10 w"}, hulk, 1},
			func(o outcome) bool {
				arc := o.Ships[0].ArcTo(o.Ships[1].At)
				return arc == hex.Port || arc == hex.Starboard || o.Ships[0].Order == rules.LockOn
			},
		},
		"crosses a stern": {
			exercise{[]string{"A frigate 12 6 se"}, []string{"X hulk 16 10 e"}, hulk, 1},
			func(o outcome) bool { return o.Ships[1].ArcTo(o.Ships[0].At) == hex.Aft },
		},
		"concentrates its fire": {
			exercise{[]string{"A station 12 9 e squadrons={}", "B station 12 11 e squadrons={}"}, []string{"X hulk 15 9 w", "Y hulk 15 11 w"}, hulk, 1},
			func(o outcome) bool {
				shots := func(at rules.ShipID) int {
					return o.count(func(e rules.Event) bool { return e.Kind == rules.EventDamaged && e.Target == at.Unit() })
				}
				return (shots(2) == 0) != (shots(3) == 0)
			},
		},
		"aims at a full carrier's bays": {
			exercise{[]string{"A station 12 10 e squadrons={}"}, []string{"X carrier 19 9 w"}, "", 3},
			func(o outcome) bool {
				return o.count(func(e rules.Event) bool { return e.Aimed > 0 }) > 0 && o.count(func(e rules.Event) bool { return e.Fault == rules.FaultBay }) > 0
			},
		},
		"finishes a wreck in the hull": {
			exercise{[]string{"A station 12 10 e squadrons={}"}, []string{"X carrier 19 9 w damage=70"}, "", 3},
			func(o outcome) bool {
				return o.saw(rules.EventDestroyed) && o.count(func(e rules.Event) bool { return e.Aimed > 0 }) == 0
			},
		},
		"has a scout jam a battleship": {
			exercise{[]string{"A scout 12 10 e", "B cruiser 12 12 e squadrons={}"}, []string{"X battleship 20 11 w squadrons={}"}, "", 1},
			func(o outcome) bool {
				return o.count(func(e rules.Event) bool { return e.Test.Purpose == dice.ForJamming && e.Actor == o.Ships[0].Unit() }) > 0
			},
		},
		"aims torpedoes": {
			exercise{[]string{"A destroyer 4 7 e squadrons={}"}, []string{"X carrier 22 12 w squadrons={}"}, "[rules]\nlock-on-damage = 0\ncharge-damage = 0\n", 5},
			func(o outcome) bool { return o.hurt(1, rules.CauseTorpedo) },
		},
		"dodges torpedoes": {
			exercise{[]string{"A frigate 4 10 e"}, []string{"X hulk 24 10 w"}, strings.Replace(hulk, "tubes = 0", "tubes = 6", 1), 2},
			func(o outcome) bool { return o.saw(rules.EventSalvo) && !o.hurt(0, rules.CauseTorpedo) },
		},
		"steers round rocks and mines": {
			exercise{[]string{"A frigate 1 4 e"}, []string{"X hulk 16 4 w"}, hulk + rocks, 3},
			func(o outcome) bool {
				return o.hurt(1, rules.CauseCannon) && !o.saw(rules.EventMines) && !o.hurt(0, rules.CauseAsteroids)
			},
		},
		"rams what cannot get away": {
			exercise{[]string{"A frigate 10 10 e flagship=true"}, []string{"X hulk 15 10 se damage=52"}, hulk, 1},
			func(o outcome) bool { return o.saw(rules.EventRammed) },
		},
		"boards a ship that is wanted whole": {
			exercise{[]string{"A destroyer 8 10 e flagship=true squadrons={}"}, []string{"X transport 14 10 e"}, objective("capture", `ships = ["X"]`), 6}, met,
		},
		"escorts its strikes and keeps a patrol": {
			exercise{[]string{"A carrier 3 10 e"}, []string{"X carrier 22 10 w"}, "", 1},
			func(o outcome) bool {
				return o.launched(rules.MissionPatrol, func(*rules.Wing) bool { return true }) &&
					o.launched(rules.MissionStrike, func(w *rules.Wing) bool { return o.Flies(w, rules.Fighter) })
			},
		},
		"hunts contacts": {
			exercise{[]string{"A scout 2 18 e"}, []string{"X frigate 14 2 w hidden=true", "Y transport 29 0 w"}, "", 4},
			func(o outcome) bool { return o.saw(rules.EventRevealed) },
		},
		"makes for an area to hold": {
			exercise{[]string{"A frigate 3 10 e"}, []string{"X hulk 28 19 w"}, hulk + objective("hold", "area = [[8, 1], [12, 4]]"), 4}, met,
		},
		"runs for an exit": {
			exercise{[]string{"A transport 3 10 e"}, []string{"X hulk 28 19 w"}, hulk + objective("escape", "ships = [\"A\"]\narea = [[16, 0], [20, 2]]"), 6}, met,
		},
		"keeps a cripple back": {
			exercise{[]string{"A frigate 6 9 e", "B frigate 6 11 e damage=37"}, []string{"X station 22 10 w"}, "", 3},
			func(o outcome) bool {
				return o.Ships[1].At.Distance(o.Ships[2].At) > o.Ships[0].At.Distance(o.Ships[2].At)
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			const tries, most = 60, 40
			s, captain, times := c.scenario(), must.Get(ai.New("captain")), 0
			for seed := range uint64(tries) {
				m := game.New(s, []string{"captain", "cadet"}, seed)
				playWith(t, m, func(v *rules.View) rules.Command {
					if v.Side == 0 {
						return captain.Choose(t.Context(), v, m.Whim())
					}
					return target(v)
				})
				if c.did(outcome{m.View(0), m.History()}) {
					times++
				}
			}
			if t.Logf("%d times in %d", times, tries); times < most {
				t.Error("too seldom")
			}
		})
	}
}
