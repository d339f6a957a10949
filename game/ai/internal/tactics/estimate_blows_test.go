package tactics

import (
	"math/big"
	"testing"

	"voidwake/game/internal/must"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
	"voidwake/rules/house"
)

func TestASalvoFromAbeamIsExpectedToDoWhatItDoes(t *testing.T) {
	inRandomMeetings(t, 200, func(m *meeting) {
		salvo := m.SalvoFrom(m.ship, m.target.Facing.Turn(1))
		salvo.At = m.target.At
		_, _, target := m.look()
		for warhead, mean := range map[rules.Warhead]int{rules.WarheadPlasma: plasmaBlow, rules.WarheadMelta: meltaBlow} {
			salvo.Warhead = warhead
			hits, each := m.SalvoOdds(&salvo, m.target)
			wantNear(t, "hits", target.salvoHits(&salvo), hits.Mean(), 1)
			wantNear(t, warhead.String(), blow(100, mean, target.armour[hex.Port]), each.Mean(), 0)
		}
	})
}

func TestAShipIsInALaneJustIfALaunchWouldReachItAtOnce(t *testing.T) {
	inLane := 0
	inRandomMeetings(t, 400, func(m *meeting) {
		m.playUntil(rules.AskTargets)
		c, _, _ := m.look()
		reached := false
		for heading := range hex.Facings {
			salvo := m.SalvoFrom(m.ship, heading)
			victim, _, soon := m.FirstInTheWay(&salvo)
			want(t, c.firstVictim(&salvo) != nil, victim != nil && soon, "a salvo that heads %v finds it", heading)
			reached = reached || victim != nil && soon && m.Check(rules.Torpedoes{Ship: m.ship.ID, Heading: heading}) == nil
		}
		if want(t, bearings[offset(m.ship.At, m.target.At)].inLane(m.ship.Facing), reached, "it is in a lane"); reached {
			inLane++
		}
	})
	want(t, inLane > 20, true, "enough ships were in a lane")
}

func TestARamIsExpectedToCostWhatItDoes(t *testing.T) {
	inRandomMeetings(t, 100, func(m *meeting) {
		if m.ship.RamValue() == 0 || m.target.RamValue() == 0 {
			return
		}
		_, ship, target := m.look()
		dealt, taken := ship.ramDamage(target)
		onTarget, onRammer := m.RamOdds(m.ship, m.target)
		wantNear(t, "to the target", dealt, onTarget.Mean(), 0)
		wantNear(t, "to the rammer", taken, onRammer.Mean(), 0)

		const roundingUp = 25
		m.target.Braced = true
		onTarget, _ = m.RamOdds(m.ship, m.target)
		wantNear(t, "to a braced target", braced(dealt)+roundingUp, onTarget.Mean(), 0)
	})
}

func TestBombersAreExpectedToMeetTheTurretsAndArmourThatTheyDo(t *testing.T) {
	inRandomMeetings(t, 60, func(m *meeting) {
		m.Squadrons = append(m.Squadrons, rules.Squadron{Flying: rules.Bomber, Hits: m.house.Of(house.SquadronHits)})
		wing := &rules.Wing{Sortie: rules.Sortie{Squadrons: []rules.SquadronID{0}, Mission: rules.MissionStrike}}
		turrets := 0
		for _, test := range m.Forecast(wing, m.target.At.Step(m.target.Facing.Turn(1)), m.target.Unit()).Tests {
			if test.Purpose == dice.ForTurrets {
				turrets = test.Target()
			}
		}
		_, _, target := m.look()
		want(t, target.flak(m.target.Orders.Focus).target, turrets, "the turrets' target")
		wantNear(t, "a bomb", target.bombDamage(100), m.BombDamage(wing, m.target).Mean(), 0)
	})
}

func TestARaidHasTheReachAndTheChanceThatAreExpected(t *testing.T) {
	inRandomMeetings(t, 150, func(m *meeting) {
		if m.ship.Parties == 0 || m.target.Hull.Class == 1 {
			return
		}
		m.playUntil(rules.AskTargets)
		c, _, _ := m.look()
		wantNear(t, "its chance", c.raidChance(m.ship, m.target), m.RaidOdds(m.ship, m.target).AtLeast(1), 2)
		want(t, m.ship.At.Distance(m.target.At) <= shuttleReach, c.legal(rules.Raid{Ship: m.ship.ID, Target: m.target.ID}), "it is in reach")
	})
}

func TestAShipIsExpectedToBreakFreeJustIfItCan(t *testing.T) {
	inRandomMeetings(t, 150, func(m *meeting) {
		m.ship.Grappling, m.target.Boarders = m.target.ID, 1
		if m.oneIn(5) {
			m.target.Hull.Speed = 0
		}
		want(t, breaksFree(m.target.Hull, m.ship.Hull), m.CanMove(m.target.Unit()) == nil, "class %d from class %d", m.target.Hull.Class, m.ship.Hull.Class)
		if m.oneIn(3) {
			m.ship.Grappling, m.target.Boarders = rules.NoShip, 0
		}
		c, _, _ := m.look()
		for ship := range m.Fleet() {
			want(t, c.anchored(ship), m.CanMove(ship.Unit()) != nil, "ship %d cannot move", ship.ID)
		}
	})
}

func TestAShipIsInThePathOfARamJustIfItCanBeRammed(t *testing.T) {
	rammed := 0
	inRandomMeetings(t, 200, func(m *meeting) {
		if m.ship.RamValue() == 0 || m.target.RamValue() == 0 {
			return
		}
		m.ship.Order, m.target.At = rules.FullAhead, centre.Ahead(m.ship.Facing.Turn(m.IntN(2)), 1+m.IntN(12))
		can := m.CanRam(m.ship, m.target.ID) == nil
		if want(t, inPath(m.ship, m.target.At), can, "it is in the path"); can {
			rammed++
		}
	})
	want(t, rammed > 20, true, "enough ships were in the path")
}

func TestAStrikeIsExpectedToScoreWithinAHitOfWhatItDoes(t *testing.T) {
	inRandomMeetings(t, 120, func(m *meeting) {
		m.ship.Hull.Class, m.ship.Spec.Quality = 6, rules.Average
		wing := &rules.Wing{Sortie: rules.Sortie{Mission: rules.MissionStrike}}
		for id := range rules.SquadronID(1 + m.IntN(3)) {
			m.Squadrons, wing.Squadrons = append(m.Squadrons, rules.Squadron{Flying: rules.Bomber, Hits: m.house.Of(house.SquadronHits)}), append(wing.Squadrons, id)
		}
		_, _, target := m.look()
		exact := m.Forecast(wing, m.target.At.Step(m.target.Facing.Turn(1)), m.target.Unit()).Dealt.Mean()
		wantNear(t, "hits", target.bombHits(len(wing.Squadrons)), exact, 100)
	})
}

func TestTerrainIsExpectedToCostWhatItDoes(t *testing.T) {
	inRandomMeetings(t, 30, func(m *meeting) {
		terrain := []rules.Terrain{rules.Asteroids, rules.Mine, rules.Minefield, rules.Nebula}[m.IntN(4)]
		m.target.At = hex.At(0, 0)
		m.lay(terrain, m.ship.At.Step(m.ship.Facing))
		if terrain != rules.Mine && terrain != rules.Minefield { // two lots of mines take too long to play out
			m.lay(terrain, m.ship.At.Ahead(m.ship.Facing, 2))
		}
		m.playUntil(rules.AskMove)
		c, ship, _ := m.look()
		estimate, before := c.pathDamage(ship, hex.Path{}.Then(m.ship.Facing).Then(m.ship.Facing)), m.ship.DamagePoints
		m.ship.Straight, m.ship.Faults[rules.FaultThrusters] = 0, true // so that there is no way round
		must.Succeed(t, m.Do(rules.Move{Unit: m.ship.Unit(), To: m.ship.At.Ahead(m.ship.Facing, m.ship.Speed()), Facing: m.ship.Facing}, nil))
		wantNear(t, terrain.String(), estimate, meanLoss(m.Battle, before), 1)
	})
}

// meanLoss plays out every throw of the first ship's rolls in Piloting. Damage is linear in its roll,
// so the middle throw stands for all.
func meanLoss(b *rules.Battle, before int) *big.Rat {
	p := b.Next()
	if p.Kind != rules.Roll || b.Phase != rules.PhasePiloting {
		return big.NewRat(int64(before-b.Ships[0].DamagePoints), 1)
	}
	ways, total := p.Test.Dice.Ways()
	least, most := p.Test.Dice.Range()
	if p.Test.Purpose == dice.ForDamage {
		least = (least + most) / 2
		most, total = least, ways[least]
	}
	mean := new(big.Rat)
	for roll := least; roll <= most; roll++ {
		next := new(rules.Battle)
		next.CopyFrom(b)
		if err := next.Supply(roll, nil); err != nil {
			panic(err)
		}
		mean.Add(mean, new(big.Rat).Mul(big.NewRat(ways[roll], total), meanLoss(next, before)))
	}
	return mean
}
