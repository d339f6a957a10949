package words_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/game/internal/must"
	"voidwake/game/sim"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
)

// played returns whole games of every mode, with rams, mines, boarding and duels among them.
func played(t *testing.T) (matches []*game.Match) {
	t.Helper()
	for seed, id := range []string{"flight-quarters", "the-narrows", "battering-rams", "the-swarm", "prize-money", "two-against-five", "out-of-the-sun"} {
		s := must.Load(id)
		for _, mode := range maps.Modes() {
			m := game.New(s.InMode(mode), []string{"captain", "captain"}, uint64(seed)+100*uint64(mode))
			must.Succeed(t, sim.Play(t.Context(), m))
			matches = append(matches, m)
		}
	}
	return matches
}

func told(m *game.Match, history rules.Log) []words.Entry {
	narrator := words.Narrator{Scenario: m.Scenario}
	return narrator.Narrate(&m.View(rules.NoSide).State, rules.NoSide, history)
}

// asRevision1 leaves out of a history what release 0.1.0 did not record.
func asRevision1(history rules.Log) rules.Log {
	old := slices.DeleteFunc(slices.Clone(history), func(e rules.Event) bool { return e.Kind > rules.EventShookOff })
	for i := range old {
		old[i].Braced, old[i].Excess = 0, 0
	}
	return old
}

var (
	harmTitle  = regexp.MustCompile(`(?:takes (\d+) damage|loses (\d+) HP|is unharmed)$`)
	harmDetail = regexp.MustCompile(`^(?:.*?(\d+)(?: \([^)]*\))?; )?(?:×(\d+) )?([a-z]+) (\d+)((?:, \w+ −\d+)*)$`)
	deduction  = regexp.MustCompile(`(\w+) −(\d+)`)
)

func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// checkSums reads each sum of a log as a player would, and counts the deductions that it met.
func checkSums(t *testing.T, log []words.Entry, met map[string]int) (lost int) {
	t.Helper()
	for _, entry := range log {
		title, detail := harmTitle.FindStringSubmatch(entry.Title), harmDetail.FindStringSubmatch(entry.Detail)
		if title == nil {
			continue
		}
		if detail == nil {
			t.Fatalf("no sum in%s", entry)
		}
		rolled, times, cause, left := detail[1], max(number(detail[2]), 1), detail[3], number(detail[4])
		if diced := rolled != "" && cause != "critical"; diced && number(rolled)*times != left {
			t.Errorf("the dice do not give the damage in%s", entry)
		}
		for _, d := range deduction.FindAllStringSubmatch(detail[5], -1) {
			left -= number(d[2])
			met[d[1]]++
		}
		if left != number(title[1]+title[2]) {
			t.Errorf("%d is left in%s", left, entry)
		}
		lost += number(title[1])
	}
	return lost
}

func TestTheLogOfWholeGames(t *testing.T) {
	matches := played(t)
	t.Run("its sums add up, to the damage that the ships show", func(t *testing.T) {
		met := map[string]int{}
		for _, m := range matches {
			lost := checkSums(t, told(m, m.History()), met)
			for _, e := range m.History() {
				if e.Kind == rules.EventHealed {
					lost -= e.Amount
				}
			}
			for _, ship := range m.View(rules.NoSide).Ships {
				lost -= ship.Hull.DamagePoints - ship.Spec.Damage - ship.DamagePoints
			}
			if lost != 0 {
				t.Errorf("%s: the log is %d damage out", m.Scenario.ID, lost)
			}
		}
		for _, reason := range []string{"shields", "armour", "aiming", "brace", "overkill", "screen", "DR"} {
			if met[reason] == 0 {
				t.Errorf("no sum had a deduction for %s", reason)
			}
		}
	})
	t.Run("a history of revision 1 gets the same sums for its rolls", func(t *testing.T) {
		rolledHarm := func(log []words.Entry) []words.Entry {
			return slices.DeleteFunc(log, func(e words.Entry) bool {
				return !harmTitle.MatchString(e.Title) || !strings.Contains(e.Detail, ";") || strings.Contains(e.Detail, "critical")
			})
		}
		for _, m := range matches {
			old := told(m, asRevision1(m.History()))
			if checkSums(t, old, map[string]int{}); !slices.Equal(rolledHarm(old), rolledHarm(told(m, m.History()))) {
				t.Errorf("%s in %s mode reads otherwise", m.Scenario.ID, m.Scenario.Setup.Mode)
			}
		}
	})
	t.Run("it names every squadron that is lost", func(t *testing.T) {
		loss, all := regexp.MustCompile(`loses (the )?(\d+ )?squadron`), 0
		for _, m := range matches {
			v, unnamed := m.View(rules.NoSide), map[string]int{}
			for id, squadron := range v.Squadrons {
				if squadron.Status == rules.SquadronEliminated {
					unnamed[v.CraftOf(rules.SquadronID(id)).Name]++
					all++
				}
			}
			for _, entry := range told(m, m.History()) {
				for part := range strings.SplitSeq(entry.Detail, ", ") {
					if n, name, _ := strings.Cut(part, " "); loss.MatchString(entry.Title) {
						unnamed[name] -= number(n)
					}
				}
			}
			for name, n := range unnamed {
				if n != 0 {
					t.Errorf("%s: the log is %d out for %q", m.Scenario.ID, n, name)
				}
			}
		}
		if all == 0 {
			t.Error("no squadron was lost")
		}
	})
}

func TestTheLogNamesAClosedBayALostOfficerAndEachShipOfASplitLanding(t *testing.T) {
	s := must.Load("flight-quarters")
	state := &rules.NewBattle(&s.Setup, nil).ViewFor(0).State
	state.Wings = make([]rules.Wing, 1)
	state.Wings[0].Lead = state.Squadrons[0].Craft
	carrier, escort, wing := rules.ShipID(0).Unit(), rules.ShipID(1).Unit(), rules.WingID(0).Unit()
	narrator := words.Narrator{Scenario: s}
	var got []string
	for _, entry := range narrator.Narrate(state, 0, rules.Log{
		{Kind: rules.EventBayShut, Actor: carrier, Amount: 2},
		{Kind: rules.EventOfficerLost, Actor: carrier, Target: wing, Amount: 1},
		{Kind: rules.EventLanded, Actor: wing, Target: carrier, Amount: 2},
		{Kind: rules.EventLanded, Actor: wing, Target: escort, Amount: 1},
	}) {
		got = append(got, entry.Title)
	}
	want := []string{
		"Patience has a bay closed for 2 rounds", "Commander Oro is lost with Fury wing 1",
		"Fury wing 1 lands 2 squadrons on Patience", "Fury wing 1 lands 1 squadron on Vigil",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
