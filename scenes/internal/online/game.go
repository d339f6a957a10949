package online

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"voidwake/game"
	"voidwake/game/remote"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/browser"
	"voidwake/scenes/internal/online/ledger"
	"voidwake/scenes/internal/seat"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/skirmish"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// Game is the screen of one game on a host: one of its pages, above a strip of who is there.
type Game struct {
	// Table is nil until the battle has been entered.
	Table *table.Table

	desk   *Desk
	link   remote.Link
	line   *seat.Remote
	status seat.Status // as of this tick
	page   shell.Screen
	chat   chat

	pending  []request
	fetching bool
	record   *game.Match // the whole battle, once it is over
	keptAt   time.Time
	clock    string // as last drawn
}

// A request is one that the host has yet to answer, and what to call its refusal.
type request struct {
	answer  <-chan error
	refused string
}

// sit opens a seat's or a watcher's link.
func (d *Desk) sit(link remote.Link) {
	d.leave()
	g := &Game{desk: d, link: link}
	g.chat.read = d.entry(link).Read
	d.open = g
	d.lookout.follow()
	g.line = seat.Dial(remote.Client{Link: link}, func(s seat.Status) { d.lookout.told(link, s.YourTurn && s.Ended == nil) })
	browser.Remember(link.String())
	d.window.Show(g)
}

func (g *Game) close() {
	_ = g.Keep()
	g.line.Close()
	browser.Remember("")
}

// ticks reports whether the clock has moved on from what it shows.
func (g *Game) ticks() bool { return g.clock != "" && g.clock != countdown(g.status.Deadline) }

// Update implements [shell.Screen].
func (g *Game) Update(f *ui.Frame) {
	if g.status, g.clock = g.line.Status(), ""; g.status.Room == nil || g.status.Ended != nil {
		g.describeCalling(f)
		return
	}
	if g.page == nil {
		g.arrive()
	}
	g.attend()
	whole := f.Bounds
	strip := f.Bounds.CutBottom(stripHeight)
	g.underChat(f, g.page.Update)
	f.Bounds = whole
	g.describeStrip(f, strip)
}

// describeCalling is the page before the host has answered, and after it has refused.
func (g *Game) describeCalling(f *ui.Frame) {
	title, trouble := "Calling the host", ""
	if err := g.status.Fault; err != nil {
		trouble = shell.Reason(err) + "\n\nVoidwake keeps trying. Whoever hosts the game from their window has to have it open."
		if d := g.desk; d.here == nil && d.notHosting != nil && d.isHere(g.link) {
			trouble = shell.Reason(d.notHosting) + "\n\nVoidwake keeps trying."
		}
	}
	if err := g.status.Ended; err != nil {
		title, trouble = "This game cannot be played", shell.Reason(err)
		if remote.StatusOf(err) == remote.StatusUnknown {
			trouble = "The host does not know this link. It may be cut short, or the game may have been cleared."
		}
	}
	body, footer := shell.Page(f, title, words.Sentence(g.desk.whereIs(g.link)))
	if trouble != "" {
		const width = 620
		r := shell.Pane(f, ui.Around(body.Centre(), width+36, min(f.Height(trouble, ui.Body, width)+28, body.H)))
		f.Clip(r, func() { f.Paragraph(&r, trouble, ui.Body, ui.Ink) })
	}
	if shell.Back(f, &footer) {
		g.desk.ShowGames()
	}
}

// arrive lists the game, and goes to its battle if that has been entered before.
func (g *Game) arrive() {
	link, hash := g.link, g.status.Room.DiceHash
	g.desk.change(func(l *ledger.Ledger) {
		entry := l.Enter(link)
		entry.Link.Host, entry.DiceHash = link.Host, cmp.Or(entry.DiceHash, hash)
	})
	if g.showPlayers(); g.status.Begun && g.desk.entry(link).Entered {
		g.showBattle()
	}
}

// attend sees to what has come about since the last tick.
func (g *Game) attend() {
	g.pending = slices.DeleteFunc(g.pending, func(r request) bool {
		select {
		case err := <-r.answer:
			if err != nil {
				g.desk.window.Alert(r.refused, shell.Reason(err))
			}
			return true
		default:
			return false
		}
	})
	if g.status.Over && !g.fetching {
		g.fetching = true
		go g.fetchRecord()
	}
	const keepEvery = 3 * time.Second
	if (g.Table == nil || !g.Table.Playing()) && time.Since(g.keptAt) > keepEvery {
		g.note()
	}
}

// fetchRecord gets the finished battle. If it cannot, it has the next tick try again.
func (g *Game) fetchRecord() {
	const pause = 2 * time.Second
	if err := g.desk.fetchReplay(g.desk.ctx, g.link); remote.Passing(err) {
		time.Sleep(pause)
		g.desk.post(func() { g.fetching = false })
	}
}

// Keep implements [shell.Keeper]. The host has the battle, so only a fleet that is being built could be lost.
func (g *Game) Keep() error {
	if g.status.Room == nil {
		return nil
	}
	g.note()
	if fleet, choosing := g.page.(*skirmish.Screen); choosing {
		return fleet.Keep()
	}
	return nil
}

// note stores what the list of games says of this one, and how much of it has been seen.
func (g *Game) note() {
	was := g.desk.entry(g.link)
	name, company, entered, seen, read := g.status.Room.Name, g.company(), was.Entered, was.Seen, g.chat.read
	if g.Table != nil {
		entered, seen = true, g.Table.Seen()
	}
	if name != was.Name || company != was.Company || entered != was.Entered || seen != was.Seen || read != was.Read {
		g.keptAt = time.Now()
		players := g.players()
		g.desk.amend(g.link, func(e *ledger.Game) {
			e.Name, e.Players, e.Company, e.Entered, e.Seen, e.Read = name, players, company, entered, seen, read
		})
	}
}

// company words who else plays: "With Ana and Captain".
func (g *Game) company() string {
	others := g.players()
	if side := g.status.Side(); side != rules.NoSide {
		return "With " + strings.Join(slices.Delete(others, int(side), int(side)+1), ", ")
	}
	return "Watching " + strings.Join(others, ", ")
}

// players names who plays each side.
func (g *Game) players() (names []string) {
	for _, s := range g.status.Room.Seats {
		switch {
		case s.Player != game.Human:
			names = append(names, words.Sentence(s.Player))
		case s.Joined:
			names = append(names, cmp.Or(s.Name, s.Title))
		default:
			names = append(names, "a guest")
		}
	}
	return names
}

func (g *Game) showBattle() {
	if g.Table == nil {
		outing := shell.Outing{Keep: func() error { return nil }, Leave: g.desk.ShowGames, Home: "your games", Finish: g.showResults}
		if g.status.Side() != rules.NoSide {
			outing.Concede = func() { g.ask(g.line.Concede(), "You cannot concede") }
		}
		g.Table = table.New(g.desk.window, g.line, outing, g.desk.window.Surface)
		g.Table.Recap(g.desk.entry(g.link).Seen)
		g.note()
	}
	g.page = g.Table
}

func (g *Game) ask(answer <-chan error, refused string) {
	g.pending = append(g.pending, request{answer, refused})
}

// showResults shows them once the host's record has come, since only that has every secret.
func (g *Game) showResults() {
	g.page = pageFunc(func(f *ui.Frame) {
		if g.record != nil {
			g.page = g.desk.window.Results(setUp{g.desk.window.Host, g.desk}, g.record, g.players())
			g.page.Update(f)
		} else if _, footer := shell.Page(f, "Results", "Fetching the battle's record from the host…"); shell.Back(f, &footer) {
			g.showBattle()
		}
	})
}

type pageFunc func(*ui.Frame)

func (p pageFunc) Update(f *ui.Frame) { p(f) }
