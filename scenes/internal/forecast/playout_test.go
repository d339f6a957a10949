package forecast_test

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"

	"voidwake/game/ai"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/forecast"
)

var playouts = flag.Int("playouts", 600, "how many times each round is played out")

// An onslaught plays out a round in which the enemy throws everything at one ship, which fires at
// will. Nobody braces, and nobody else does anything.
type onslaught struct {
	victim rules.ShipID
	first  rules.Command
	moves  map[rules.Unit]rules.Command // of the ships that have yet to move
	fights bool
}

func (o *onslaught) choose(v *rules.View) rules.Command {
	victim := &v.Ships[o.victim]
	switch q := v.Next().Question; {
	case q == rules.AskMove:
		return o.moves[ai.Unmoved(v)[0]]
	case q == rules.AskBrace || q == rules.AskIntercept:
		return rules.Answer{}
	case q == rules.AskTargets && v.Side == victim.Side && o.fights:
		if c := ai.SuggestFire(v, victim); c != nil {
			return c
		}
	case q == rules.AskTargets && v.Hostile(v.Side, victim.Side):
		return firstLegal(v, o.volleys(v, victim))
	case q == rules.AskFlight && v.Hostile(v.Side, victim.Side):
		return firstLegal(v, o.strikes(v, victim))
	case q != rules.AskGrapple:
		return ai.SuggestAnswer(v)
	}
	return rules.Done{}
}

func firstLegal(v *rules.View, commands []rules.Command) rules.Command {
	commands = append(commands, rules.Done{})
	return commands[slices.IndexFunc(commands, func(c rules.Command) bool { return v.Check(c) == nil })]
}

func passesBy(v *rules.View, salvo rules.Salvo, victim *rules.Ship) bool {
	next, _ := v.Track(&salvo)
	for n := 1; n <= next; n++ {
		if salvo.At.Ahead(salvo.Facing, n).Distance(victim.At) <= 1 {
			return true
		}
	}
	return false
}

func (*onslaught) volleys(v *rules.View, victim *rules.Ship) (commands []rules.Command) {
	for ship := range v.ShipsOf(v.Side) {
		if batteries, err := v.Allocate(ship, victim.Unit()); err == nil && ship.Aimed() == 0 {
			commands = append(commands, rules.Aim{Ship: ship.ID, Target: victim.Unit(), Batteries: batteries})
		}
		for _, turn := range [...]int{0, 1, -1} {
			if heading := ship.Facing.Turn(turn); passesBy(v, v.SalvoFrom(ship, heading), victim) {
				commands = append(commands, rules.Torpedoes{Ship: ship.ID, Heading: heading})
			}
		}
	}
	return commands
}

func (*onslaught) strikes(v *rules.View, victim *rules.Ship) (commands []rules.Command) {
	for ship := range v.ShipsOf(v.Side) {
		if strike, err := ai.SuggestStrike(v, ship); err == nil {
			commands = append(commands, strike)
		} else if fighters, err := ai.SuggestGuard(v, ship); err == nil {
			fighters.Mission = rules.MissionIntercept
			commands = append(commands, fighters)
		}
	}
	for wing := range v.WingsOf(v.Side) {
		if passesBy(v, v.SalvoOfWing(wing, rules.WarheadPlasma), victim) {
			commands = append(commands, rules.Release{Wing: wing.ID})
		}
		commands = append(commands, rules.Attack{Wing: wing.ID, Target: victim.Unit()})
	}
	return commands
}

// A tally is the means of many rounds, for one ship.
type tally struct{ damage, spread, crippled, destroyed, rounds float64 }

// tally plays the round out many times, and adds up what it costs a ship. Damage leaves out what the
// forecast does: criticals, raids, explosions and new fires.
func (o *onslaught) tally(b *trial, of rules.ShipID, rounds int) tally {
	sum, before := tally{rounds: float64(rounds)}, b.Ships[of]
	for seed := range rounds {
		round := b.fork(uint64(seed))
		if o.first != nil {
			round.do(o.first)
		}
		round.play(func(v *rules.View) rules.Command {
			if v.Round > b.Round {
				return nil
			}
			return o.choose(v)
		})
		after := before
		for _, e := range round.log {
			if e.Kind != rules.EventDamaged || e.Target != of.Unit() {
				continue
			}
			switch e.Cause {
			case rules.CauseCritical, rules.CauseRaid, rules.CauseExplosion:
			case rules.CauseFire:
				after.DamagePoints -= min(e.Amount, before.Fires)
			default:
				after.DamagePoints -= e.Amount + e.Excess
			}
		}
		lost := float64(before.DamagePoints - max(after.DamagePoints, 0))
		sum.damage += lost / sum.rounds
		sum.spread += lost * lost / sum.rounds
		if after.Crippled() {
			sum.crippled += 1 / sum.rounds
		}
		if after.DamagePoints <= 0 {
			sum.destroyed += 1 / sum.rounds
		}
	}
	sum.spread = math.Sqrt(max(sum.spread-sum.damage*sum.damage, 0))
	return sum
}

func points(d forecast.Damage) float64 { return float64(d) / float64(forecast.Point) }

// want fails unless a toll is within three standard errors of the tally, and some leeway: a share of
// the damage, and half as much of each chance.
func (got tally) want(t *testing.T, toll forecast.Toll, leeway float64) {
	t.Helper()
	crippled, destroyed := float64(toll.Crippled)/float64(forecast.Certain), float64(toll.Destroyed)/float64(forecast.Certain)
	near := func(a, b, spread, leeway float64) bool { return math.Abs(a-b) <= 3*spread/math.Sqrt(got.rounds)+leeway }
	nearChance := func(a, b float64) bool { return near(a, b, math.Sqrt(a*(1-a)), leeway/2) }
	report := t.Logf
	if !near(points(toll.Damage), got.damage, got.spread, leeway*got.damage+0.05) || !nearChance(crippled, got.crippled) || !nearChance(destroyed, got.destroyed) {
		report = t.Errorf
	}
	report("forecast %.2f damage, %.3f crippled, %.3f destroyed; played %.2f, %.3f, %.3f",
		points(toll.Damage), crippled, destroyed, got.damage, got.crippled, got.destroyed)
}

// The leeway is for what criticals do to a ship's defences in the middle of a round.
const leeway = 0.03

// launch puts a ship's ready squadrons in the air, as if in an earlier round.
func (b *trial) launch(id rules.ShipID, mission rules.Mission) *rules.Wing {
	launch := rules.Launch{Ship: id, Mission: mission, Guard: id}
	for squadron := range b.SquadronsOf(&b.Ships[id], rules.SquadronReady) {
		if b.CraftOf(squadron).Role.Strikes() {
			launch.Strikers = append(launch.Strikers, squadron)
		} else {
			launch.Fighters = append(launch.Fighters, squadron)
		}
	}
	launched, _ := b.SupposeLaunch(launch)
	b.State = *launched
	return &b.Wings[len(b.Wings)-1]
}

func TestEachSourceCostsWhatIsForecast(t *testing.T) {
	// The hero goes from [10, 10] to [14, 10].
	frigate, distant := ship("Hero", "frigate", 10, 10, "e"), ship("Far", "scout", 39, 0, "e")
	carrier := func(column, row int, squadrons string) string {
		return ship("Hive", "carrier", column, row, "w", "squadrons = { "+squadrons+" }")
	}
	strikeFrom := func(column int) func(*trial) {
		return func(b *trial) { b.launch(rules.ShipID(len(b.Ships)-1), rules.MissionStrike).At = hex.At(column, 10) }
	}
	salvo := func(b *trial) {
		running := b.SalvoFrom(&b.Ships[len(b.Ships)-1], b.Ships[len(b.Ships)-1].Facing)
		running.At, running.Launched, running.Ran = hex.At(21, 10), -1, -1
		b.Salvos = append(b.Salvos, running)
	}
	patrolled := func(then func(*trial)) func(*trial) {
		return func(b *trial) {
			b.launch(hero, b.GuardMissions()[0])
			then(b)
		}
	}
	torpedoShip, guarded := ship("Far", "cruiser", 39, 0, "w", "squadrons = {}"), ship("Hero", "carrier", 10, 10, "e", "squadrons = { fury = 4 }")
	for _, c := range []struct {
		name   string
		source forecast.Source
		chart  chart
		set    func(*trial)
		chases float64 // the leeway in chase mode, where a dogfight's odds are an estimate
	}{
		{name: "guns", source: forecast.Guns, chart: chart{ours: frigate, theirs: ship("A", "frigate", 14, 7, "e") + ship("B", "frigate", 11, 11, "e")}},
		{name: "lances through cloud", source: forecast.Guns, chart: chart{
			ours: frigate, theirs: ship("A", "battleship", 14, 4, "e", "squadrons = {}"), terrain: map[[2]int]rune{{14, 10}: '~'},
		}},
		{name: "guns on a cripple", source: forecast.Guns, chart: chart{ours: ship("Hero", "frigate", 10, 10, "e", "damage = 28"), theirs: ship("A", "frigate", 14, 7, "e")}},
		{name: "tubes", source: forecast.Tubes, chart: chart{ours: frigate, theirs: ship("A", "cruiser", 18, 10, "w", "squadrons = {}")}},
		{name: "a salvo", source: forecast.Salvos, chart: chart{ours: frigate, theirs: torpedoShip}, set: salvo},
		{name: "a salvo past a friend", source: forecast.Salvos, chart: chart{ours: frigate + ship("Shield", "frigate", 18, 11, "e"), theirs: torpedoShip}, set: salvo},
		{name: "a salvo past a patrol", source: forecast.Salvos, chart: chart{ours: guarded, theirs: torpedoShip}, set: patrolled(salvo)},
		{name: "bombers in flight", source: forecast.Bombers, chart: chart{ours: frigate, theirs: carrier(39, 0, "starhawk-bomber = 3")}, set: strikeFrom(21)},
		{name: "bombers under house rules", source: forecast.Bombers, set: strikeFrom(21), chart: chart{
			ours: frigate, theirs: carrier(39, 0, "starhawk-bomber = 3"), rest: "[rules]\nbomber-cap = 1\nbomber-cap-each = 0\nsquadron-hits = 5\nflak-bonus = 0",
		}},
		{name: "a sortie under house rules", source: forecast.Bombers, chart: chart{
			ours: frigate, theirs: carrier(22, 10, "lancet = 4"), rest: "[rules]\nsortie-bonus = -20\nsquadron-hits = 4",
		}},
		{name: "bombers aboard", source: forecast.Bombers, chart: chart{ours: frigate, theirs: carrier(22, 10, "lancet = 4, fury = 2")}},
		{name: "bombers past a patrol", source: forecast.Bombers, chart: chart{ours: guarded, theirs: carrier(39, 0, "lancet = 4")}, set: patrolled(strikeFrom(22)), chases: 0.3},
		{name: "fighters strafing", source: forecast.Bombers, chart: chart{ours: ship("Hero", "scout", 10, 10, "e"), theirs: carrier(24, 10, "fury = 6")}},
		{name: "torpedo bombers", source: forecast.TorpedoBombers, chart: chart{ours: frigate, theirs: carrier(39, 0, "harpoon = 2")}, set: strikeFrom(18)},
		{name: "torpedo bombers aboard", source: forecast.TorpedoBombers, chart: chart{ours: frigate, theirs: carrier(18, 10, "harpoon = 4")}},
		{name: "mines", source: forecast.Mines, chart: chart{ours: frigate, theirs: distant, terrain: wall(12, 'x', wall(13, '+', nil))}},
		{name: "asteroids", source: forecast.Asteroids, chart: chart{ours: frigate, theirs: distant, terrain: wall(12, '*', wall(13, '*', nil))}},
		{name: "fires", source: forecast.Fires, chart: chart{ours: frigate, theirs: distant}, set: func(b *trial) { b.Ships[hero].Fires = 2 }},
	} {
		for _, mode := range maps.Modes() {
			t.Run(c.name+" "+mode.String(), func(t *testing.T) {
				b := atOurMove(t, c.chart.scenario(t).InMode(mode)).anchor()
				if c.set != nil {
					c.set(b)
				}
				r := b.straight(4)
				o := b.forecaster(hero).Move(r)
				if !slices.ContainsFunc(o.Taken, func(h forecast.Harm) bool { return h.Source == c.source }) || o.Worst != o.Placed {
					t.Fatalf("the outlook is %+v", o)
				}
				rounds, leeway := *playouts, leeway
				if mode == rules.ModeChase && c.chases > 0 {
					rounds, leeway = rounds/6, c.chases
				}
				(&onslaught{victim: hero, first: move(hero.Unit(), r)}).tally(b, hero, rounds).want(t, o.Placed, leeway)
			})
		}
	}
}

func TestWhatIsDealtIsWhatIsForecast(t *testing.T) {
	b := atOurMove(t, chart{ours: ship("Hero", "destroyer", 10, 10, "e"), theirs: ship("Prey", "frigate", 17, 10, "e", "damage = 10")}.scenario(t)).anchor()
	r := b.straight(4)
	o := b.forecaster(hero).Move(r)
	if len(o.Dealt) != 2 || o.Dealt[0].Damage+o.Dealt[1].Damage != o.Inflicted.Damage || o.Prey != b.Ships[1].Unit() {
		t.Fatalf("guns and tubes should share the toll: %+v", o)
	}
	(&onslaught{victim: hero, first: move(hero.Unit(), r), fights: true}).tally(b, 1, *playouts).want(t, o.Inflicted, leeway)
}

func TestARamCostsWhatIsForecast(t *testing.T) {
	s := chart{ours: ship("Hero", "frigate", 10, 10, "e"), theirs: ship("Bull", "transport", 19, 10, "w")}.scenario(t)
	t.Run("theirs", func(t *testing.T) {
		b, bull := atOurMove(t, s).unmarked(), rules.ShipID(1) // or its gun could finish what the critical starts
		b.Ships[bull].Order = rules.FullAhead
		r := b.straight(4)
		o := b.forecaster(hero).Move(r)
		if o.Placed.Damage != 0 || o.Taken[0].Source != forecast.Ram {
			t.Fatalf("the outlook is %+v", o)
		}
		ram := map[rules.Unit]rules.Command{bull.Unit(): rules.Ram{Ship: bull, Target: hero}}
		(&onslaught{victim: hero, first: move(hero.Unit(), r), moves: ram}).tally(b, hero, *playouts).want(t, o.Worst, leeway)
	})
	t.Run("ours, when it strikes", func(t *testing.T) {
		b := atOurMove(t, s).anchor()
		b.Ships[hero].Order = rules.FullAhead
		o := b.forecaster(hero).Ram(1)
		b.do(rules.Ram{Ship: hero, Target: 1})
		passed := &onslaught{victim: hero, fights: true}
		if err := b.Supply(2, nil); err != nil {
			t.Fatal(err)
		}
		passed.tally(b, hero, *playouts).want(t, o.Placed, leeway)
		passed.tally(b, 1, *playouts).want(t, o.Inflicted, leeway)
	})
}

func TestTheWorstIsWhatTheEnemysBestMoveDoes(t *testing.T) {
	for _, hull := range []string{"corvette", "destroyer", "cruiser", "carrier"} {
		t.Run(hull, func(t *testing.T) {
			b, foe := atOurMove(t, chart{ours: ship("Hero", "frigate", 10, 10, "e"), theirs: ship("Foe", hull, 21, 7, "w")}.scenario(t)), rules.ShipID(1)
			b.Ships[foe].TightRun = true
			r := b.straight(4)
			o := b.forecaster(hero).Move(r)
			if o.Placed.Damage != 0 || o.Worst.Damage == 0 {
				t.Fatalf("the outlook is %+v", o)
			}
			for _, reply := range b.Routes(nil, foe.Unit()) {
				moved := b.fork(0).anchor()
				moved.Ships[foe].At, moved.Ships[foe].Facing = reply.To, reply.Facing
				if cost := moved.forecaster(hero).Move(r).Placed.Damage; reply.To != r.To && points(cost) > (1+leeway)*points(o.Worst.Damage) {
					t.Errorf("from %v facing %v it does %d, and the worst is %d", reply.To, reply.Facing, cost, o.Worst.Damage)
				}
			}
			best := map[rules.Unit]rules.Command{foe.Unit(): rules.Move{Unit: foe.Unit(), To: o.Taken[0].From.At, Facing: o.Taken[0].From.Facing}}
			(&onslaught{victim: hero, first: move(hero.Unit(), r), moves: best}).tally(b, hero, *playouts).want(t, o.Worst, leeway)
		})
	}
}

func TestMeleesCostWhatIsForecast(t *testing.T) {
	const crowdedLeeway = 0.1 // attacks also get in each other's way
	for i, id := range []string{"first-blood", "flight-quarters", "the-swarm", "tollgate", "giant-killers", "the-line-at-corvus"} {
		for _, round := range []int{3, 4} {
			mode := maps.Modes()[(i+round)%2]
			t.Run(fmt.Sprint(id, " ", mode, " round ", round), func(t *testing.T) {
				b, mover := melee(t, builtIn(t, id).InMode(mode), round)
				for other := range b.Fleet() {
					other.Moved = other.ID != mover
				}
				f := b.forecaster(mover)
				r := slices.MaxFunc(b.Routes(nil, mover.Unit()), func(a, b rules.Route) int { return int(f.Move(a).Placed.Damage - f.Move(b).Placed.Damage) })
				(&onslaught{victim: mover, first: move(mover.Unit(), r)}).tally(b, mover, *playouts/3).want(t, f.Move(r).Placed, crowdedLeeway)
			})
		}
	}
}

// unmarked takes away the marks that the navigators have set.
func (b *trial) unmarked() *trial {
	for i := range b.Ships {
		b.Ships[i].Marked = rules.Unit{}
	}
	return b
}
