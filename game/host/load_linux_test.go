package host_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"voidwake/game/host"
	"voidwake/game/internal/wire"
	"voidwake/game/remote"
	"voidwake/maps"
)

// turn is the part of a state that a script plays by.
type turn struct {
	Step      int             `json:"step"`
	Over      bool            `json:"over"`
	Suggested json.RawMessage `json:"suggested"`
}

// crowd plays games on a host, as people would who take a second for each command.
type crowd struct {
	*line
	scenarios []string
	warming   sync.WaitGroup
	untimed   atomic.Int64  // commands
	begin     chan struct{} // closed once start is set
	start     time.Time

	mu    sync.Mutex
	waits []time.Duration
}

func (c *crowd) call(ctx context.Context, request call) (answer, error) {
	a, err := c.try(ctx, request)
	if err == nil && a.status >= http.StatusBadRequest {
		err = fmt.Errorf("%s: status %d: %s", request.path, a.status, a.body)
	}
	return a, err
}

// keepPlaying plays one game after another. Some first commands are given at once and not timed, so that
// the games are at all stages.
func (c *crowd) keepPlaying(ctx context.Context, number int, offset time.Duration) error {
	var given atomic.Int64
	untimed := int64(1 + number%100)
	pace := func() (due time.Time) {
		n := given.Add(1) - 1 - untimed
		if n < 0 {
			c.untimed.Add(1)
			return due
		}
		if n == 0 {
			c.warming.Done()
		}
		select {
		case <-c.begin:
			due = c.start.Add(offset + time.Duration(n)*time.Second)
			time.Sleep(time.Until(due))
		case <-ctx.Done():
		}
		return due
	}
	for ; ; number++ {
		a, err := c.call(ctx, call{path: "/v1/games", body: remote.NewGame{Scenario: c.scenarios[number%len(c.scenarios)], Players: twoPeople}})
		if err != nil {
			return err
		}
		created := as[remote.Created](a)
		seats, ctx := errgroup.WithContext(ctx)
		for _, invitation := range created.Seats {
			seats.Go(func() error { return c.sit(ctx, created.ID, invitation.Invite, pace) })
		}
		if err := seats.Wait(); err != nil {
			return err
		}
	}
}

// sit plays a seat to the end, and waits for news when it is not asked. A command is timed from when it
// was due, so that a slow host cannot hide by holding up the next.
func (c *crowd) sit(ctx context.Context, id, invite string, pace func() time.Time) error {
	a, err := c.call(ctx, seat{game: id}.call("/seats", wire.Join{Invite: invite}))
	if err != nil {
		return err
	}
	s := seat{c.line, id, as[remote.Joined](a).Token}
	for now := (turn{}); !now.Over; now = as[turn](a) {
		request, due := s.call(fmt.Sprintf("?after=%d&wait=20", now.Step), nil), time.Time{}
		if now.Suggested != nil {
			request, due = s.call("/commands", wire.Play{Step: &now.Step, Command: now.Suggested}), pace()
		}
		if a, err = c.call(ctx, request); err != nil {
			return err
		}
		if !due.IsZero() {
			c.mu.Lock()
			c.waits = append(c.waits, time.Since(due))
			c.mu.Unlock()
		}
	}
	return nil
}

// keepHugeBattle has a huge battle going at all times, and counts its steps each second.
func (c *crowd) keepHugeBattle(ctx context.Context, steps *atomic.Int64) error {
	for battle := hugeBattle(); ; {
		a, err := c.call(ctx, call{path: "/v1/games", body: battle})
		if err != nil {
			return err
		}
		created := as[remote.Created](a)
		for now := (turn{}); !now.Over; time.Sleep(time.Second) {
			if a, err = c.call(ctx, seat{game: created.ID, token: created.Watch}.call(fmt.Sprint("?after=", now.Step), nil)); err != nil {
				return err
			}
			before := now.Step
			now = as[turn](a)
			steps.Add(int64(now.Step - before))
		}
	}
}

// BenchmarkCrowd holds 500 games of the built-in scenarios for two at 500 commands a second, beside a battle of
// 200 ships between admirals. Each iteration is a second: give it -benchtime 60x.
func BenchmarkCrowd(b *testing.B) {
	const games = 500
	p := newProcess(b)
	c := &crowd{line: p.line, begin: make(chan struct{})}
	for _, s := range maps.BuiltIn() {
		if len(s.Setup.Sides) == 2 {
			c.scenarios = append(c.scenarios, s.ID)
		}
	}
	playing, stop := context.WithTimeout(b.Context(), time.Hour)
	defer stop()
	group, ctx := errgroup.WithContext(playing)
	c.warming.Add(games)
	for i := range games {
		group.Go(func() error { return c.keepPlaying(ctx, i, time.Duration(i)*time.Second/games) })
	}
	warm := make(chan struct{})
	go func() { c.warming.Wait(); close(warm) }()
	select {
	case <-warm:
	case <-ctx.Done():
		b.Fatal(group.Wait())
	}
	cost := p.processorTime().Seconds() * 1000 / float64(c.untimed.Load()) // with the making of the games, and no huge battle

	var hugeSteps atomic.Int64
	group.Go(func() error { return c.keepHugeBattle(ctx, &hugeSteps) })
	c.start = time.Now()
	close(c.begin)
	for b.Loop() {
		time.Sleep(time.Second)
	}
	failed, took := ctx.Err() != nil, time.Since(c.start).Seconds()
	stop()
	if err := group.Wait(); failed {
		b.Fatal(err)
	}
	slices.Sort(c.waits)
	for name, share := range map[string]int{"median-ms": 50, "p99-ms": 99, "worst-ms": 100} {
		b.ReportMetric(c.waits[(len(c.waits)-1)*share/100].Seconds()*1000, name)
	}
	b.ReportMetric(float64(len(c.waits))/took, "commands/s")
	b.ReportMetric(float64(hugeSteps.Load())/took, "huge-steps/s")
	b.ReportMetric(p.peakMegabytes(), "peak-MB")
	b.ReportMetric(cost, "cpu-ms/command")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkStart times a host with 10,000 stored games, from being killed to answering about one of them.
func BenchmarkStart(b *testing.B) {
	const games = 10_000
	p := newProcess(b)
	p.want(http.StatusOK, call{path: "/healthz"})
	empty := p.peakMegabytes()
	var last seat
	for i := range games {
		s := maps.BuiltIn()[i%len(maps.BuiltIn())]
		last = p.create(remote.NewGame{Scenario: s.ID, Players: slices.Repeat(twoPeople[:1], len(s.Setup.Sides))}).watcher
	}
	for b.Loop() {
		p.kill()
		p.start()
		last.state()
	}
	b.ReportMetric(p.peakMegabytes(), "peak-MB")
	b.ReportMetric(empty, "empty-MB")
}

// BenchmarkCommand is a command and the other seat's news of it, with no network, for profiles.
func BenchmarkCommand(b *testing.B) {
	h := direct(b, host.Config{})
	var g *table
	var turns [2]turn
	for b.Loop() {
		if g == nil || turns[0].Over {
			g, turns = h.seated(remote.NewGame{Scenario: "flight-quarters", Players: twoPeople}), [2]turn{}
		}
		asked := max(slices.IndexFunc(turns[:], func(t turn) bool { return t.Suggested != nil }), 0)
		if now := turns[asked]; now.Suggested != nil {
			turns[asked] = as[turn](g.seats[asked].ok("/commands", wire.Play{Step: &now.Step, Command: now.Suggested}))
		} else {
			turns[asked] = as[turn](g.seats[asked].ok("", nil))
		}
		turns[1-asked] = as[turn](g.seats[1-asked].ok(fmt.Sprint("?after=", turns[1-asked].Step), nil))
	}
}
