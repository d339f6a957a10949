package host_test

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sys/unix"

	"voidwake/game/host"
	"voidwake/game/internal/must"
	"voidwake/game/internal/wire"
	"voidwake/game/remote"
	"voidwake/rules"
)

var kills = flag.Int("kills", 4, "how many times to kill the host")

func TestKillsLoseNothingAndPlayNothingTwice(t *testing.T) {
	p := newProcess(t)
	var moves, games atomic.Int32
	var enough atomic.Bool
	group, ctx := errgroup.WithContext(t.Context())
	for i, players := range [][]string{twoPeople, twoPeople, {"human", "captain"}} {
		group.Go(func() error {
			for n := 0; !enough.Load(); n++ {
				s := must.Load([]string{"first-blood", "tutorial-carriers", "ghosts", "two-against-five"}[(i+n)%4])
				g, err := newShadow(ctx, p.line, s.InMode(rules.Mode(n%3)), players, "live")
				if err != nil {
					return err
				}
				for g.undos = rand.New(rand.NewPCG(uint64(i), uint64(n))); !g.over(); moves.Add(1) {
					if err := g.move(ctx); err != nil || enough.Load() {
						return err
					}
				}
				if err := g.finish(ctx); err != nil {
					return err
				}
				games.Add(1)
			}
			return nil
		})
	}
	for kill := 0; kill <= *kills && ctx.Err() == nil; kill++ {
		if kill > 0 {
			p.kill()
			p.start()
		}
		some := rand.Int32N(60) // with none, it is killed as it wakes the games
		if kill == *kills {
			some = 60
		}
		for from := moves.Load(); moves.Load() < from+some && ctx.Err() == nil; {
			time.Sleep(time.Millisecond)
		}
		time.Sleep(rand.N(5 * time.Millisecond))
	}
	enough.Store(true)
	must.Succeed(t, group.Wait())
	if t.Logf("%d kills, %d moves, %d whole games", *kills, moves.Load(), games.Load()); strings.Contains(p.log.String(), "level=ERROR") ||
		strings.Contains(p.log.String(), "level=WARN") {
		t.Errorf("the host has logged:\n%s", &p.log)
	}
}

// limitFiles has every write fail that would reach past some bytes into a file, as on a disk that is full.
func (p *process) limitFiles(bytes uint64) {
	var limit unix.Rlimit
	must.Succeed(p.t, unix.Prlimit(p.command.Process.Pid, unix.RLIMIT_FSIZE, nil, &limit))
	limit.Cur = min(bytes, limit.Max)
	must.Succeed(p.t, unix.Prlimit(p.command.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil))
}

func TestAFullDiskChangesNothingUntilThereIsRoom(t *testing.T) {
	p := newProcess(t)
	g, unhindered := p.firstBlood(), direct(t, host.Config{}).firstBlood()
	for _, killed := range []bool{false, true} {
		asked, other := g.turn()
		command, before := asked.suggestion(), other.ok("", nil)
		wal := must.Get(os.Stat(filepath.Join(p.data, "games.db-wal")))
		p.limitFiles(uint64(wal.Size()) + 5000) // room for a part of a move
		for _, c := range []call{asked.call("/commands", command), asked.call("/chat", wire.Say{Text: "hm"}), newGame("", nil)} {
			if p.want(http.StatusServiceUnavailable, c, "disk").header.Get("Retry-After") == "" {
				t.Error("there is no Retry-After")
			}
		}
		if killed {
			p.kill()
			p.start()
		}
		if !bytes.Equal(before.body, other.ok("", nil).body) || len(other.room().Chat) > 0 {
			t.Error("what could not be written is shown")
		}
		p.limitFiles(unix.RLIM_INFINITY)
		twin, _ := unhindered.turn()
		if !bytes.Equal(asked.ok("/commands", command).body, twin.ok("/commands", command).body) {
			t.Error("the command has another answer than on a disk that always had room")
		}
	}
}

func TestComputersPlayOnWhenThereIsRoomAgain(t *testing.T) {
	long(t)
	p := newProcess(t)
	g := p.create(remote.NewGame{Scenario: "first-blood", Players: []string{"admiral", "captain"}})
	p.limitFiles(0)
	for deadline := time.Now().Add(time.Minute); !strings.Contains(p.log.String(), "cannot move"); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("the host has logged only:\n%s", &p.log)
		}
	}
	stuck := g.watcher.state().Step
	p.limitFiles(unix.RLIM_INFINITY)
	g.watcher.until(func(r remote.State) bool { return r.Step > stuck })
}
