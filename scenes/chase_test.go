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
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// untilAsked skips ahead to a person's next question, which must offer a control.
func (d *driver) untilAsked(label string) {
	d.t.Helper()
	d.waitFor(label, func() bool {
		if d.offers("Skip") {
			d.click("Skip")
		}
		return d.offers(label)
	})
	d.wait(30) // Space is dead at first
}

func eventsOf(m *game.Match, kind rules.EventKind, side rules.SideID) []rules.Event {
	return slices.DeleteFunc(slices.Clone(m.History()), func(e rules.Event) bool { return e.Kind != kind || e.Side != side })
}

func declarationOf(m *game.Match, craft rules.FlyerID) rules.Declaration {
	v := m.View(rules.NoSide)
	return v.DeclarationOf(&v.Flyers[craft])
}

func TestEveryDuelIsFlownToItsEndOnDefaults(t *testing.T) {
	for _, s := range maps.BuiltIn() {
		if s.Setup.Duel != nil {
			d := drive(t, windowSizes[0])
			m := d.begin(s.ID, 1, game.Human, game.Human)
			if d.acceptUntilResults(); m.Next().Kind != rules.Over {
				t.Errorf("%s is not over", s.ID)
			}
		}
	}
}

const (
	headOn = "testdata/duel.toml"
	ace    = rules.FlyerID(0)
)

func TestADeclarationByMouseOrByKeyboard(t *testing.T) {
	for name, draft := range map[string]func(d *driver){
		"mouse": func(d *driver) {
			if d.click("Flee", "Stunt", "+"); !d.offers("Swept") {
				d.click("Forward")
			}
			d.click("High-G", "More", "High-G dodges", "Declare")
		},
		"keyboard": func(d *driver) {
			if d.press(ui.KeyTab, ui.Press(ebiten.KeyDigit2), ui.KeyUp); !d.offers("Swept") {
				d.key(ebiten.KeyV)
			}
			d.press(ui.Press(ebiten.KeyG), ui.Press(ebiten.KeyM), ui.Press(ebiten.KeyDigit1), ui.KeySpace)
		},
	} {
		d := drive(t, windowSizes[0])
		m := d.begin(headOn, 1, game.Human, game.Human)
		d.untilAsked("Declare")
		d.click("Pursue", "Move and Attack", "Declare")
		d.untilAsked("Declare")
		draft(d)
		got := declarationOf(m, ace)
		if got.Manoeuvre != rules.ManoeuvreStunt || !got.Flees() || got.Risk != 6 || !got.Swept || !got.HighG || !got.HighGDodge || !got.Hold {
			t.Errorf("by %s: declared %+v", name, got)
		}
	}
}

// toTheAcesShot flies both sides head on until the ace is asked to fire.
func toTheAcesShot(t *testing.T) (*driver, *game.Match) {
	d := drive(t, windowSizes[0])
	m := d.begin(headOn, 1, game.Human, game.Human)
	for range 2 {
		d.untilAsked("Declare")
		d.click("Pursue", "Move and Attack", "Declare")
	}
	d.untilAsked("Fire")
	return d, m
}

func TestABurstIsSplitAsThePlayerSays(t *testing.T) {
	d, m := toTheAcesShot(t)
	d.click("Picket 1", "Split burst")
	d.press(ui.KeyUp, ui.KeyUp)
	d.wantText("6 shots at Picket 1", "3 shots at Picket 2", "3 shots at Picket 3")
	d.press(ui.KeyTab, ui.KeyDown, ui.KeyDown, ui.KeyDown)
	d.wantText("3 shots to spare")
	d.click("Fire")
	d.untilAsked("Let the computer fly")
	var targets []rules.Unit
	for _, e := range eventsOf(m, rules.EventShotAt, 0) {
		targets = append(targets, e.Target)
	}
	if want := []rules.Unit{rules.FlyerID(1).Unit(), rules.FlyerID(3).Unit()}; !slices.Equal(targets, want) {
		t.Errorf("shot at %v, want %v", targets, want)
	}
}

func TestTheOddsShownAreThoseOfTheRoll(t *testing.T) {
	d, m := toTheAcesShot(t)
	d.click("Missile")
	d.point(ui.Point{})
	shown := strings.Join(d.frame.Texts, " ")
	d.click("Fire")
	d.waitFor("the roll", func() bool { return len(eventsOf(m, rules.EventShotAt, 0)) > 0 })
	rolls := eventsOf(m, rules.EventRolled, 0)
	if needs := fmt.Sprint(rolls[len(rolls)-1].Test.Target(), " or less"); !strings.Contains(shown, needs) {
		t.Errorf("the roll needed %s, but the screen said %q", needs, shown)
	}
}

func TestASplitIsUndone(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.begin(headOn, 1, game.Human, game.Human)
	d.untilAsked("Declare")
	d.click("More", "Split off Picket 3")
	d.untilAsked("Declare")
	d.wantText("Picket 1–2")
	d.click("Undo")
	d.wantText("Picket 1–3")
}

func TestWatchingAgainBringsBackWhatWasShotDown(t *testing.T) {
	d, m := toTheAcesShot(t)
	d.click("Picket 1", "Guns", "Fire")
	d.untilAsked("Let the computer fly")
	if len(eventsOf(m, rules.EventOut, 1)) != 1 || d.offers("Picket 1") {
		t.Fatal("Picket 1 should be gone")
	}
	if d.click("Watch again"); !d.offers("Picket 1") {
		t.Error("Picket 1 is not shown as it was")
	}
	d.waitFor("its end", func() bool { return !d.offers("Picket 1") })
	d.wantText("Shot down")
}

func TestTheComputerFliesARoundAndHandsBack(t *testing.T) {
	d := drive(t, windowSizes[0])
	m := d.begin("two-against-five", 1, game.Human, "captain")
	d.untilAsked("Declare")
	d.click("Let the computer fly", "This round")
	d.untilAsked("Let the computer fly")
	if v := m.View(0); v.Chase.Round != 2 || len(eventsOf(m, rules.EventDeclared, 0)) != 2 {
		t.Fatalf("asked again in round %d", v.Chase.Round)
	}
	d.click("Let the computer fly", "This chase", "Fly by hand")
	if d.untilAsked("Let the computer fly"); m.View(0).Chase.Round != 2 {
		t.Error("the controls did not come back at once")
	}
}

func (d *driver) inChase() bool { return d.says("chase round") }

// commandFleet has the captain answer whatever a person is asked on the board, until something is so.
func (d *driver) commandFleet(m *game.Match, what string, so func() bool) {
	d.t.Helper()
	captain, _ := ai.New("captain")
	d.waitFor(what, func() bool {
		if p, table := m.Next(), d.screen.(*play); !so() && table.Deciding() && !p.Question.InChase() {
			table.Do(captain.Choose(d.t.Context(), m.View(p.Side), m.Whim()))
			d.frame.Animate()
		}
		return so()
	})
}

func toAChaseOnTheBoard(t *testing.T) (*driver, *game.Match) {
	d := drive(t, windowSizes[0])
	d.settings.Speed = 400
	m := d.begin("testdata/chase-mode.toml", 2, game.Human, "captain")
	if d.inChase() {
		t.Fatal("the battle opens in a chase")
	}
	d.commandFleet(m, "a chase", func() bool { return d.offers("Declare") })
	return d, m
}

func TestAChaseOpensFromTheBoardAndCarriesItsLossesBack(t *testing.T) {
	d, m := toAChaseOnTheBoard(t)
	eliminated := func() int {
		return len(slices.DeleteFunc(m.View(0).Squadrons, func(q rules.Squadron) bool { return q.Status != rules.SquadronEliminated }))
	}
	fallen := func() int {
		return len(slices.DeleteFunc(slices.Clone(m.History()), func(e rules.Event) bool { return e.Kind != rules.EventOut || !e.Chase.Fate.Out() }))
	}
	var before, fell int
	for fell == 0 {
		d.commandFleet(m, "a chase", func() bool { return d.offers("Declare") })
		before, fell = eliminated(), -fallen()
		ended := len(eventsOf(m, rules.EventChaseEnded, rules.NoSide))
		d.waitFor("the end of the chase", func() bool {
			d.press(ui.KeySpace)
			return len(eventsOf(m, rules.EventChaseEnded, rules.NoSide)) > ended
		})
		fell += fallen()
	}
	if eliminated()-before < fell {
		t.Errorf("%d craft fell, and %d squadrons were lost", fell, eliminated()-before)
	}
}

func TestWatchingAgainGoesFromTheBoardToTheChase(t *testing.T) {
	d, _ := toAChaseOnTheBoard(t)
	if d.key(ebiten.KeyW); d.inChase() {
		t.Fatal("it does not start on the board")
	}
	d.waitFor("the chase", d.inChase)
	d.wantText("A chase")
}

func TestTheComputerFliesAChaseInViewAndABattleOutOfIt(t *testing.T) {
	d, m := toAChaseOnTheBoard(t)
	d.click("Let the computer fly", "This chase")
	d.waitFor("the end of the chase", func() bool { return d.says("The chase is over") })
	d.commandFleet(m, "another chase", func() bool { return d.offers("Let the computer fly") })
	d.click("Let the computer fly", "The whole battle")
	d.waitFor("the board", func() bool { return !d.inChase() })
	flown := len(eventsOf(m, rules.EventDeclared, 0))
	d.commandFleet(m, "the end", func() bool {
		if d.inChase() {
			t.Fatal("it left the board")
		}
		return d.offers("Results")
	})
	if len(eventsOf(m, rules.EventDeclared, 0)) == flown {
		t.Error("nothing was flown")
	}
}

func TestABattleSavedInAChaseResumesInIt(t *testing.T) {
	d, m := toAChaseOnTheBoard(t)
	path := filepath.Join(t.TempDir(), "chase"+game.SaveExtension)
	if err := m.Save(path); err != nil {
		t.Fatal(err)
	}
	d.Open(path)
	if d.wait(2); !d.inChase() || !d.offers("Declare") {
		t.Errorf("the screen says %q", d.frame.Texts)
	}
}

// crowdedDuel writes a duel of as many craft and sides as there can be, with long names.
func crowdedDuel(t testing.TB, terrain string) string {
	long := strings.Repeat("Wm", 28)
	source := fmt.Sprintf("format = 1\nname = %q\nrounds = 3\n[chase]\nrange = \"long\"\nterrain = %q\n", long, terrain)
	for side, craft := range []string{"starhawk-fighter", "typhoon", "starhawk-bomber", "wisp"} {
		source += fmt.Sprintf("[[side]]\nid = \"side-%d\"\nname = \"%s%[1]d\"\n", side, long)
		for _, count := range []int{1, 2, 7} {
			source += fmt.Sprintf("[[side.pilot]]\nname = \"%s%d%d\"\ncraft = %q\ncount = %[3]d\npilot = 16\ngunnery = 14\nrobot = 12\n"+
				"traits = [\"ace\", \"daredevil\"]\n", long, side, count, craft)
		}
	}
	path := filepath.Join(t.TempDir(), "crowd.toml")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// fiddle uses random controls of a match, and now and then takes the default.
func (d *driver) fiddle(m *game.Match, seed uint64, clicks int) {
	d.t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	for ; clicks > 0 && m.Next().Kind != rules.Over; clicks-- {
		controls := slices.DeleteFunc(slices.Clone(d.frame.Controls), func(c ui.Control) bool {
			away := c.Label == "Menu" || strings.HasPrefix(c.Label, "This ") || strings.HasPrefix(c.Label, "The whole")
			return !c.Enabled || away || c.Bounds.Y < 100 || c.Bounds.Bottom() > d.frame.Bounds.H
		})
		if random.IntN(3) == 0 {
			d.press(ui.KeySpace)
		} else {
			d.clickAt(controls[random.IntN(len(controls))].Bounds.Centre())
		}
	}
}

func TestTheChaseFitsWhateverIsClicked(t *testing.T) {
	seed := uint64(0)
	atEachSize(t, func(d *driver) {
		seed++
		for _, scenario := range []string{crowdedDuel(d.t, []string{"open", "rough", "canyons"}[seed%3]), "the-courier", "out-of-the-sun"} {
			s, err := maps.Load(scenario)
			if err != nil {
				d.t.Fatal(err)
			}
			m := game.New(s, slices.Repeat([]string{game.Human}, len(s.Setup.Sides)), seed)
			d.Play(m, shell.Outing{})
			d.wait(2)
			if d.fiddle(m, seed, 150); len(eventsOf(m, rules.EventDeclared, 0)) == 0 {
				d.t.Errorf("%s: the first side never declared", scenario)
			}
		}
	})
}

func TestAShotsFigureIsItsChanceToDoHarm(t *testing.T) {
	d, m := toTheAcesShot(t)
	d.click("Picket 1", "Missile")
	d.point(ui.Point{})
	v, burst := m.View(0), rules.Burst{Target: 1, Shots: 1}
	harms, hits := words.Chance(v.Harms(&v.Flyers[ace], rules.ByMissile, burst, 0)), words.Chance(v.ShotOdds(&v.Flyers[ace], rules.ByMissile, burst, 0).Hits)
	if d.wantText(harms + " Missile at Picket 1"); harms == hits {
		t.Errorf("it hits and harms at %s, which shows nothing", hits)
	}
}

func TestEachAttackOfADuelHasItsCard(t *testing.T) {
	d, _ := toTheAcesShot(t)
	d.click("Picket 1", "Guns", "Fire")
	d.waitFor("the card", func() bool { return d.offers("Rolls") })
	d.wantText("Lead attacks Picket 1", "shot down", "0 of 90")
}

func TestWingsKeepTheirNamesInAChase(t *testing.T) {
	d, m := toAChaseOnTheBoard(t)
	began := slices.DeleteFunc(slices.Clone(m.History()), func(e rules.Event) bool { return e.Kind != rules.EventChaseBegan })[0]
	for _, wing := range [...]rules.Unit{began.Actor, began.Target} {
		name, shown := words.Name(&m.View(0).State, wing), false
		for text, r := range d.frame.Inked() {
			shown = shown || strings.HasPrefix(text, name) && d.lanes().Holds(r)
		}
		if !shown {
			t.Errorf("%s is not named in the lanes", name)
		}
	}
}

// The player picks a card at every question, and then confirms it if that is needed.
func TestAChaseOnTheBoardTakesAtMostTenInputs(t *testing.T) {
	d, m := toAChaseOnTheBoard(t)
	d.settings.Speed = instant
	inputs := map[rules.FlyerID]int{}
	for !d.table().Finished() {
		v := m.View(0)
		d.inputs = 0
		if d.wait(30); v.Next().Question == rules.AskDeclare {
			d.press(ui.Press(ebiten.KeyDigit1), ui.KeySpace)
		} else {
			d.key(ebiten.KeyDigit1)
		}
		inputs[v.Chase.First] += d.inputs
		d.commandFleet(m, "a question", func() bool { return d.offers("Let the computer fly") || d.table().Finished() })
	}
	t.Log("inputs by chase:", inputs)
	if len(inputs) < 2 || len(eventsOf(m, rules.EventShotAt, 0)) == 0 {
		t.Error("too little was flown to tell")
	}
	for _, n := range inputs {
		if n > 10 {
			t.Errorf("a chase took %d inputs", n)
		}
	}
}

func TestAFlightFollowsItsLeadersDeclaration(t *testing.T) {
	d := drive(t, windowSizes[0])
	m := d.begin("two-against-five", 1, game.Human, "captain")
	d.untilAsked("Declare")
	d.click("As a flight", "Stunt", "Declare")
	d.untilAsked("Let the computer fly")
	declared := eventsOf(m, rules.EventDeclared, 0)
	if len(declared) != 2 || declared[1].Chase.Manoeuvre != rules.ManoeuvreStunt || declared[1].Target != declared[0].Target {
		t.Errorf("they declared %+v", declared)
	}
	if q := m.Next().Question; q == rules.AskFire {
		t.Error("a craft asked what to shoot at")
	}
}

func TestAFlightIsAskedOnlyAboutItsFirstWinOfARound(t *testing.T) {
	d := drive(t, windowSizes[0])
	m := d.begin("two-against-five", 3, game.Human, "captain")
	d.awaitGo()
	d.click("As a flight")
	asked := map[int]int{} // by round
	for d.awaitGo(); !d.table().Finished(); d.awaitGo() {
		if m.Next().Question == rules.AskGain {
			asked[d.table().View.Round]++
		}
		d.press(ui.KeySpace)
	}
	wins := slices.DeleteFunc(eventsOf(m, rules.EventContest, 0), func(e rules.Event) bool { return e.Amount < 5 })
	if len(asked) < 2 || len(wins) <= len(asked) {
		t.Fatalf("%d wins in %d rounds prove nothing", len(wins), len(asked))
	}
	for round, times := range asked {
		if times > 1 {
			t.Errorf("round %d asked %d times", round, times)
		}
	}
}
