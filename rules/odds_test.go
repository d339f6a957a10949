package rules_test

import (
	"fmt"
	"math/big"
	"slices"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// A preview is odds that the engine gave beforehand, and what they count in a finished battle.
type preview struct {
	odds  dice.Distribution
	count counter
}

type counter func(end *rules.State, log rules.Log) int

func amounts(kind rules.EventKind, target rules.Unit) counter {
	return func(_ *rules.State, log rules.Log) (n int) {
		for _, e := range log {
			if e.Kind == kind && e.Target == target {
				n += e.Amount
			}
		}
		return n
	}
}

func damageTo(id rules.ShipID, causes ...rules.Cause) counter {
	return func(end *rules.State, log rules.Log) int {
		other := func(e rules.Event) bool { return !slices.Contains(causes, e.Cause) }
		return amounts(rules.EventDamaged, id.Unit())(end, slices.DeleteFunc(slices.Clone(log), other))
	}
}

func raidsWon(_ *rules.State, log rules.Log) (n int) {
	for _, e := range log {
		if e.Cause == rules.CauseRaid {
			n++
		}
	}
	return n
}

func whether(holds func(*rules.State) bool) counter {
	return func(end *rules.State, _ rules.Log) int {
		if holds(end) {
			return 1
		}
		return 0
	}
}

// wantOdds plays the battle out along every way that the rolls for some purposes can fall, and
// compares what comes of them with the previews.
func (b *fight) wantOdds(rolled []dice.Purpose, previews ...preview) {
	b.t.Helper()
	const longest = 100
	found := make([][longest]big.Rat, len(previews))
	playOut(b.Battle, rolled, nil, big.NewRat(1, 1), func(end *rules.State, log rules.Log, chance *big.Rat) {
		for i, p := range previews {
			sum := &found[i][p.count(end, log)]
			sum.Add(sum, chance)
		}
	})
	for i, p := range previews {
		for n := range longest {
			previewed := new(big.Rat).Sub(p.odds.AtLeast(n), p.odds.AtLeast(n+1))
			want(b.t, fmt.Sprintf("preview %d, the chance of %d", i, n), previewed.String(), found[i][n].String())
		}
	}
}

func playOut(b *rules.Battle, rolled []dice.Purpose, log rules.Log, chance *big.Rat, ended func(*rules.State, rules.Log, *big.Rat)) {
	for p := b.Next(); p.Kind != rules.Over; p = b.Next() {
		if p.Kind == rules.Decide || !slices.Contains(rolled, p.Test.Purpose) {
			must(0, b.Play(neutralInput(&b.State), &log))
			continue
		}
		var branch rules.Battle
		for roll, share := range distinctRolls(p.Test) {
			branch.CopyFrom(b)
			on := log
			must(0, branch.Supply(roll, &on))
			playOut(&branch, rolled, on, share.Mul(share, chance), ended)
		}
		return
	}
	ended(&b.State, log, chance)
}

// distinctRolls returns one roll for each outcome of a test, with the chance of that outcome. Only
// a sortie tells one failure from another.
func distinctRolls(t dice.Test) map[int]*big.Rat {
	first, alike := map[dice.Outcome]int{}, map[int]int64{}
	ways, total := t.Dice.Ways()
	for roll, n := range ways {
		if n == 0 {
			continue
		}
		o := t.Grade(roll)
		if t.System == dice.SystemPercentile && !o.Passed && t.Purpose != dice.ForSortie {
			o.Value = 0
		}
		if _, seen := first[o]; !seen {
			first[o] = roll
		}
		alike[first[o]] += n
	}
	shares := map[int]*big.Rat{}
	for roll, n := range alike {
		shares[roll] = big.NewRat(n, total)
	}
	return shares
}

// neutralInput disturbs no count: criticals are fires, damage is least, and waves always attack.
func neutralInput(s *rules.State) rules.Input {
	if in, ok := quietInput(s); ok {
		return in
	}
	switch p := s.Next(); {
	case p.Question == rules.AskStance:
		return rules.Input{Command: rules.Answer{Yes: true}}
	case p.Kind == rules.Decide:
		var options []rules.Command
		for _, actor := range s.Actors(nil) {
			options = s.Options(options, actor)
		}
		return rules.Input{Command: options[0]}
	case p.Test.Purpose == dice.ForCritical:
		return rules.Input{Roll: 6}
	default:
		return rules.Input{Roll: int(p.Test.Dice.Count)}
	}
}

func rolls(purposes ...dice.Purpose) []dice.Purpose { return purposes }

func TestPreviewsOfShips(t *testing.T) {
	for name, braced := range map[string]bool{"on a ship": false, "on a braced ship": true} {
		t.Run("a volley "+name, func(t *testing.T) {
			gunship := frigate(blue).guns(rules.Battery{Weapon: cannon}, rules.Battery{Weapon: lance})
			b := battle(t, gunship, frigate(red).at(east(4)).shields(5).armour(2, 0, 0).damaged(90), lasting(1))
			b.play(blue, aim(hero, foe.Unit(), 2))
			b.Ships[foe].Braced = braced
			sight := must(b.Sight(&b.Ships[hero], foe.Unit()))
			b.wantOdds(rolls(dice.ForShot, dice.ForDamage), preview{sight.Volley(0b11), damageTo(foe, rules.CauseCannon, rules.CauseLance)})
		})
		t.Run("a ram "+name, func(t *testing.T) {
			b := charging(t, frigate(blue).damaged(80).armour(3, 0, 0), frigate(red).damaged(84).facing(hex.NorthWest).armour(4, 2, 0), lasting(1))
			b.Ships[foe].Braced = braced
			dealt, taken := b.RamOdds(&b.Ships[hero], &b.Ships[foe])
			b.play(blue, ram)
			b.wantOdds(rolls(dice.ForDamage), preview{dealt, damageTo(foe, rules.CauseRam)}, preview{taken, damageTo(hero, rules.CauseRam)})
		})
	}
	t.Run("a shot at a salvo", func(t *testing.T) {
		b := battle(t, frigate(blue).tubes(3, rules.WarheadPlasma), frigate(red).at(east(8)), lasting(1))
		v := b.torpedoes(hero).Unit()
		b.play(red, aim(foe, v, 1))
		sight := must(b.Sight(&b.Ships[foe], v))
		b.wantOdds(rolls(dice.ForShot), preview{sight.Volley(1), amounts(rules.EventShotDown, v)})
	})
	t.Run("boarding", func(t *testing.T) {
		b := grappled(t, frigate(blue).parties(4), frigate(red).parties(2), lasting(3))
		b.wantOdds(rolls(dice.ForBoarding), preview{rules.BoardingOdds(4, 2, 3), whether(func(s *rules.State) bool { return s.Ships[foe].Prize })})
	})
	for why, passed := range map[dice.Purpose]func(*rules.State) bool{
		dice.ForLockOn:   func(s *rules.State) bool { return s.Ships[hero].Order == rules.LockOn },
		dice.ForScan:     func(s *rules.State) bool { return s.Contacts[0].Gone },
		dice.ForSolution: func(s *rules.State) bool { return s.Ships[foe].Solution },
	} {
		t.Run("the chance of "+why.String(), func(t *testing.T) {
			b := battle(t, frigate(blue), frigate(red), decoy(red, east(9)), lasting(1))
			if why == dice.ForLockOn {
				b.play(blue, plan(hero, rules.Orders{Special: rules.LockOn}))
			}
			chance := b.rolling(why).Test.Chance()
			b.wantOdds(rolls(why), preview{dice.Distribution{new(big.Rat).Sub(big.NewRat(1, 1), chance), chance}, whether(passed)})
		})
	}
	inEachMode(t, "a salvo", func(t *testing.T, mode setting) {
		for warhead := range rules.WarheadBoarding + 1 {
			launched := func(torpedoes, turrets int) (b *fight, hits, damage dice.Distribution) {
				b = battle(t, frigate(blue).tubes(torpedoes, warhead), frigate(red).at(east(5)).turrets(turrets).armour(3, 0, 0), mode, lasting(1))
				hits, damage = b.SalvoOdds(b.torpedoes(hero), &b.Ships[foe])
				return b, hits, damage
			}
			b, hits, _ := launched(4, 2)
			b.wantOdds(rolls(dice.ForTurrets, dice.ForTorpedoes), preview{hits, amounts(rules.EventStruck, foe.Unit())})
			b, _, damage := launched(1, 0)
			b.wantOdds(rolls(dice.ForDamage), preview{damage, damageTo(foe, rules.CauseTorpedo)})
		}
	})
	inEachMode(t, "a shuttle raid", func(t *testing.T, mode setting) {
		b := battle(t, warship(blue, 6).space(5), frigate(red).at(east(5)).turrets(2), mode, lasting(1))
		b.play(blue, rules.Raid{Ship: hero, Target: foe})
		b.wantOdds(rolls(dice.ForShuttles, dice.ForRaid, dice.ForRepel), preview{b.RaidOdds(&b.Ships[hero], &b.Ships[foe]), raidsWon})
	})
}
