// Package skirmish holds the screens of a generated battle: its set-up, the fleet builder and deployment.
package skirmish

import (
	"errors"
	"fmt"
	"slices"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/skirmish"
	"voidwake/maps"
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

const usualPoints = 400

// Screen is a skirmish being prepared, on one of four pages.
type Screen struct {
	host  shell.Host
	plan  skirmish.Plan
	seats []seat // beside plan.Seats
	page  shell.Screen

	scenario *maps.Scenario // the last that the plan gave
	spent    []int          // by seat
	obstacle string         // why the battle cannot begin, or ""
}

type seat struct {
	player  string
	own     bool // a person chose its fleet, so it stays when the terms change
	pinned  bool // a person chose its faction
	unsaved bool
}

// New returns the set-up page with a random battle that is ready to begin.
func New(host shell.Host) *Screen { return NewSeeded(host, choose.FreshSeed()) }

// NewSeeded is [New] for a given seed.
func NewSeeded(host shell.Host, seed uint64) *Screen {
	s := &Screen{host: host, plan: skirmish.Random(seed, usualPoints), seats: []seat{{player: game.Human}, {player: ai.Default}}}
	s.plan.House = host.Settings().House()
	s.showSetUp()
	s.review()
	return s
}

// Update implements [shell.Screen].
func (s *Screen) Update(f *ui.Frame) { s.page.Update(f) }

func (s *Screen) showSetUp() { s.page = &setUp{Screen: s, seed: fmt.Sprint(s.plan.Seed)} }

// replan follows a change of terms: it builds afresh every fleet that no person chose, and takes back
// any deployment that no longer fits its zone.
func (s *Screen) replan() {
	if !s.plan.Mission.Suits(s.plan.Teams()) {
		s.plan.Mission = skirmish.Clash
	}
	before := slices.Clone(s.plan.Seats)
	for i := range s.seats {
		if !s.seats[i].own {
			s.plan.Seats[i].Fleet.Ships = nil
		}
	}
	for i := range s.seats {
		seat, zone := &s.plan.Seats[i], s.plan.Zone(i)
		if !s.seats[i].own {
			seat.Fleet = s.plan.Muster(i)
		}
		outside := func(p skirmish.Post) bool { return !slices.Contains(zone, p.At) }
		if len(seat.Fleet.Ships) != len(before[i].Fleet.Ships) || slices.ContainsFunc(seat.Posts, outside) {
			seat.Posts = nil
		}
	}
	s.review()
}

// review follows any change of the plan.
func (s *Screen) review() {
	s.obstacle, s.spent = "", make([]int, len(s.seats))
	scenario, err := s.plan.Scenario()
	if err != nil {
		s.obstacle = reason(err)
	} else {
		s.scenario = scenario
	}
	for i := range s.seats {
		fleet := &s.plan.Seats[i].Fleet
		ships, _, _ := fleet.Outfit()
		if s.spent[i] = skirmish.Total(ships); s.spent[i] > s.plan.Limit(i) {
			s.obstacle = fmt.Sprintf("Seat %d's fleet is %d over its limit of %d points.", i+1, s.spent[i]-s.plan.Limit(i), s.plan.Limit(i))
		}
	}
}

func (s *Screen) beginButton(f *ui.Frame, footer *ui.Rect) {
	if !f.Button(footer.CutRight(220), ui.Button{Label: "Begin the battle", Key: ui.KeySpace, Primary: true, Why: s.obstacle}) {
		return
	}
	players := make([]string, len(s.seats))
	for i, seat := range s.seats {
		players[i] = seat.player
	}
	s.leave(func() { s.host.Play(game.New(s.scenario, players, s.plan.Seed), shell.Outing{}) })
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
	for i, seat := range s.seats {
		if fleet := &s.plan.Seats[i].Fleet; seat.unsaved && len(fleet.Ships) > 0 {
			err = errors.Join(err, s.host.Folder().SaveFleet(fmt.Sprintf("Seat %d (autosave)", i+1), fleet, true))
		}
	}
	return err
}
