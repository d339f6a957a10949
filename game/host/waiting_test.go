package host_test

import (
	"context"
	"fmt"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"voidwake/game/host"
	"voidwake/game/internal/must"
	"voidwake/game/internal/wire"
	"voidwake/game/remote"
)

// inFalseTime runs a test with a host whose clock moves only when all are waiting.
func inFalseTime(t *testing.T, test func(t *testing.T, h *testHost)) {
	synctest.Test(t, func(t *testing.T) { test(t, direct(t, host.Config{})) })
}

// poll starts a request that waits, and returns where its answer will come.
func (s seat) poll(ctx context.Context, query string) <-chan answer {
	answered := make(chan answer, 1)
	go func() { answered <- must.Get(s.try(ctx, s.call(query, nil))) }()
	synctest.Wait()
	return answered
}

func nextStep(s seat) string { return fmt.Sprintf("?after=%d&wait=30", s.state().Step) }

func TestAWaitEndsWithTheNextStepOrItsTime(t *testing.T) {
	inFalseTime(t, func(t *testing.T, h *testHost) {
		g := h.firstBlood()
		asked, other := g.turn()
		step := other.state().Step
		for wait, want := range map[string]time.Duration{"0": 0, "0.5": time.Second / 2, "7": 7 * time.Second, "1e99": time.Minute} {
			start := time.Now()
			state := as[remote.State](other.ok(fmt.Sprintf("?after=%d&wait=%s", step, wait), nil))
			if took := time.Since(start); took != want || state.Step != step || state.Log == nil || len(state.Log) > 0 {
				t.Errorf("a wait of %s takes %v, and gives step %d and the log %v", wait, took, state.Step, state.Log)
			}
		}
		polls := []<-chan answer{other.poll(t.Context(), nextStep(other)), g.watcher.poll(t.Context(), nextStep(g.watcher))}
		asked.ok("/chat", wire.Say{Text: "no step"})
		if synctest.Wait(); len(polls[0])+len(polls[1]) > 0 {
			t.Fatal("a wait has ended with no new step")
		}
		start := time.Now()
		asked.accept()
		for _, poll := range polls {
			if state := as[remote.State](<-poll); state.Step <= step || time.Since(start) > 0 {
				t.Errorf("step %d comes after %v", state.Step, time.Since(start))
			}
		}
	})
}

func TestClosingAnswersThoseWhoWait(t *testing.T) {
	h := onLoopback(t)
	g := h.firstBlood()
	answered, query := make(chan error), nextStep(g.seats[0])
	go func() {
		_, err := h.try(t.Context(), g.watcher.call(query, nil))
		answered <- err
	}()
	for room := g.seats[0].room(); room.Watchers == 0; {
		room = *as[remote.State](g.seats[0].ok(fmt.Sprintf("%s&heard=%d", query, room.Version), nil)).Room
	}
	h.stop()
	must.Succeed(t, <-answered)
}

func TestATokenMayHaveOnlySoManyWaiting(t *testing.T) {
	inFalseTime(t, func(t *testing.T, h *testHost) {
		g := h.firstBlood()
		ctx, hangUp := context.WithCancel(t.Context())
		query := nextStep(g.watcher)
		for range 1000 {
			g.watcher.poll(ctx, query)
		}
		h.want(http.StatusServiceUnavailable, g.watcher.call(query, nil), "1000")
		g.seats[0].ok(query, nil)
		hangUp()
		synctest.Wait()
		g.watcher.ok(query, nil)
	})
}

func TestTheRoomShowsWhoIsThereWithoutFlickering(t *testing.T) {
	inFalseTime(t, func(t *testing.T, h *testHost) {
		g := h.firstBlood()
		ada, ben := g.seats[0], g.seats[1]
		ben.summary()
		if room := ada.room(); room.Seats[1].Connected || !room.Seats[0].Connected || room.Seats[1].Name != "Ben" || room.Watchers != 0 {
			t.Errorf("with Ada alone the room is %+v", room)
		}
		ctx, hangUp := context.WithCancel(t.Context())
		for _, s := range []seat{ben, g.watcher, g.watcher} {
			go func() {
				for ctx.Err() == nil {
					_, _ = s.try(ctx, s.call("?after=99&wait=2", nil))
				}
			}()
		}
		time.Sleep(time.Second)
		room := ada.room()
		if !room.Seats[1].Connected || room.Watchers != 2 {
			t.Errorf("with all there the room is %+v", room)
		}
		changed := fmt.Sprintf("?after=99&wait=21&heard=%d", room.Version)
		if room := as[remote.State](ada.ok(changed, nil)).Room; room != nil {
			t.Errorf("while all keep asking the room becomes %+v", room)
		}
		hangUp()
		if room := as[remote.State](ada.ok(changed, nil)).Room; room == nil || room.Seats[1].Connected || room.Watchers != 0 {
			t.Errorf("after they have gone the room is %+v", room)
		}
	})
}

func TestChatIsKeptAsTextAndSaidOnce(t *testing.T) {
	h := direct(t, host.Config{})
	g := h.create(remote.NewGame{Scenario: "first-blood", Players: twoPeople})
	const odd = `<b>"Zoë"</b>'); DROP TABLE chat; -- %s 星`
	ada := g.join(odd)
	for range 2 {
		ada.ok("/chat", wire.Say{Text: odd, ID: "1", Name: "Ben"})
		g.watcher.ok("/chat", wire.Say{Text: " two\r\nlines\x1b ", ID: "1", Name: "Cai"})
		h.restart()
	}
	want := []remote.Line{{Number: 1, From: odd, Side: "concord", Text: odd}, {Number: 2, From: "Cai", Text: "two lines"}}
	if chat := ada.room().Chat; !slices.Equal(chat, want) {
		t.Errorf("the chat is %+v", chat)
	}
	h.want(http.StatusBadRequest, ada.call("/chat", wire.Say{Text: " "}), "text")
	h.want(http.StatusBadRequest, ada.call("/chat", wire.Say{Text: strings.Repeat("é", 501)}), "500")

	for range 100 {
		ada.ok("/chat", wire.Say{Text: "again"})
	}
	before := ada.room()
	h.restart()
	if after := ada.room(); !slices.Equal(before.Chat, after.Chat) || len(after.Chat) != 100 || after.Chat[0].Number != 3 || after.Version <= before.Version {
		t.Errorf("version %d has %d lines, and then version %d has %d", before.Version, len(before.Chat), after.Version, len(after.Chat))
	}
}

func TestIdleGamesLeaveMemory(t *testing.T) {
	long(t)
	heap := func() int {
		var m runtime.MemStats
		runtime.GC()
		runtime.GC() // which empties the pools
		runtime.ReadMemStats(&m)
		return int(m.HeapAlloc)
	}
	inFalseTime(t, func(t *testing.T, h *testHost) {
		play := func() *table {
			g := h.firstBlood()
			asked, _ := g.turn()
			asked.accept()
			return g
		}
		g := play()
		time.Sleep(2 * time.Minute)
		empty := heap()
		for range 20 {
			play()
		}
		busy := heap() - empty
		time.Sleep(2 * time.Minute)
		if idle := heap() - empty; idle > busy/10 {
			t.Errorf("games take %d bytes in play, and %d when idle", busy, idle)
		}
		asked, _ := g.turn()
		asked.accept()
	})
}
