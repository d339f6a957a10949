//go:build !js

package scenes

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/game/remote"
	"voidwake/game/skirmish"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/online/ledger"
	"voidwake/scenes/internal/ui"
)

var twoPeople = []string{game.Human, game.Human}

// hostOn fills in the hosting page for a named host, and presses its button.
func (d *driver) hostOn(address, key string) {
	d.t.Helper()
	d.settings.Speed = 400
	d.click("Choose a host")
	d.write("Ana")
	d.click("Anywhere")
	d.write(address)
	keyBox := slices.IndexFunc(d.frame.Controls, func(c ui.Control) bool { return c.Label == "" })
	d.clickAt(d.frame.Controls[keyBox].Bounds.Centre())
	d.write(key)
	d.click("Start the game")
}

// keptReplay returns the one finished battle in a window's folder, having checked it.
func (d *driver) keptReplay() *game.Match {
	d.t.Helper()
	finished, _ := d.folder.Finished()
	if len(finished) != 1 {
		d.t.Fatalf("the finished battles are %v", finished)
	}
	m, _, err := game.Resume(finished[0].Path)
	if err != nil {
		d.t.Fatal(err)
	}
	return m
}

func TestTwoWindowsPlayABattleThroughLostAnswersAndRestarts(t *testing.T) {
	h, ana := startHost(t), drive(t, windowSizes[0])
	ana.click("Play online", "A scenario", "First Blood", "Choose seats")
	ana.hostOn(h.address, hostKey)
	ana.awaitText("not joined")
	ben := guest(t, "Ben", ana.copied("Copy their invite"))
	ana.awaitText("Ben")
	ana.click("To the battle")

	lost := loseAnswers(t, 9, "/commands")
	acceptOnline("round 2", func() bool { return ana.remote().View.Round > 1 && ana.remote().Deciding() }, ana, ben)
	h.stop()
	ana.awaitText("The connection is lost")
	if ana.click("Menu"); !ana.offers("Back to the battle") {
		t.Fatal("the window is frozen")
	}
	ana.click("Back to the battle")
	acceptOnline("a command with no host", func() bool { return !ana.remote().Deciding() }, ana)
	h.start()
	await("the line to mend", func() bool { return !ana.says("connection is lost") }, ana)

	acceptOnline("Ana's go", func() bool { return ana.remote().Deciding() && ana.remote().View.Next().Question == rules.AskMove }, ana, ben)
	ben = ben.restart()
	acceptOnline("Ben's go", func() bool { return ana.says("Waiting for Reavers") }, ana)
	ben.click("Play online")
	ben.awaitText("With Ana", "Your turn")
	ben.click("First Blood")
	ben.awaitText("While you were away")
	if ben.click("Watch it"); !ben.remote().Playing() {
		t.Error("what was missed is not played out")
	}

	acceptOnline("the results", allSay("victory points", ana, ben), ana, ben)
	ana.wantText("Ana", "Ben")
	if !slices.Equal(ana.keptReplay().History(), ben.keptReplay().History()) || lost.Load() == 0 {
		t.Errorf("the two replays differ, or none of the answers was lost (%d)", lost.Load())
	}
	h.stop()
	ben.click("Your games")
	ben.wantText("Over")
	ben.click("First Blood")
	ben.wantText("victory points", "Ana")
}

func TestLostAnswersChangeNothingInADuel(t *testing.T) {
	h := startHost(t)
	created := h.create(remote.NewGame{Scenario: "two-against-five", Players: []string{game.Human, "cadet"}})
	var steps []string // the body of each command, which has its step
	meddleWithNetwork(t, func(r *http.Request, send http.RoundTripper) (*http.Response, error) {
		if !strings.HasSuffix(r.URL.Path, "/commands") {
			return send.RoundTrip(r)
		}
		body, _ := r.GetBody()
		sent, _ := io.ReadAll(body)
		response, err := send.RoundTrip(r)
		if err != nil || slices.Contains(steps, string(sent)) {
			return response, err
		}
		if steps = append(steps, string(sent)); len(steps) > 3 {
			return response, nil
		}
		return nil, errors.Join(io.ErrUnexpectedEOF, response.Body.Close())
	})
	d := drive(t, windowSizes[0]).joinAs("Ana", created.Seats[0].Link)
	d.wantText("Wing: Pilot 15, Gunnery 15")
	d.click("To the battle")
	acceptOnline("the results", allSay("victory points", d), d)

	replay, err := d.keptReplay().Replay()
	given := 0
	for err == nil && replay.Match.Next().Kind != rules.Over {
		if p := replay.Match.Next(); p.Kind == rules.Decide && p.Side == 0 {
			given++
		}
		err = replay.Step()
	}
	if err != nil || given != len(steps) {
		t.Errorf("%d commands were sent, and %d played (%v)", len(steps), given, err)
	}
}

func TestAGameHostedHereComesBackAfterARestart(t *testing.T) {
	ana := drive(t, windowSizes[0])
	ana.click("Play online", "A scenario", "First Blood", "Choose seats", "Choose a host")
	ana.write("Ana")
	ana.click("At this computer", "Over days", "1 day", "Start the game")
	ana.awaitText("Over days · 1 day a decision · hosted here", "this computer only")
	ben := guest(t, "Ben", ana.copied("Copy their invite"))
	ben.awaitText("23 h 59 min")

	ana.desk.Close()
	ben.awaitText("The connection is lost")
	ana = ana.restart()
	await("the line to mend", func() bool { return !ben.says("connection is lost") }, ben)
	ana.click("Play online", "First Blood")
	ana.awaitClick("To the battle")
	acceptOnline("the ships to move", func() bool { return ben.remote().View.Phase == rules.PhasePiloting }, ana, ben)
}

func TestClosingAWindowThatHostsAGameUnderWayAsksFirst(t *testing.T) {
	ana := drive(t, windowSizes[0])
	ana.click("Play online", "A scenario", "First Blood", "Choose seats", "Choose a host")
	ana.write("Ana")
	ana.click("At this computer", "Start the game")
	ana.awaitText("not joined")
	ben := guest(t, "Ben", ana.copied("Copy their invite"))
	quits := func(d *driver) bool {
		defer func() { d.done = false }()
		d.send(ui.Input{Closing: true})
		d.wait(1)
		return d.done
	}
	if !quits(ben) || quits(ana) {
		t.Fatal("the guest is asked, or the host is not")
	}
	ana.wantText("This window hosts First Blood", "cut off")
	if ana.click("Quit anyway"); !ana.done {
		t.Error("the window stays")
	}

	ana.done = false
	ana.signals <- os.Interrupt
	if ana.wait(1); !ana.done {
		t.Error("a signal waits for an answer")
	}

	ana.done = false
	ana.click("To the battle")
	ana.click("Menu", "Concede", "Concede")
	acceptOnline("the results", allSay("victory points", ana), ana, ben)
	if !quits(ana) {
		t.Error("it asks about a game that is over")
	}
}

func TestASecondWindowOfOneFolderJoinsAndTakesOverTheHosting(t *testing.T) {
	ana := drive(t, windowSizes[0])
	ana.click("Play online", "A scenario", "First Blood", "Choose seats", "Choose a host")
	ana.write("Ana")
	ana.click("At this computer", "Start the game")
	ana.awaitText("not joined")

	ben := driveIn(t, ana.size, ana.folder)
	ben.wantNoAlert()
	ben.joinAs("Ben", ana.copied("Copy their invite"))
	ben.wantText("Ben (you)")
	ana.desk.Close()
	ben.awaitText("These links work on this computer only", "away")
}

func TestEachPlayerBringsAFleetToASkirmish(t *testing.T) {
	h, ana, ben := startHost(t), drive(t, windowSizes[0]), drive(t, windowSizes[0])
	err := errors.Join(
		ben.folder.SaveFleet("Small", &maps.Fleet{Name: "Ben's Own", Faction: "veil", Ships: []maps.FleetShip{{Name: "Teapot", Hull: "frigate"}}}, false),
		ben.folder.SaveFleet("Large", &maps.Fleet{Name: "Too Many", Faction: "veil", Ships: []maps.FleetShip{
			{Name: "A", Hull: "battleship"}, {Name: "B", Hull: "battleship"}, {Name: "C", Hull: "battleship"}, {Name: "D", Hull: "battleship"},
		}}, false))
	if err != nil {
		t.Fatal(err)
	}
	ana.click("Play online", "A skirmish", "Add a seat")
	ana.wantText("A guest, who brings their own forces.")
	ana.hostOn(h.address, hostKey)
	ana.awaitText("Send each guest their invite")

	ben.joinAs("Ben", ana.copied("Copy their invite"))
	ana.awaitText("choosing a fleet")
	if ben.click("Choose your fleet", "Build my fleet", "Load", "Large", "Done"); ben.offers("Bring this fleet") || !ben.says("over its limit") {
		t.Fatal("a fleet over the points can be brought")
	}
	ben.click("Build my fleet", "Load", "Small", "Done", "Deploy", "Turn to port", "Bring this fleet")
	for _, d := range []*driver{ana, ben} {
		d.awaitClick("To the battle")
		acceptOnline("the fleets", allSay("BEN'S OWN", d), d)
	}
	ben.wantText("Teapot", "Captain")
}

func TestTheMapsSeedTellsNothingOfAFleetThatWasBuiltForAPlayer(t *testing.T) {
	var asked remote.NewGame
	meddleWithNetwork(t, func(r *http.Request, send http.RoundTripper) (*http.Response, error) {
		if r.URL.Path == "/v1/games" {
			body, _ := r.GetBody()
			if err := json.NewDecoder(body).Decode(&asked); err != nil {
				return nil, err
			}
		}
		return send.RoundTrip(r)
	})
	h, d := startHost(t), drive(t, windowSizes[0])
	d.click("Play online", "A skirmish")
	d.hostOn(h.address, hostKey)
	d.awaitText("not joined")
	guessed := skirmish.Random(asked.Skirmish.Seed, asked.Skirmish.Points).Seats[0].Fleet.Text()
	if sent := asked.Skirmish.Seats[0].Fleet; sent == "" || sent == guessed {
		t.Errorf("the fleet is %q", sent)
	}
}

func TestAGuestNeedsNoPack(t *testing.T) {
	h, ana := startHost(t), drive(t, windowSizes[0])
	ana.drop(writePack(t, t.TempDir(), emberPack))
	ana.ShowTitle()
	ana.wait(2)
	ana.click("Play online", "A scenario", "Packs", "First Fire", "Choose seats")
	ana.hostOn(h.address, hostKey)
	ana.awaitText("not joined")

	ben := drive(t, windowSizes[0]) // whose folder is now the one that packs are looked for in
	ben.paste("Come and play: " + ana.copied("Copy their invite"))
	ben.write("Ben")
	ben.press(ui.KeyEnter)
	ben.awaitClick("To the battle")
	ben.wantText("Ashfall", "Monitor")
	ana.click("To the battle")
	ana.click("Menu", "Concede", "Concede")
	acceptOnline("the results", allSay("victory points", ben), ana, ben)
	if ship := ben.keptReplay().Scenario.Setup.Ships[0]; ship.Hull.Batteries[0].Weapon.Range != 10 {
		t.Errorf("the replay's ship has %v", ship.Hull.Batteries)
	}
}

func TestWatchersChatAndASeatsOwnLink(t *testing.T) {
	created := startHost(t).create(remote.NewGame{Scenario: "ghosts", Players: twoPeople})
	ana, cy := guest(t, "Ana", created.Seats[0].Link), guest(t, "Cy", created.WatchLink)
	ana.awaitText("1 watcher")
	if v := cy.remote().View; v.Side != rules.NoSide || cy.remote().Deciding() {
		t.Error("the watcher has a side")
	}
	lost := loseAnswers(t, 2, "/chat")
	for _, line := range []string{"good luck <b>", "and again"} {
		cy.key(ebiten.KeySlash)
		cy.write(line)
		cy.press(ui.Press(ebiten.KeyU), ui.KeyEnter, ui.KeyEscape)
	}
	ana.awaitText("Cy (watching): and again")
	ana.click("Chat (2)")
	if ana.wantText("good luck <b> and again"); lost.Load() == 0 {
		t.Error("no answer was lost")
	}

	ana.click("Players")
	phone := drive(t, windowSizes[1])
	phone.desk.Open(ana.copied("Copy your own link"))
	phone.awaitText("Ana (you)")
}

func TestAnUndoIsSeenFromTheOtherSide(t *testing.T) {
	created := startHost(t).create(remote.NewGame{Scenario: "first-blood", Players: twoPeople})
	windows := []*driver{guest(t, "Ana", created.Seats[0].Link), guest(t, "Ben", created.Seats[1].Link)}
	var mover *driver
	acceptOnline("a move", func() bool {
		i := slices.IndexFunc(windows, func(d *driver) bool { return d.remote().Deciding() && d.remote().View.Next().Question == rules.AskMove })
		mover = windows[max(i, 0)]
		return i >= 0
	}, windows...)
	at, other := mover.remote(), windows[1-mover.remote().Seat]
	ship := slices.IndexFunc(at.View.Ships, func(s rules.Ship) bool { return s.Side == at.Seat && at.View.CanMove(s.Unit()) == nil })
	unit, start := at.View.Ships[ship].Unit(), at.View.Ships[ship].At
	routes := slices.DeleteFunc(at.View.Routes(nil, unit), func(r rules.Route) bool { return r.Hazards > 0 || r.To == start })
	move := func(r rules.Route) {
		at.Do(rules.Move{Unit: unit, To: r.To, Facing: r.Facing})
		mover.frame.Animate()
		await("the move", func() bool { return at.View.Ships[ship].At == r.To && !at.Playing() }, mover)
	}
	arrived := func(r rules.Route) func() bool {
		return func() bool { return !other.remote().Playing() && other.remote().Shown.Ships[ship].At == r.To }
	}
	first, second := routes[0], routes[len(routes)-1]
	move(first)
	await("the first move", arrived(first), other)

	mover.awaitClick("Undo") // while the other window takes no news
	await("the undo", func() bool { return at.Deciding() && at.View.Ships[ship].At == start }, mover)
	move(second)
	passed := false
	other.afterTick = func() { passed = passed || other.remote().Playing() && other.remote().Shown.Ships[ship].At == start }
	if await("the second move", arrived(second), other); !passed || !slices.Equal(other.remote().Past(), at.Past()) {
		t.Error("the second move was not played out from where the first began")
	}
}

func TestAScriptsChoiceWorksFromAfar(t *testing.T) {
	source, err := os.ReadFile("testdata/parley.toml")
	if err != nil {
		t.Fatal(err)
	}
	created := startHost(t).create(remote.NewGame{Source: string(source), Players: []string{game.Human, "cadet"}})
	d := guest(t, "Ana", created.Seats[0].Link)
	acceptOnline("the choice", allSay("Pay the price", d), d)
	d.click("Hold the Gate")
	acceptOnline("the new objective", allSay("Hold The Gate. It pays 40.", d), d)
}

// The other seat is a person's, who holds the battle back: against the computer it could end while handed over.
func TestHandingOverWorksFromAfar(t *testing.T) {
	created := startHost(t).create(remote.NewGame{Scenario: "first-blood", Players: twoPeople})
	ana, ben := guest(t, "Ana", created.Seats[0].Link), guest(t, "Ben", created.Seats[1].Link)
	anasGo := func() bool { return ana.remote().Deciding() && !ana.offers("Carry on") }
	acceptOnline("Ana's go", anasGo, ana, ben)
	ana.click("Menu", "Hand over", "The rest of the battle")
	ana.awaitText("handed over")
	await("the captain's answer", func() bool { return ben.remote().View.Next().Side == 1 }, ana, ben)
	ana.awaitClick("Take command")
	acceptOnline("Ana's next go", anasGo, ana, ben)
	ana.click("Menu", "Concede", "Concede")
	acceptOnline("the results", allSay("victory points", ana), ana)
}

func TestACommandThatAnotherDeviceHasOvertakenIsExplained(t *testing.T) {
	created := startHost(t).create(remote.NewGame{Scenario: "first-blood", Players: []string{game.Human, "cadet"}})
	desk := guest(t, "Ana", created.Seats[0].Link)
	await("a go", desk.remote().Deciding, desk)
	desk.click("Players")
	phone := drive(t, windowSizes[0])
	phone.paste(desk.copied("Copy your own link"))
	phone.awaitClick("To the battle")
	desk.click("To the battle")

	acceptOnline("a move", func() bool { return phone.remote().View.Next().Question == rules.AskMove }, phone)
	if !desk.remote().Do(rules.Concede{}) { // before its next tick takes the news
		t.Fatal("the command was not sent")
	}
	desk.awaitText("The battle had moved on")
	desk.click("OK")
	await("the same question", func() bool { return desk.remote().Deciding() && desk.remote().View.Next().Question == rules.AskMove }, desk)
}

func TestACaptainAnswersForWhoeverIsLate(t *testing.T) {
	created := startHost(t).create(remote.NewGame{Scenario: "first-blood", Players: []string{game.Human, "cadet"}, Clock: 1})
	d := guest(t, "Ana", created.Seats[0].Link)
	d.awaitText("0:0")
	await("a question that nobody here has led to", func() bool { return d.remote().Deciding() && d.remote().View.Next().Question == rules.AskMove }, d)
}

func TestEveryOnlinePageFitsFourLongNames(t *testing.T) {
	h, long := startHost(t), strings.Repeat("W", 24)
	atEachSize(t, func(d *driver) {
		d.click("Play online", "A skirmish", "Add a seat", "Add a seat")
		for _, seat := range []string{"Seat 3", "Seat 4"} {
			for c, _ := d.control(seat); c.Label != "Human"; c, _ = d.control(seat) {
				d.click(seat)
			}
		}
		d.click("Choose a host")
		d.write(long)
		d.click("At this computer", "Over days", "3 days", "Start the game")
		d.awaitClick("Copy their invite")
		d.click("Copy watchers' link", "Back")
		d.awaitText("Waiting for")

		created := h.create(remote.NewGame{Source: fourSides, Players: slices.Repeat([]string{game.Human}, 4), Clock: 3 * 24 * 3600})
		for _, seat := range created.Seats[1:] {
			link, _ := remote.ParseLink(seat.Link)
			if _, err := (remote.Client{Link: link}).Join(t.Context(), strings.Repeat(long, 4), ""); err != nil {
				d.t.Fatal(err)
			}
		}
		d.desk.Open(created.Seats[0].Link)
		d.wait(2)
		d.click("Take the seat")
		d.awaitClick("To the battle")
		d.click("Chat")
		d.write(strings.Repeat(long, 13))
		d.press(ui.KeyEnter)
		d.awaitText("71 h 59 min")
		d.press(ui.KeyEscape)
		d.click("Menu", "Leave for your games", "×", "Forget it")
	})
}

const fourSides = `format = 1
name = "Four Corners"
board.size = [20, 20]
side = [
  { id = "a", ship = [{ name = "A", hull = "frigate", at = [2, 2], facing = "e" }] },
  { id = "b", ship = [{ name = "B", hull = "frigate", at = [17, 2], facing = "w" }] },
  { id = "c", ship = [{ name = "C", hull = "frigate", at = [2, 17], facing = "e" }] },
  { id = "d", ship = [{ name = "D", hull = "frigate", at = [17, 17], facing = "w" }] },
]
`

func TestEnteringABattleIsStoredAtOnce(t *testing.T) { // a browser's reload gives no warning
	created := startHost(t).create(remote.NewGame{Scenario: "first-blood", Players: twoPeople})
	stored, err := ledger.Load(guest(t, "Ben", created.Seats[1].Link).folder)
	if err != nil || len(stored.Games) != 1 || !stored.Games[0].Entered {
		t.Errorf("the ledger has %+v, %v", stored.Games, err)
	}
}

func TestTheWindowAsksForAttentionWhenATurnComes(t *testing.T) {
	created := startHost(t).create(remote.NewGame{Scenario: "first-blood", Players: twoPeople})
	var waiting atomic.Int32
	ben := guest(t, "Ben", created.Seats[1].Link)
	quiet := callAttention
	callAttention = func(games int) { waiting.Store(int32(games)) }
	ana := guest(t, "Ana", created.Seats[0].Link)
	callAttention = quiet

	acceptOnline("Ben's turn", func() bool { return ana.says("Waiting for Reavers") && waiting.Load() == 0 }, ana, ben)
	acceptOnline("Ana's turn, with no tick of hers", func() bool { return waiting.Load() == 1 }, ben)
	ana = ana.restart()
	ana.awaitText("Your turn in 1 game")
}

func TestWhatKeepsAPlayerOutIsExplained(t *testing.T) {
	h := startHost(t)
	created := h.create(remote.NewGame{Scenario: "first-blood", Players: twoPeople})
	ana := drive(t, windowSizes[0]).joinAs("Ana", "Join me!\r\n<"+created.Seats[0].Link+">")
	own := ana.copied("Copy your own link")

	t.Run("a link that is cut short", func(t *testing.T) {
		d := drive(t, windowSizes[0])
		d.click("Play online")
		d.paste("http://" + h.address + "/")
		d.wantText("cut short")
	})
	t.Run("a used invite, but to whoever used it", func(t *testing.T) {
		d := drive(t, windowSizes[0])
		d.desk.Open(created.Seats[0].Link)
		d.wait(2)
		d.write("Eve")
		d.click("Take the seat")
		d.awaitText("That invite has been used")
		ana.desk.Open(created.Seats[0].Link)
		ana.wait(2)
		ana.awaitText("Ana (you)")
	})
	t.Run("a lost answer does not use an invite up", func(t *testing.T) {
		loseAnswers(t, 2, "/seats")
		d := drive(t, windowSizes[0])
		d.desk.Open(created.Seats[1].Link)
		d.wait(2)
		d.write("Ben")
		d.click("Take the seat")
		d.awaitText("The host cannot be reached")
		d.click("Take the seat")
		d.awaitText("Ben (you)")
	})
	t.Run("a wrong key", func(t *testing.T) {
		d := drive(t, windowSizes[0])
		d.click("Play online", "A scenario", "Choose seats")
		d.hostOn(h.address, "guess")
		await("a refusal", func() bool { return d.offers("Start the game") }, d)
		d.wantText("needs this host's key")
	})
	t.Run("a token that is not the host's", func(t *testing.T) {
		d := drive(t, windowSizes[0])
		d.desk.Open(own + "x")
		d.awaitText("The host does not know this link")
		d.click("Back")
		d.wantText("None yet")
	})
	t.Run("another version", func(t *testing.T) {
		meddleWithNetwork(t, func(r *http.Request, send http.RoundTripper) (*http.Response, error) {
			r.Header.Set("Voidwake-Protocol", "0.1")
			return send.RoundTrip(r)
		})
		d := ana.restart()
		d.click("Play online")
		d.awaitText("It needs another version")
		d.click("First Blood")
		d.awaitText("This game cannot be played", "Voidwake")
	})
}
