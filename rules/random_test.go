package rules_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"voidwake/rules"
	"voidwake/rules/hex"
)

var randomGames = flag.Uint64("games", 25, "random battles to play in each mode")

var boardModes = []rules.Mode{rules.ModePercentile, rules.ModePilotBS}

// randomInput rolls fairly, or picks an actor, then a kind of command, then one of that kind.
func randomInput(s *rules.State, r *rand.Rand) rules.Input {
	if p := s.Next(); p.Kind == rules.Roll {
		roll := 0
		for range p.Test.Dice.Count {
			roll += p.Test.Dice.Worth(1 + r.IntN(int(p.Test.Dice.Sides)))
		}
		return rules.Input{Roll: roll}
	}
	if r.IntN(3000) == 0 {
		return rules.Input{Command: rules.Concede{}}
	}
	actors := s.Actors(nil)
	for _, i := range r.Perm(len(actors)) {
		options := s.Options(nil, actors[i])
		if len(options) == 0 {
			continue
		}
		kinds := slices.CompactFunc(slices.Clone(options), sameKind)
		kind := kinds[r.IntN(len(kinds))]
		options = slices.DeleteFunc(options, func(c rules.Command) bool { return !sameKind(c, kind) })
		return rules.Input{Command: options[r.IntN(len(options))]}
	}
	return rules.Input{Command: rules.Done{}}
}

func sameKind(a, b rules.Command) bool { return reflect.TypeOf(a) == reflect.TypeOf(b) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func saved(b *rules.Battle) string { return string(must(b.MarshalJSON())) }

// throughJSON returns a value as it comes back from a save.
func throughJSON[T any](t *testing.T, value T) (back T) {
	t.Helper()
	if err := json.Unmarshal(must(json.Marshal(value)), &back); err != nil {
		t.Fatal(err)
	}
	return back
}

func TestRandomPlay(t *testing.T) {
	for _, mode := range boardModes {
		for seed := range *randomGames {
			t.Run(fmt.Sprint(mode, " ", seed), func(t *testing.T) { playAtRandom(t, randomSetup(seed, mode), seed) })
		}
	}
}

// playAtRandom plays one battle beside a twin that is now and then saved and loaded, or copied.
func playAtRandom(t *testing.T, setup *rules.Setup, seed uint64) {
	r := rand.New(rand.NewPCG(seed, 2))
	var log, twinLog rules.Log
	b, twin := rules.NewBattle(setup, &log), rules.NewBattle(setup, &twinLog)
	var scratch rules.Battle
	var earlier []rules.Command
	for inputs := 0; b.Next().Kind != rules.Over; inputs++ {
		if inputs > 100_000 {
			t.Fatal("the battle does not end")
		}
		switch r.IntN(40) {
		case 0:
			restored, rewound, err := rules.Restore(setup, []byte(saved(twin)), new(rules.Log))
			if err != nil || rewound {
				t.Fatalf("restoring %s: rewound %v, error %v", saved(twin), rewound, err)
			}
			twin = restored
		case 1:
			scratch.CopyFrom(twin)
			playAhead(t, &scratch, r)
		case 2:
			twin.ViewFor(b.Next().Side).Sample(&scratch)
			playAhead(t, &scratch, r)
		case 3:
			wantOptionsLegal(t, b)
		}
		if len(earlier) > 0 {
			if stale := earlier[r.IntN(len(earlier))]; twin.Check(stale) != nil && twin.Do(stale, &twinLog) == nil {
				t.Fatalf("%#v was refused and then accepted", stale)
			}
		}
		in := randomInput(&b.State, r)
		if in.Command != nil {
			earlier = append(earlier, in.Command)
		}
		seen := len(log)
		want(t, "playing an option", b.Play(in, &log), nil)
		want(t, "playing it on the twin", twin.Play(throughJSON(t, in), &twinLog), nil)
		if b.Next() != twin.Next() || !slices.Equal(log[seen:], twinLog[seen:]) {
			t.Fatalf("the twin parted ways at %+v", in)
		}
		wantSound(t, b)
	}
	want(t, "the twin's final position", saved(twin), saved(b))
	history := throughJSON(t, log)
	_, _, err := rules.Restore(setup, []byte(saved(b)), &history)
	want(t, "restoring the finished battle", err, nil)
	want(t, "the history survives a save", slices.Equal(history, log), true)
}

func playAhead(t *testing.T, b *rules.Battle, r *rand.Rand) {
	for i := 0; i < 20 && b.Next().Kind != rules.Over; i++ {
		want(t, "playing ahead", b.Play(randomInput(&b.State, r), nil), nil)
	}
}

// wantOptionsLegal checks a spread of each actor's options, from the deciding side's view.
func wantOptionsLegal(t *testing.T, b *rules.Battle) {
	view := b.ViewFor(b.Next().Side)
	for _, actor := range view.Actors(nil) {
		options := view.Options(nil, actor)
		for i := 0; i < len(options); i += 1 + len(options)/20 {
			if err := b.Check(options[i]); err != nil {
				t.Fatalf("%#v is offered but refused: %v", options[i], err)
			}
		}
	}
}

func wantSound(t *testing.T, b *rules.Battle) {
	holds := func(ok bool, what string, id int) {
		if !ok {
			t.Fatalf("%s does not hold for number %d in round %d %v", what, id, b.Round, b.Phase)
		}
	}
	boarders := make([]int, len(b.Ships))
	taken := map[hex.Hex]bool{}
	atRest := b.Next().Kind == rules.Decide
	for s := range b.Fleet() {
		id := int(s.ID)
		holds(!atRest || !taken[s.At], "one ship a hex", id)
		taken[s.At] = true
		holds(b.Terms.Duel != nil || b.Board.Contains(s.At) && b.Board.At(s.At) != rules.Planet, "being in space", id)
		holds(s.DamagePoints > 0 && s.DamagePoints <= s.Hull.DamagePoints, "the range of damage points", id)
		holds(min(s.Shields, s.Parties, s.Fires, s.Magazine, s.Stowed, s.InHold, s.Wounded, s.Spares()) >= 0, "no negative stock", id)
		holds(s.Hands+s.Wounded == s.Spec.Hands-1, "the count of hands", id)
		for i, d := range s.Duties[:len(s.Spec.Officers)] {
			role, leads := d.Role()
			serves := d != rules.DutyNone && !s.OfficerDown[i] && !s.OfficerAway[i] && !s.Prize
			holds(!serves || s.OfficerAt(d) == i+1 && (!leads || s.Leads[role] == rules.LeadHand), "OFFICER-1", id)
		}
		strength, _ := b.BayStrength(s)
		ready := len(slices.Collect(b.SquadronsOf(s, rules.SquadronReady)))
		holds(ready+len(slices.Collect(b.SquadronsOf(s, rules.SquadronStowed))) <= s.Hull.Berths(), "BAY-1", id)
		holds(ready <= strength, "BAY-2", id)
		holds(s.Traffic <= max((len(s.Spec.Squadrons)+1)/2, 1), "BAY-3", id)
		if s.Grappling != rules.NoShip {
			held := &b.Ships[s.Grappling]
			holds(held.Status == rules.ShipActive && held.At.Distance(s.At) == 1 && b.Hostile(s.Side, held.Side), "a grapple", id)
			boarders[s.Grappling]++
		}
	}
	for id, c := range b.Contacts {
		holds(c.Gone || !atRest || !taken[c.At], "one contact a hex", id)
		taken[c.At] = taken[c.At] || !c.Gone
	}
	for id := range b.Ships {
		holds(b.Ships[id].Boarders == boarders[id], "the count of boarders", id)
	}
	flown := make([]int, len(b.Squadrons))
	for w := range b.Flying() {
		holds(len(w.Squadrons) > 0 && b.Board.Contains(w.At) && b.Board.At(w.At) != rules.Planet, "a wing in space", int(w.ID))
		for _, id := range w.Squadrons {
			flown[id]++
		}
	}
	for id, q := range b.Squadrons {
		holds(flown[id] <= 1 && (flown[id] == 1) == (q.Status == rules.SquadronOut), "one wing a squadron", id)
		holds(q.Torpedoes >= 0 && (q.Hits > 0 || q.Status == rules.SquadronEliminated), "a squadron's stock", id)
	}
	for id, v := range b.Salvos {
		holds(v.Torpedoes >= 0 && v.Range >= 0, "a salvo's stock", id)
	}
}
