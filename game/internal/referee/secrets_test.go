package referee_test

import (
	"flag"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"voidwake/game/internal/must"
	"voidwake/game/internal/referee"
	"voidwake/game/internal/twins"
	"voidwake/maps"
	"voidwake/rules"
)

var (
	pairs     = flag.Uint64("pairs", 4, "how many pairs of battles to compare")
	firstPair = flag.Uint64("first-pair", 0, "the seed of the first")
)

func TestBattlesThatDifferOnlyInSecretsGiveTheSameAnswers(t *testing.T) {
	all := 0
	for seed := *firstPair; seed < *firstPair+*pairs; seed++ {
		pair := twins.Deal(seed)
		var games [2]twins.Game
		for i, source := range pair.Sources {
			games[i] = relay{referee.New(hosted(must.Read(source).InMode(must.Get(maps.ParseMode(pair.Mode))), byte(seed), pair.Slow))}
		}
		compared, err := pair.Play(games)
		if all += compared; err != nil {
			t.Errorf("pair %d, after %d answers: %v", seed, compared, err)
		}
	}
	if t.Log(all, "answers compared"); all < 100*int(*pairs) {
		t.Errorf("only %d answers were compared before secrets came out", all)
	}
}

// told gives the default commands up to round 3, tries to undo each of blue's once, and returns all that blue is told
// while red is not choosing.
func told(t *testing.T, script string) (answers []string) {
	const blue = 1
	w := relay{referee.New(hosted(must.Read(`format = 1
name = "Whispers"
board.size = [30, 9]
area.middle.corners = [[4, 0], [5, 8]]
[[side]]
id = "red"
ship = [{ name = "Maw", hull = "frigate", at = [28, 4], facing = "w" }]
[[side]]
id = "blue"
ship = [{ name = "Vigil", hull = "frigate", at = [2, 4], facing = "e" }]
`+script), 1, false))}
	look := func() {
		for w.Match().Next().Question == rules.AskChoice {
			w.suggest()
		}
		answers = append(answers, string(w.State(blue, w.Step(blue)-1)), string(w.State(rules.NoSide, 0)))
	}
	for look(); w.Match().View(blue).Round < 3; look() {
		side := w.Match().Next().Side
		w.suggest()
		if look(); side == blue && w.Referee.Undo(blue) == nil {
			look()
			w.suggest()
		}
	}
	if !slices.ContainsFunc(w.Match().History(), func(e rules.Event) bool { return e.Secret }) != (script == "") {
		t.Fatal("the event never fired")
	}
	return answers
}

func TestWhatAScenarioTellsOneSideLeavesNoTraceForAnother(t *testing.T) {
	const choices = "to = 'red'\nmessage = 'Which?'\nchoice = [{ text = 'This' }, { text = 'That' }]"
	want := told(t, "")
	for _, when := range []string{"round = 1", "round = 2", "entered = 'middle'\nside = 'blue'"} {
		if diff := cmp.Diff(want, told(t, "[[event]]\n"+when+"\n"+choices)); diff != "" {
			t.Errorf("with %s:\n%s", when, diff)
		}
	}
}
