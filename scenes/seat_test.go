package scenes

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/seat"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// distantSeat is a seat as it is from far away: answers take time, and news comes in heaps.
type distantSeat struct {
	seat.Seat
	lag     int   // in ticks
	refusal error // of the next request
	left    int   // ticks until the request arrives
	arrive  func()
}

func (s *distantSeat) Poll(viewer rules.SideID) (seat.News, bool) {
	news, fresh := s.Seat.Poll(viewer)
	for more := fresh && !news.Past && len(news.Events) > 0; more; {
		var later seat.News
		if later, more = s.Seat.Poll(viewer); more {
			news = later
		}
	}
	return news, fresh
}

func (s *distantSeat) Do(side rules.SideID, c rules.Command) <-chan error {
	return s.send(func() <-chan error { return s.Seat.Do(side, c) })
}

func (s *distantSeat) Undo() <-chan error { return s.send(s.Seat.Undo) }

func (s *distantSeat) send(request func() <-chan error) <-chan error {
	answer, refusal := make(chan error, 1), s.refusal
	s.left, s.refusal = s.lag, nil
	s.arrive = func() {
		if refusal == nil {
			refusal = <-request()
		}
		answer <- refusal
	}
	return answer
}

func (s *distantSeat) tick() {
	if s.left--; s.left == 0 {
		s.arrive()
	}
}

// beginFarAway starts a built-in battle between a person at a distant seat and the cadet.
func (d *driver) beginFarAway(scenario string, lag int) (*game.Match, *distantSeat) {
	d.t.Helper()
	s, err := maps.Load(scenario)
	if err != nil {
		d.t.Fatal(err)
	}
	m := game.New(s, []string{game.Human, "cadet"}, 1)
	far := &distantSeat{Seat: seat.Local(m), lag: lag}
	outing := shell.Outing{Keep: func() error { return nil }, Finish: func() { d.ShowResults(m) }}
	d.afterTick = far.tick
	d.open(&play{Table: table.New(d, far, outing, surfaceFor), Match: m})
	return m, far
}

func TestLateAnswersGiveTheSameBattle(t *testing.T) {
	for _, scenario := range []string{"first-blood", "two-against-five"} {
		history := func(lag int) rules.Log {
			d := drive(t, windowSizes[0])
			m, _ := d.beginFarAway(scenario, lag)
			d.acceptUntilResults()
			return m.History()
		}
		if soon, late := history(1), history(20); !slices.Equal(soon, late) {
			t.Errorf("%s has %d events with quick answers, and %d others with slow ones", scenario, len(soon), len(late))
		}
	}
}

func TestNothingMoreIsAskedUntilAnAnswerComes(t *testing.T) {
	d := drive(t, windowSizes[0])
	m, far := d.beginFarAway("first-blood", 60)
	d.awaitGo()
	inputs := m.Inputs()
	d.press(ui.KeySpace)
	sent := far.left
	if d.press(ui.KeySpace, ui.Ctrl(ebiten.KeyZ)); far.left >= sent || m.Inputs() != inputs || d.table().Deciding() {
		t.Errorf("with a request on its way, another was sent or the screen went on asking")
	}
}

func TestARefusedCommandIsExplainedAndAskedForAgain(t *testing.T) {
	d := drive(t, windowSizes[0])
	m, far := d.beginFarAway("first-blood", 5)
	d.awaitGo()
	inputs := m.Inputs()
	far.refusal = errors.New("your time has run out")
	d.press(ui.KeySpace)
	d.wait(10)
	d.wantText("That was refused", "Your time has run out.")
	d.click("OK")
	if d.awaitGo(); m.Inputs() != inputs {
		t.Fatal("the battle went on")
	}
	d.press(ui.KeySpace)
	if d.wait(10); m.Inputs() == inputs {
		t.Error("the command could not be given again")
	}
}

func TestTheHeaderKeepsPaceWithWhatIsShown(t *testing.T) {
	d := drive(t, windowSizes[0])
	m, far := d.beginFarAway("first-blood", 1)
	behind := 0
	d.afterTick = func() {
		far.tick()
		at, playing := d.screen.(*play)
		if !playing || !at.Playing() {
			return
		}
		round, begun := 1, slices.Clip(at.Past())
		if e, _ := at.Event(); e != nil {
			begun = append(begun, *e)
		}
		for _, e := range begun {
			if e.Kind == rules.EventPhase {
				round = max(e.Amount, 1)
			}
		}
		if at.View.Round > round {
			behind++
		}
		if !d.says(fmt.Sprintf("round %d of", round)) || len(begun) > len(at.Past()) && (slices.Contains(d.frame.Texts, " to move") || d.says(" thinking…")) {
			t.Fatalf("in round %d, the screen says %q", round, d.frame.Texts)
		}
	}
	for d.awaitGo(); m.Next().Kind != rules.Over && d.table().View.Round < 4; d.awaitGo() {
		d.press(ui.KeySpace)
	}
	if behind == 0 {
		t.Error("the picture was never a round behind the battle")
	}
}

func TestTheFirstRoundIsAutosaved(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.begin("first-blood", 1, game.Human, "cadet")
	d.awaitGo()
	saves, err := d.folder.Saves()
	if err != nil || len(saves) != 1 {
		t.Fatalf("the saves are %v (%v)", saves, err)
	}
	if m, _, err := game.Resume(saves[0].Path); err != nil || m.View(rules.NoSide).Round != 1 {
		t.Errorf("the autosave is not of round 1 (%v)", err)
	}
}
