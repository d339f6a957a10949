package scenes

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/replay"
	"voidwake/scenes/internal/ui"
)

// recorded returns a match in which the cadet has played for everyone, until a round or else to the end.
func recorded(t testing.TB, scenario string, mode rules.Mode, until int, players ...string) *game.Match {
	t.Helper()
	s, err := maps.Load(scenario)
	if err != nil {
		t.Fatal(err)
	}
	cadet, _ := ai.New("cadet")
	m := game.New(s.InMode(mode), players, 1)
	for view := m.View(rules.NoSide); m.Next().Kind != rules.Over && view.Round < until; m.Refresh(view, m.Next().Side) {
		if !m.Roll() && m.Do(cadet.Choose(t.Context(), view, m.Whim())) != nil {
			t.Fatal("a command was refused")
		}
	}
	return m
}

const toTheEnd = 1000

func firstBlood(t testing.TB) *game.Match {
	return recorded(t, "first-blood", rules.ModePercentile, toTheEnd, game.Human, "cadet")
}

func (d *driver) watch(m *game.Match) {
	d.t.Helper()
	replay.Show(d, m, "the title screen", d.ShowTitle)
	d.wait(2)
}

// hiddenAmbush is a battle of two rounds, in which a ship with a telling name is never found.
const hiddenAmbush = `format = 1
name = "Ambush"
rounds = 2
[board]
size = [90, 12]
[[side]]
id = "blue"
[[side.ship]]
name = "Vigil"
hull = "frigate"
at = [2, 6]
facing = "e"
[[side]]
id = "red"
[[side.ship]]
name = "Lurker"
hull = "frigate"
at = [87, 6]
facing = "w"
hidden = true
orders = { do = "lurk" }
`

func TestAReplayPlaysToTheEndAndLeavesNoSave(t *testing.T) {
	d, m := drive(t, windowSizes[0]), firstBlood(t)
	d.settings.Speed = 3200
	d.ShowResults(m)
	d.wait(2)
	d.key(ebiten.KeyR)
	d.wantText("round 1 of")
	d.press(ui.KeySpace)
	d.waitFor("the end", func() bool { return d.offers("Restart") })
	end := &m.View(rules.NoSide).State
	d.wantText(fmt.Sprint("round ", end.Round, " of"), words.Verdict(end))
	d.press(ui.KeyEscape)
	d.wantText("victory points")
	if files, _ := os.ReadDir(string(d.folder)); len(files) > 0 {
		t.Errorf("watching wrote %v", files)
	}
}

// takenOver takes the replay over as it stands, and returns the new game's history.
func (d *driver) takenOver() rules.Log {
	d.t.Helper()
	d.click("Take over")
	d.send(ui.Input{Keys: []ui.Shortcut{ui.KeySpace}})
	return d.table().Match.History()
}

func TestSteppingAndJumpingArriveAtTheSamePlaces(t *testing.T) {
	m := firstBlood(t)
	after := func(clicks ...string) rules.Log {
		d := drive(t, windowSizes[0])
		d.watch(m)
		d.click(clicks...)
		d.wait(120)
		return d.takenOver()
	}
	third, stepped := after("Round ›", "Round ›"), after("Round ›", "Round ›", "Step", "Step")
	if last := third[len(third)-1]; last.Phase != rules.PhaseInitiative || last.Amount != 3 {
		t.Errorf("two jumps end at %+v", last)
	}
	if len(stepped) <= len(third) || !slices.Equal(stepped, m.History()[:len(stepped)]) {
		t.Errorf("steps from %d events led to %d, or to others than those recorded", len(third), len(stepped))
	}
	if !slices.Equal(after("Round ›", "Round ›", "Step", "Step", "Step", "Back"), stepped) {
		t.Error("a step back does not undo a step")
	}
	if !slices.Equal(after("Round ›", "Round ›", "Step", "‹ Round"), third) {
		t.Error("a jump back does not go to the start of the round")
	}
}

func TestTakingOverStartsANewGameAndKeepsTheOld(t *testing.T) {
	d, m := drive(t, windowSizes[0]), firstBlood(t)
	inputs := m.Inputs()
	if err := d.folder.Autosave(m); err != nil {
		t.Fatal(err)
	}
	d.watch(m)
	d.key(ebiten.KeyBracketRight)
	d.click("Take over", "Admiral", "Human", "Play on")
	d.awaitGo()
	d.wantText("round 2 of")
	d.click("Menu", "Concede", "Concede")
	if finished, _ := d.folder.Finished(); len(finished) != 2 || m.Inputs() != inputs {
		t.Errorf("the finished battles are %v, and the original has %d inputs of %d", finished, m.Inputs(), inputs)
	}
}

func TestAReplayKeepsARivalsSecretsUntilTheEnd(t *testing.T) {
	path := scenarioFile(t, hiddenAmbush)
	for _, c := range []struct {
		until  int
		red    string
		shares bool
	}{{2, "cadet", false}, {2, game.Human, false}, {toTheEnd, "cadet", true}} {
		d, seen := drive(t, windowSizes[0]), false
		d.watch(recorded(t, path, rules.ModePercentile, c.until, game.Human, c.red))
		for range 6 {
			d.key(ebiten.KeyV)
			seen = seen || d.says("Lurker")
			d.key(ebiten.KeyN)
		}
		if d.key(ebiten.KeyT); seen != c.shares || d.offers("Admiral") != c.shares {
			t.Errorf("%+v: the hidden ship was seen: %v; the seats can be changed: %v", c, seen, d.offers("Admiral"))
		}
	}
}

func TestABattleFromOlderRulesIsWatchedFromFirstToLast(t *testing.T) {
	m, _, err := game.Resume(filepath.Join("..", "game", "testdata", "1-finished"+game.SaveExtension))
	if err != nil {
		t.Fatal(err)
	}
	d, end := drive(t, windowSizes[0]), m.View(rules.NoSide)
	d.settings.Speed = instant
	d.watch(m)
	d.click("Play")
	for round := 1; round <= end.Round; round++ {
		d.waitFor(fmt.Sprint("round ", round), func() bool { return d.says(fmt.Sprintf("round %d of", round)) })
	}
	d.waitFor("the end", func() bool { return d.offers("Restart") })
	d.wantText(words.Verdict(&end.State))
}

func TestARecordThatDoesNotPlayIsRefusedWithItsCause(t *testing.T) {
	d, m := drive(t, windowSizes[0]), firstBlood(t)
	m.Seed++
	d.watch(m)
	d.wantText("This battle cannot be replayed", "the dice give")
}

func TestAnyUseOfAReplayFits(t *testing.T) {
	matches := []*game.Match{
		recorded(t, "flight-quarters", rules.ModeChase, 6, "cadet", "cadet"),
		recorded(t, "two-against-five", rules.ModeChase, toTheEnd, game.Human, "cadet"),
		recorded(t, crowdedBattle(t), rules.ModePilotBS, toTheEnd, game.Human, "cadet", "cadet", game.Human),
	}
	keys := []ebiten.Key{ebiten.KeyN, ebiten.KeyN, ebiten.KeyB, ebiten.KeySpace, ebiten.KeyBracketLeft, ebiten.KeyBracketRight, ebiten.KeyV, ebiten.KeyW}
	atEachSize(t, func(d *driver) {
		random, bounds := rand.New(rand.NewPCG(1, uint64(d.size.X))), d.frame.Bounds
		for _, m := range matches {
			d.watch(m)
			for range 8 {
				d.clickAt(ui.Point{X: bounds.W * (0.3 + 0.35*random.Float64()), Y: bounds.H - 72}) // on the timeline
				d.clickAt(ui.Point{X: bounds.W * 0.7 * random.Float64(), Y: bounds.H * (0.2 + 0.4*random.Float64())})
				d.key(keys[random.IntN(len(keys))])
				d.key(keys[random.IntN(len(keys))])
			}
			d.click("‹ Round", "Take over")
			d.wantText("The original is kept")
		}
	})
}

// crowdedBattle writes a short battle of four sides, all with long names.
func crowdedBattle(t testing.TB) string {
	long := strings.Repeat("Wide Wandering ", 4)
	text := fmt.Sprintf("format = 1\nname = %q\nrounds = 3\n[board]\nsize = [20, 20]\n", long)
	for side, facing := range []string{"e", "w", "e", "w"} {
		text += fmt.Sprintf("[[side]]\nid = \"s%d\"\nname = \"%s%d\"\n", side, long[:30], side)
		for i, hull := range []string{"carrier", "frigate"} {
			text += fmt.Sprintf("[[side.ship]]\nname = \"%d%d %s\"\nhull = %q\nat = [%d, %d]\nfacing = %q\n", side, i, long[:30], hull, 5+9*(side%2), 5+side/2*6+2*i, facing)
		}
	}
	return scenarioFile(t, text)
}
