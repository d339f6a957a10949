package forecast_test

import (
	"reflect"
	"slices"
	"testing"

	"voidwake/game/ai"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/forecast"
)

// everything returns all that a forecaster says of the hero's moves.
func (b *trial) everything() (forecast.Advice, []forecast.Outlook) {
	f := b.forecaster(hero)
	advice := f.Advise()
	var outlooks []forecast.Outlook
	for _, r := range advice.Routes {
		outlooks = append(outlooks, f.Move(r))
	}
	return advice, outlooks
}

func TestSecretsChangeNothing(t *testing.T) {
	foresee := func(hull, hidden string) []any {
		b := atOurMove(t, chart{ours: ship("Hero", "frigate", 10, 10, "e"), theirs: ship("Bait", "scout", 22, 12, "w") +
			ship("Ghost", hull, 24, 8, "w", "hidden = "+hidden) + ship("Late", hull, 15, 13, "w", "arrives = 2")}.scenario(t))
		advice, outlooks := b.everything()
		return []any{advice, outlooks}
	}
	if !reflect.DeepEqual(foresee("corvette", "true"), foresee("dreadnought", "true")) {
		t.Error("the forecast tells a hidden dreadnought from a corvette")
	}
	if reflect.DeepEqual(foresee("corvette", "false"), foresee("dreadnought", "false")) {
		t.Error("it cannot tell them apart in plain sight either, so hiding them proves nothing")
	}
}

func TestHarmsAddUpWhateverWasAskedBefore(t *testing.T) {
	b, mover := melee(t, builtIn(t, "the-line-at-corvus"), 4)
	v := b.ViewFor(b.Next().Side)
	routes, warm := v.Routes(nil, mover.Unit()), forecast.New(v, mover)
	for _, r := range slices.Backward(routes) {
		warm.Move(r)
	}
	for _, r := range routes {
		o := forecast.New(v, mover).Move(r)
		var placed, worst forecast.Damage
		for _, h := range o.Taken {
			if worst += h.Damage; !h.Unmoved {
				placed += h.Damage
			}
		}
		if placed != o.Placed.Damage || worst != o.Worst.Damage || !reflect.DeepEqual(o, warm.Move(r)) {
			t.Errorf("to %v the harms come to %d and %d in\n%+v\nand asked later it is\n%+v", r.To, placed, worst, o, warm.Move(r))
		}
	}
	if !reflect.DeepEqual(v, b.ViewFor(v.Side)) {
		t.Error("the view was changed")
	}
}

// Random players reach positions that captains avoid: at the board's edge, on fire, grappled, among mines.
func TestEveryPositionOfRandomPlayHasASoundForecast(t *testing.T) {
	for i, s := range maps.BuiltIn() {
		if s.Setup.Duel == nil {
			begin(t, s.InMode(maps.Modes()[i%len(maps.Modes())]), uint64(i)).forecastRandomPlay(3)
		}
	}
}

// forecastRandomPlay plays a battle out, and checks the forecast of one move in every few.
func (b *trial) forecastRandomPlay(every int) {
	random, moves := b.player("random"), 0
	b.play(func(v *rules.View) rules.Command {
		if v.Next().Question != rules.AskMove {
			return random(v)
		}
		if moves++; moves%every == 0 {
			b.checkForecast(v, ai.Unmoved(v)[0])
		}
		return random(v)
	})
}

func (b *trial) checkForecast(v *rules.View, mover rules.Unit) {
	for enemy := range v.Targets(v.Side) {
		forecast.ReachOf(v, enemy)
	}
	ship := v.ShipOf(mover)
	if ship == nil {
		b.fork(0).do(move(mover, forecast.AdviseContact(v, mover)[0]))
		return
	}
	f := forecast.New(v, ship.ID)
	routes := f.Advise().Routes
	b.fork(0).do(move(mover, routes[0]))
	for _, r := range routes {
		const rounding = 5
		o := f.Move(r)
		if slices.ContainsFunc(slices.Concat(o.Taken, o.Dealt), func(h forecast.Harm) bool { return h.Damage < 0 }) ||
			o.Placed.Damage > o.Worst.Damage || o.Worst.Damage > forecast.Damage(ship.DamagePoints)*forecast.Point ||
			o.Placed.Destroyed > o.Worst.Destroyed+rounding || o.Worst.Destroyed > o.Worst.Crippled || o.Worst.Crippled > forecast.Certain {
			b.t.Fatalf("in round %d, %s going to %v has %+v", v.Round, ship.Spec.Name, r.To, o)
		}
	}
}

func TestBoardersAreNamed(t *testing.T) {
	b := atOurMove(t, chart{ours: ship("Hero", "frigate", 10, 10, "e"), theirs: ship("Hooks", "frigate", 19, 10, "w") +
		ship("Boats", "carrier", 24, 12, "w", "squadrons = { shark = 2 }") + ship("Far", "frigate", 30, 2, "w")}.scenario(t))
	if got, want := b.forecaster(hero).Move(b.straight(4)).Boarders, []rules.Unit{b.Ships[1].Unit(), b.Ships[2].Unit()}; !slices.Equal(got, want) {
		t.Errorf("the boarders are %v, not %v", got, want)
	}
}

// BenchmarkSelect is the work of selecting a ship in the largest built-in battle: every route is
// forecast and ranked, so that pointing at one only looks it up.
func BenchmarkSelect(b *testing.B) {
	battle, _ := melee(b, builtIn(b, "the-line-at-corvus"), 3)
	v := battle.ViewFor(battle.Next().Side)
	for ship := range v.ShipsOf(v.Side) {
		b.Run(ship.Hull.Name, func(b *testing.B) {
			for b.Loop() {
				forecast.New(v, ship.ID).Advise()
			}
			b.ReportMetric(float64(len(v.Routes(nil, ship.Unit()))), "routes")
		})
	}
}
