package missions_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/arena"
	"voidwake/game/internal/missions"
	"voidwake/game/internal/must"
	"voidwake/maps"
	"voidwake/rules"
)

var obedient = []string{"cadet", "captain", "admiral"}

const (
	head = "format = 1\nname = \"Test\"\n"
	buoy = "hull.buoy = { based-on = \"station\", civilian = true, batteries = [], bays = [], squadrons = {}, space = 0, damage-points = 900 }\n"
)

func TestAShipFindsANewWayWhenTheTerrainChanges(t *testing.T) {
	s := must.Read(head + buoy + `rounds = 16
board.size = [40, 24]
area.wall.corners = [[22, 0], [23, 17]]
event = [{ round = 3, terrain = { area = "wall", to = "planet" } }]
objective = [{ side = "a", kind = "escape", area = [[37, 3], [39, 6]], decisive = true }]
side = [
  { id = "a", ship = [{ name = "A", hull = "cruiser", at = [1, 4], facing = "w" }] },
  { id = "b", ship = [{ name = "B", hull = "buoy", at = [0, 23], facing = "w" }] },
]`)
	for _, player := range obedient {
		if o := played(t, s, player, 1); !o.Progress[0].Met {
			t.Errorf("%s ends at %v", player, o.Ships[0].At)
		}
	}
}

func TestNewOrdersBindWingsThatAreAlreadyOut(t *testing.T) {
	for _, orders := range []string{`hold-fire = true`, `spare = ["B"]`} {
		s := must.Read(head + buoy + `rounds = 7
board.size = [40, 20]
event = [{ round = 3, orders = [{ for = ["A"], do = "free", ` + orders + ` }] }]
side = [
  { id = "a", ship = [{ name = "A", hull = "carrier", at = [1, 10], facing = "e" }] },
  { id = "b", ship = [{ name = "B", hull = "buoy", at = [34, 10], facing = "w" }] },
]`)
		for _, mode := range maps.Modes() {
			for _, player := range obedient {
				o := played(t, s.InMode(mode), player, 1)
				out := slices.ContainsFunc(o.Turns, func(t missions.Turn) bool {
					return t.Round == 3 && slices.ContainsFunc(t.Wings, func(w rules.Wing) bool { return !w.Gone && w.Mission == rules.MissionStrike })
				})
				last := o.Turns[slices.IndexFunc(o.Turns, func(t missions.Turn) bool { return t.Round == 3 })]
				if before, after := last.Ships[1].DamagePoints+2*last.Ships[1].Fires, o.Ships[1].DamagePoints; !out || after < before && last.Ships[1].Fires == 0 {
					t.Errorf("%s in %v mode with %s: a strike was out: %t; damage points fell from %d to %d", player, mode, orders, out, before, after)
				}
			}
		}
	}
}

func TestACadetNeverTorpedoesItsOwnSide(t *testing.T) {
	launches := 0
	for seed := range uint64(30) {
		b := arena.Random(seed, 600)
		s := must.Get(b.Scenario())
		o := played(t, s, "cadet", seed)
		for _, e := range o.Log {
			if launcher := o.ShipOf(o.Origin(e.Actor)); launcher == nil || launcher.Spec.Side != 0 {
				continue
			}
			if e.Kind == rules.EventSalvo {
				launches++
			} else if e.Kind == rules.EventDamaged && e.Cause == rules.CauseTorpedo && e.Side == 0 && !o.ShipOf(e.Target).Prize {
				t.Errorf("seed %d: it torpedoed %s", seed, o.ShipOf(e.Target).Spec.Name)
			}
		}
	}
	if launches < 10 {
		t.Errorf("it launched only %d salvos", launches)
	}
}

func TestADecoyMovesAsAShipWouldInItsPlace(t *testing.T) {
	for name, errand := range map[string][2]string{
		"free":    {},
		"lurking": {`, orders = { do = "lurk" }`},
		"running": {"", `objective = [{ side = "a", kind = "escape", ships = ["A"], area = [[30, 0], [32, 2]], points = 50 }]`},
	} {
		moves := func(player, ship, decoy string) (moves []rules.Command) {
			o := played(t, must.Read(fmt.Sprintf(head+buoy+`rounds = 30
board.size = [60, 24]
%s
side = [
  { id = "a", decoys = [%s], ship = [{ name = "A", hull = "cruiser", at = %s, facing = "e", hidden = true%s }, { name = "Home", hull = "buoy", at = [0, 0], facing = "e" }] },
  { id = "b", ship = [{ name = "B", hull = "buoy", at = [58, 12], facing = "w" }] },
]`, errand[1], decoy, ship, errand[0])), player, 1)
			for _, turn := range o.Turns {
				if move, ok := turn.Command.(rules.Move); ok && move.Unit.Kind == rules.KindContact && turn.Round <= 5 {
					moves = append(moves, move)
				}
			}
			return moves
		}
		for _, player := range obedient[:2] {
			if a, b := moves(player, "[5, 8]", "[5, 16]"), moves(player, "[5, 16]", "[5, 8]"); len(a) != 10 || !reflect.DeepEqual(a, b) {
				t.Errorf("%s, %s: its contacts move\n%v\nand swapped\n%v", player, name, a, b)
			}
		}
	}
}

func TestEveryPlayerShufflesItsContacts(t *testing.T) {
	const games = 60
	s := must.Read(head + buoy + `rounds = 1
board.size = [60, 24]
side = [
  { id = "a", decoys = [[5, 12], [5, 16]], ship = [{ name = "A", hull = "cruiser", at = [5, 8], facing = "e", hidden = true }] },
  { id = "b", ship = [{ name = "B", hull = "buoy", at = [58, 12], facing = "w" }] },
]`)
	for _, player := range obedient {
		var behind [3]int
		for seed := range uint64(games) {
			turns := played(t, s, player, seed).Turns
			behind[slices.IndexFunc(turns[len(turns)-1].Contacts, func(c rules.Contact) bool { return c.Ship == 0 })]++
		}
		if slices.Min(behind[:]) < games/6 {
			t.Errorf("%s put the ship behind each contact %v times", player, behind)
		}
	}
}

// BenchmarkMaze plays twelve rounds on the largest board: one ship has to escape from its far corner, and
// five of other hulls hunt a fleet that hunts them. It reports the longest that a player takes over a round.
func BenchmarkMaze(b *testing.B) {
	const rounds, room = 12, 8
	var fleets [2]bytes.Buffer
	for i, hull := range []string{"scout", "corvette", "frigate", "destroyer", "cruiser", "dreadnought"} {
		for side, corner := range []int{1, maps.MaxBoardSide - room + 1} {
			fmt.Fprintf(&fleets[side], "{ name = \"%d%s\", hull = %q, at = [%d, %d], facing = \"e\" },", side, hull, hull, corner+i%2*2, corner+i/2*2)
		}
	}
	cells := missions.Maze(maps.MaxBoardSide/room, maps.MaxBoardSide/room, room, rand.New(rand.NewPCG(1, 0)).IntN)
	s := must.Read(fmt.Sprintf(head+`rounds = 200
board.map = '''
%s'''
objective = [{ side = "a", kind = "escape", ships = ["0scout"], area = [[193, 1], [196, 4]], points = 100 }]
side = [{ id = "a", ship = [%s] }, { id = "b", ship = [%s] }]`, bytes.Join(cells, []byte("\n")), &fleets[0], &fleets[1]))
	for _, name := range obedient {
		b.Run(name, func(b *testing.B) {
			var longest time.Duration
			for b.Loop() {
				var thought [rounds + 1]time.Duration
				m := game.New(s, []string{name, "cadet"}, 1)
				own, _ := ai.New(name)
				other, _ := ai.New("cadet")
				for m.View(rules.NoSide).Round <= rounds {
					if m.Roll() {
						continue
					}
					v, start := m.View(m.Next().Side), time.Now()
					must.Succeed(b, m.Do([]ai.Player{own, other}[v.Side].Choose(b.Context(), v, m.Whim())))
					if v.Side == 0 {
						thought[v.Round] += time.Since(start)
					}
				}
				longest = max(longest, slices.Max(thought[:]))
			}
			b.ReportMetric(longest.Seconds(), "s/longest-round")
		})
	}
}
