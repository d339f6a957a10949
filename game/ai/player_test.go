package ai_test

import (
	"context"
	"reflect"
	"runtime"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/arena"
	"voidwake/game/internal/must"
	"voidwake/maps"
	"voidwake/rules"
)

func written(b arena.Battle) *maps.Scenario {
	return must.Get(b.Scenario())
}

// pairOff is a small battle with guns, torpedoes and craft.
func pairOff(mode rules.Mode) *maps.Scenario {
	hulls := []string{"destroyer", "corvette"}
	return written(arena.Battle{Fleets: [2]arena.Fleet{{Faction: "concord", Hulls: hulls}, {Faction: "brood", Hulls: hulls}}, Mode: mode, Terrain: 3})
}

// playWith plays a match to its end, and asks choose for every command.
func playWith(t *testing.T, m *game.Match, choose func(*rules.View) rules.Command) {
	t.Helper()
	for m.Next().Kind != rules.Over {
		if m.Roll() {
			continue
		}
		c := choose(m.View(m.Next().Side))
		if err := m.Do(c); err != nil {
			t.Fatalf("%T%+v: %v", c, c, err)
		}
	}
}

func TestTheAdmiralChoosesAlikeOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	s := pairOff(rules.ModePercentile)
	play := func(player string, cores int) rules.Log {
		runtime.GOMAXPROCS(cores)
		return flown(t, s, 1, player, "captain").History()
	}
	alone := play("admiral", 1)
	if !reflect.DeepEqual(alone, play("admiral", 7)) {
		t.Error("one core and seven play different battles")
	}
	if reflect.DeepEqual(alone, play("captain", 1)) {
		t.Error("its search overruled the captain nowhere")
	}
}

// A save holds nothing of a player, so one that remembered would play differently after loading.
func TestAPlayerChoosesFromTheViewAndSeedAlone(t *testing.T) {
	for name, s := range map[string]*maps.Scenario{"cadet": must.Load("ghosts"), "captain": must.Load("ghosts"), "admiral": pairOff(rules.ModePilotBS)} {
		m, veteran := game.New(s, []string{name, name}, 1), must.Get(ai.New(name))
		playWith(t, m, func(v *rules.View) rules.Command {
			c := veteran.Choose(t.Context(), v, m.Whim())
			if fresh := must.Get(ai.New(name)).Choose(t.Context(), v, m.Whim()); !reflect.DeepEqual(c, fresh) {
				t.Fatalf("in round %d a new %s chooses %+v, and one that has played from the start %+v", v.Round, name, fresh, c)
			}
			return c
		})
	}
}

func TestAnAdmiralToldToStopAnswersAsACaptainWould(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	m := game.New(must.Load("flight-quarters"), []string{"admiral", "admiral"}, 1)
	admiral, captain := must.Get(ai.New("admiral")), must.Get(ai.New("captain"))
	playWith(t, m, func(v *rules.View) rules.Command {
		c := admiral.Choose(stopped, v, m.Whim())
		if want := captain.Choose(t.Context(), v, m.Whim()); !reflect.DeepEqual(c, want) {
			t.Fatalf("it chose %+v, not %+v", c, want)
		}
		return c
	})
}

const allies = `format = 1
name = "Allies"
rounds = 6
board = { size = [20, 12] }
side = [
  { id = "a", team = "west", ship = [{ name = "A", hull = "carrier", at = [1, 3], facing = "e" }] },
  { id = "b", team = "west", faction = "veil", ship = [{ name = "B", hull = "frigate", at = [2, 8], facing = "e" }] },
  { id = "c", faction = "reaver", ship = [{ name = "C", hull = "destroyer", at = [18, 2], facing = "w" }] },
  { id = "d", faction = "brood", ship = [{ name = "D", hull = "station", at = [16, 10], facing = "w" }] },
]
`

func TestEveryPlayerFightsBesideAnAllyInEveryMode(t *testing.T) {
	s := must.Read(allies)
	for _, mode := range maps.Modes() {
		for _, name := range ai.Names()[1:] {
			var onAlly, onEnemies int
			for _, e := range flown(t, s.InMode(mode), 1, "captain", name, "cadet", "random").History() {
				switch {
				case e.Kind != rules.EventDamaged || e.Actor != rules.ShipID(1).Unit() || e.Cause == rules.CauseExplosion:
				case e.Side == 0:
					onAlly++
				default:
					onEnemies++
				}
			}
			if onAlly > 0 || onEnemies == 0 {
				t.Errorf("%s in %v mode hit its ally %d times and its enemies %d", name, mode, onAlly, onEnemies)
			}
		}
	}
}

func TestEachPlayerBeatsTheOneBelow(t *testing.T) {
	const games, least = 40, 30
	for _, players := range [][2]string{{"cadet", "random"}, {"captain", "cadet"}} {
		wins := 0
		for i := range uint64(games) {
			seat := i % 2
			if flown(t, written(arena.Random(i/2, 300)), i, players[seat], players[1-seat]).View(rules.NoSide).Result.Won[seat] {
				wins++
			}
		}
		if wins < least {
			t.Errorf("%s won only %d of %d against %s", players[0], wins, games, players[1])
		}
	}
}
