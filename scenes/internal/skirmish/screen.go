// Package skirmish holds the screens of a generated battle: its set-up, the fleet builder and deployment.
package skirmish

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"voidwake/game"
	"voidwake/game/skirmish"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

const usualPoints, usualDuelPoints = 400, 150

// Screen is a skirmish being prepared, on one of its pages.
type Screen struct {
	host     shell.Host
	plan     skirmish.Plan
	seats    []seat // beside plan.Seats
	page     shell.Screen
	choosing func(*ui.Frame) // the dialog of factions, over any page
	other    *Screen         // the duel beside a battle, or the battle beside a duel, once it has been seen
	guest    *bringing       // in place of the set-up page, if the terms were set elsewhere

	scenario *maps.Scenario // the last that the plan gave
	spent    []int          // by seat
	units    []int          // likewise: ships, or a duel's craft
	obstacle string         // why the battle cannot begin, or ""
}

type seat struct {
	player  string
	own     bool // a person chose its fleet, so it stays when the terms change
	pinned  bool // a person chose its faction
	unsaved bool

	faction *maps.Faction    // of its fleet, as last reviewed
	ships   []rules.ShipSpec // likewise, unless it is a duel
}

// New returns the set-up page with a random battle that is ready to begin.
func New(host shell.Host) *Screen { return NewSeeded(host, choose.FreshSeed()) }

// NewSeeded is [New] for a given seed.
func NewSeeded(host shell.Host, seed uint64) *Screen {
	s := &Screen{host: host, plan: skirmish.Random(seed, usualPoints), seats: usualSeats(host)}
	s.plan.House = host.Settings().House()
	s.showSetUp()
	s.firstReview()
	return s
}

// firstReview takes a plan that was drawn from a seed, fleets and all.
func (s *Screen) firstReview() {
	if s.distant() {
		s.replan()
	} else {
		s.review()
	}
}

// NewAs is [New] with the first seat of a faction.
func NewAs(host shell.Host, faction *maps.Faction) *Screen {
	s := New(host)
	s.plan.Seats[0].Fleet, s.seats[0].pinned = faction.Fleet(), true
	s.replan()
	return s
}

func usualSeats(host shell.Host) []seat {
	return []seat{{player: game.Human}, {player: choose.Opponent(host)}}
}

func (s *Screen) duel() bool { return s.plan.Duel != nil }

// switchKind goes from a battle to a duel or back, as it was left.
func (s *Screen) switchKind() {
	if s.other == nil {
		s.other = &Screen{host: s.host, plan: skirmish.RandomDuel(s.plan.Seed, usualDuelPoints), seats: usualSeats(s.host), other: s}
		s.other.showSetUp()
		s.other.firstReview()
	}
	s.other.plan.House = s.plan.House
	s.other.review()
	s.leave(func() { s.host.Show(s.other) })
}

// assess returns what a seat spends on this kind of skirmish, and how many ships or craft that buys.
func (s *Screen) assess(i int) (points, units int) {
	fleet, seat := &s.plan.Seats[i].Fleet, &s.seats[i]
	seat.faction = cmp.Or(fleet.OwnFaction(), &maps.Factions()[0])
	if s.duel() {
		pilots, craft, _ := fleet.Flight()
		return skirmish.FlightPrice(pilots, craft), len(pilots)
	}
	seat.ships, _, _ = fleet.Outfit()
	return skirmish.Total(seat.ships), len(fleet.Ships)
}

func (s *Screen) kind() string {
	if s.duel() {
		return "duel"
	}
	return "battle"
}

// force is what a seat's fleet is called in this kind of skirmish.
func (s *Screen) force() string {
	if s.duel() {
		return "flight"
	}
	return "fleet"
}

// Update implements [shell.Screen].
func (s *Screen) Update(f *ui.Frame) { f.Under(s.choosing, s.page.Update) }

func (s *Screen) showSetUp() {
	if s.page = s.guest; s.guest == nil {
		s.page = &setUp{Screen: s, seed: choose.SeedOf(s.plan.Seed)}
	}
}

// replan follows a change of terms: it builds afresh every fleet that no person chose, and takes back
// any deployment that no longer fits its zone.
func (s *Screen) replan() {
	if !s.plan.Mission.Suits(s.plan.Teams()) {
		s.plan.Mission = skirmish.Clash
	}
	if s.duel() {
		s.fitDuel()
	}
	before := slices.Clone(s.plan.Seats)
	for i := range s.seats {
		if !s.seats[i].own {
			s.plan.Seats[i].Fleet.Ships, s.plan.Seats[i].Fleet.Pilots = nil, nil
		}
	}
	for i := range s.seats {
		seat := &s.plan.Seats[i]
		if !s.seats[i].own {
			seat.Fleet = s.muster(i)
		}
		if s.duel() {
			continue
		}
		zone := s.plan.Zone(i)
		outside := func(p skirmish.Post) bool { return !slices.Contains(zone, p.At) }
		if len(seat.Fleet.Ships) != len(before[i].Fleet.Ships) || slices.ContainsFunc(seat.Posts, outside) {
			seat.Posts = nil
		}
	}
	s.review()
}

// muster builds a seat's fleet. Online that is not from the map's seed, which every player is told.
func (s *Screen) muster(seat int) maps.Fleet {
	plan := s.plan
	if s.distant() {
		plan.Seed = choose.Seeds.Uint64()
	}
	return plan.Muster(seat)
}

// review follows any change of the plan.
func (s *Screen) review() {
	s.obstacle, s.spent, s.units = "", make([]int, len(s.seats)), make([]int, len(s.seats))
	scenario, err := s.plan.Scenario()
	if err != nil {
		s.obstacle = shell.Reason(err)
	} else {
		s.scenario = scenario
	}
	for i := range s.seats {
		if s.spent[i], s.units[i] = s.assess(i); s.spent[i] > s.plan.Limit(i) {
			s.obstacle = fmt.Sprintf("Seat %d's %s is %d over its limit of %d points.", i+1, s.force(), s.spent[i]-s.plan.Limit(i), s.plan.Limit(i))
		}
	}
}

func (s *Screen) beginButton(f *ui.Frame, footer *ui.Rect) {
	distant, online := s.host.(shell.Distant)
	b := ui.Button{Label: "Begin the " + s.kind(), Key: ui.KeySpace, Primary: true, Why: s.obstacle}
	if s.guest != nil {
		b.Label = "Bring this " + s.force()
	} else if online {
		b.Label = "Choose a host"
	}
	if !f.Button(footer.CutRight(220), b) {
		return
	}
	players := make([]string, len(s.seats))
	for i, seat := range s.seats {
		players[i] = seat.player
	}
	s.leave(func() {
		switch {
		case s.guest != nil:
			s.guest.send(s.plan.Seats[s.guest.seat])
		case online:
			distant.Offer(shell.Offer{Scenario: s.scenario, Players: players, Plan: &s.plan}, s)
		default:
			s.host.Play(game.New(s.scenario, players, s.plan.Seed), shell.Outing{})
		}
	})
}

func (s *Screen) leave(away func()) {
	if err := s.Keep(); err != nil {
		s.host.Alert("Your fleet could not be kept", err.Error()+"\n\nTry again to go on without it.")
		for i := range s.seats {
			s.seats[i].unsaved = false
		}
		return
	}
	away()
}

// Keep implements [shell.Keeper]. A fleet that was built and not saved goes to its seat's autosave.
func (s *Screen) Keep() error {
	var err error
	name := "Seat %d (autosave)"
	if s.duel() {
		name = "Seat %d's pilots (autosave)"
	}
	for i, seat := range s.seats {
		if fleet := &s.plan.Seats[i].Fleet; seat.unsaved && len(fleet.Ships)+len(fleet.Pilots) > 0 {
			err = errors.Join(err, s.host.Folder().SaveFleet(fmt.Sprintf(name, i+1), fleet, true))
		}
	}
	return err
}
