package story_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/story"
)

func outline(s *story.Story) (lines []string) {
	for _, e := range s.Episodes {
		lines = append(lines, fmt.Sprint(e.Round, " ", e.Title))
	}
	return lines
}

func TestEveryEntryOfTheLogIsInOneEpisodeWithATitle(t *testing.T) {
	eachGame(t, func(t *testing.T, g played) {
		var lines []story.Line
		for _, e := range retold(g.Match, 0, g.History()).Episodes {
			if lines = append(lines, e.Lines...); e.Title == "" {
				t.Errorf("no title for %v", e.Lines)
			}
		}
		slices.SortFunc(lines, func(a, b story.Line) int { return a.Event - b.Event })
		narrator := words.Narrator{Scenario: g.Scenario}
		log := slices.DeleteFunc(narrator.Narrate(&g.View(0).State, 0, g.History()), func(e words.Entry) bool { return e.Heading })
		if !slices.EqualFunc(lines, log, func(l story.Line, e words.Entry) bool { return l.Entry == e }) {
			t.Errorf("the episodes have %d lines, which are not the log's %d", len(lines), len(log))
		}
	})
}

func TestDamageIsInTheAttackThatDealtIt(t *testing.T) {
	kinds, met := map[rules.Cause][]story.Kind{
		rules.CauseCannon: {story.Volley}, rules.CauseLance: {story.Volley}, rules.CauseTorpedo: {story.Torpedoes},
		rules.CauseBomb: {story.Strike}, rules.CauseStrafing: {story.Strike}, rules.CauseRam: {story.Ram}, rules.CauseRaid: {story.Raid, story.Strike, story.Torpedoes},
		rules.CauseMine: {story.Hazard, story.Ram}, rules.CauseFire: {story.Hazard}, rules.CauseAsteroids: {story.Hazard, story.Ram},
	}, map[story.Kind]int{}
	eachGame(t, func(t *testing.T, g played) {
		for _, e := range g.live.Episodes {
			met[e.Kind]++
			for _, line := range e.Lines {
				event := g.History()[line.Event]
				if want := kinds[event.Cause]; event.Kind == rules.EventDamaged && want != nil {
					if !slices.Contains(want, e.Kind) || e.Kind != story.Hazard && e.Kind != story.Ram && event.Actor != e.Actor {
						t.Errorf("%q, by %s, is under %q", line.Title, event.Cause, e.Title)
					}
				}
			}
		}
	})
	for kind := range story.Pass + 1 {
		if met[kind] == 0 {
			t.Errorf("no game had an episode of kind %d", kind)
		}
	}
}

func TestARoundHasOneVolleyAShipAndOneFoldOfChecks(t *testing.T) {
	eachGame(t, func(t *testing.T, g played) {
		seen := map[string]bool{}
		for _, e := range g.live.Episodes {
			key := fmt.Sprint(e.Round, "checks")
			if e.Kind == story.Volley {
				key = fmt.Sprint(e.Round, e.Actor)
			} else if e.Kind != story.Checks {
				if slices.ContainsFunc(e.Lines, func(l story.Line) bool { return l.Routine }) {
					t.Errorf("%q has a routine check", e.Title)
				}
				continue
			}
			if seen[key] {
				t.Errorf("round %d has a second %q", e.Round, e.Title)
			}
			seen[key] = true
		}
	})
}

var figure = regexp.MustCompile(`−?\d+`)

func TestTollsAddUpToWhatWasLost(t *testing.T) {
	eachGame(t, func(t *testing.T, g played) {
		end := g.View(rules.NoSide)
		damage, squadrons := make([]int, len(end.Ships)), 0
		for _, e := range g.live.Episodes {
			for _, toll := range e.Tolls {
				if squadrons += toll.Squadrons; toll.Unit.Kind == rules.KindShip {
					damage[toll.Unit.Index] += toll.Damage
				}
				left := 0
				for _, term := range figure.FindAllString(toll.Sum(), -1) {
					n, _ := strconv.Atoi(strings.Replace(term, "−", "-", 1))
					left += n
				}
				if toll.Sum() != "" && left != toll.Damage {
					t.Errorf("%q does not come to %d", toll.Sum(), toll.Damage)
				}
			}
		}
		for _, e := range g.History() {
			if e.Kind == rules.EventHealed {
				damage[e.Actor.Index] -= e.Amount
			}
		}
		for i, ship := range end.Ships {
			if want := ship.Hull.DamagePoints - ship.Spec.Damage - ship.DamagePoints; damage[i] != want {
				t.Errorf("%s has tolls of %d, and lost %d", ship.Spec.Name, damage[i], want)
			}
		}
		for _, squadron := range end.Squadrons {
			if squadron.Status == rules.SquadronEliminated {
				squadrons--
			}
		}
		if squadrons != 0 {
			t.Errorf("the tolls are %d squadrons out", squadrons)
		}
	})
}

func TestAnOutcomeNamesTheOfficersWhoWereLost(t *testing.T) {
	lost := 0
	eachGame(t, func(t *testing.T, g played) {
		for _, e := range g.live.Episodes {
			for _, line := range e.Lines {
				if event := g.History()[line.Event]; event.Kind == rules.EventOfficerLost {
					name := g.Scenario.Setup.Ships[event.Actor.Index].Officers[event.Amount-1].Name
					if lost++; !strings.Contains(e.Outcome(), name+" is lost") || !strings.HasPrefix(line.Title, name) {
						t.Errorf("%s is not named in %q and %q", name, e.Outcome(), line.Title)
					}
				}
			}
		}
	})
	if lost == 0 {
		t.Error("no officer was lost")
	}
}

func TestEachAttackEndsOnce(t *testing.T) {
	eachGame(t, func(t *testing.T, g played) {
		for _, e := range g.live.Episodes {
			if e.Notable() && g.ends[e] != 1 {
				t.Errorf("%q in round %d ended %d times", e.Title, e.Round, g.ends[e])
			}
		}
	})
}

func TestAStoryReadsTheSameAsItHappensAndAfterwardsAndFromAnOldHistory(t *testing.T) {
	eachGame(t, func(t *testing.T, g played) {
		old := slices.DeleteFunc(slices.Clone(g.History()), func(e rules.Event) bool { return e.Kind > rules.EventShookOff })
		attacks := func(s *story.Story) []string {
			s.Episodes = slices.DeleteFunc(s.Episodes, func(e *story.Episode) bool { return e.Kind <= story.Hazard })
			return outline(s)
		}
		afterwards := retold(g.Match, 0, g.History())
		if !slices.Equal(outline(g.live), outline(afterwards)) {
			t.Errorf("as it happened:\n%q\nafterwards:\n%q", outline(g.live), outline(afterwards))
		}
		if got, want := attacks(retold(g.Match, 0, old)), attacks(afterwards); !slices.Equal(got, want) {
			t.Errorf("without the events that 0.1.0 lacked:\n%q\nwith them:\n%q", got, want)
		}
	})
}

func TestASideIsToldNoneOfARivalsSecrets(t *testing.T) {
	s, err := maps.Read("secrets.toml", strings.NewReader(`format = 1
name = "Secrets"
rounds = 2
[board]
size = [60, 20]
[[side]]
id = "blue"
[[side.ship]]
hull = "frigate"
name = "Picket"
at = [1, 5]
facing = "e"
[[side]]
id = "red"
[[side.ship]]
hull = "frigate"
name = "Wraith"
at = [58, 5]
facing = "w"
hidden = true
[[event]]
round = 1
to = "red"
message = "Wraith, run silent."
`))
	if err != nil {
		t.Fatal(err)
	}
	m := game.New(s, []string{game.Human, game.Human}, 1)
	for m.Next().Question != rules.AskMove {
		if !m.Roll() && m.Do(rules.Done{}) != nil {
			t.Fatal("cannot go on from ", m.Next())
		}
	}
	for side, want := range map[rules.SideID]bool{rules.NoSide: false, 0: false, 1: true} {
		if told := fmt.Sprint(outline(retold(m, side, m.History()))); strings.Contains(told, "Wraith") != want {
			t.Errorf("side %d is told %s", side, told)
		}
	}
}

func TestAShipsPartOfTheStoryHasItsWingsAndOnlyChecksByOrOnIt(t *testing.T) {
	strikes := 0
	eachGame(t, func(t *testing.T, g played) {
		end := g.View(0)
		for _, e := range g.live.Episodes {
			for i := range end.Ships {
				ship := end.Ships[i].Unit()
				part := e.About(ship)
				if e.Kind == story.Strike && end.Origin(e.Actor) == ship {
					if strikes++; part != e {
						t.Errorf("%q is not among its carrier's", e.Title)
					}
				}
				others := func(l story.Line) bool {
					return g.History()[l.Event].Actor != ship && g.History()[l.Event].Target != ship
				}
				if e.Kind == story.Checks && part != nil && slices.ContainsFunc(part.Lines, others) {
					t.Fatalf("the checks of %s are %v", end.Ships[i].Spec.Name, part.Lines)
				}
			}
		}
	})
	if strikes == 0 {
		t.Error("there was no strike")
	}
}

func TestAnAttackIsNotCalledAMissBeforeItIsMade(t *testing.T) {
	asked := 0
	for _, g := range games() {
		history := g.History()
		brace := slices.IndexFunc(history, func(e rules.Event) bool { return e.Test.Purpose == dice.ForBrace })
		if brace < 0 {
			continue
		}
		episodes := retold(g.Match, rules.NoSide, history[:brace]).Episodes
		if last := episodes[len(episodes)-1]; last.Kind == story.Torpedoes && last.Target == history[brace].Actor {
			if asked++; last.Result == "No hits" {
				t.Errorf("%s: %q is a miss while its target is still asked to brace", g.Scenario.ID, last.Title)
			}
		}
	}
	if asked == 0 {
		t.Error("no ship braced against torpedoes")
	}
}

func TestEveryTollSaysSomething(t *testing.T) {
	eachGame(t, func(t *testing.T, g played) {
		for _, e := range g.live.Episodes {
			for _, toll := range e.Tolls {
				if toll.String() == "" {
					t.Errorf("in %q, nothing is said of %s", e.Title, toll.Name)
				}
			}
		}
	})
}
