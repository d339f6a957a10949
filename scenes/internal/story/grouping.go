package story

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/dice"
)

// The events do not say which attack they belong to, and old saves never will. Their order does: the
// rules finish one attack before they begin the next.

// place returns the episode that an event goes in, or nil for one that has no words and begins nothing.
func (s *Story) place(e *rules.Event, worded bool) *Episode {
	kind := opens(e)
	switch {
	case e.Kind == rules.EventChaseEnded && s.chase != nil:
		s.Episodes = s.Episodes[:slices.Index(s.Episodes, s.chase)+1]
		s.open, s.chase = s.chase, nil
		return s.open
	case s.open != nil && s.continues(e):
		return s.goOn(e)
	case interjects(e) && s.open != nil && s.open.Kind.Harmful():
		if !worded {
			return nil
		}
		return s.begin(Note, e)
	case !worded && !kind.Harmful():
		s.open = nil
	case kind == Checks:
		if s.open = nil; s.checks == nil {
			s.checks = s.begin(Checks, e)
		}
		return s.checks
	default:
		s.open = s.begin(kind, e)
	}
	s.ramPending = kind == Ram && !failed(e)
	return s.open
}

func (s *Story) begin(kind Kind, e *rules.Event) *Episode {
	episode := &Episode{Kind: kind, Round: s.Round(), Side: e.Side, First: s.told, Actor: e.Actor, Target: e.Target, leader: rules.NoSide}
	if kind == Torpedoes && e.Actor.Kind == rules.KindShip { // it opens with the defence
		episode.Actor, episode.Target, episode.Side = e.Target, e.Actor, rules.NoSide
	}
	s.Episodes = append(s.Episodes, episode)
	return episode
}

// goOn puts an event in the open episode.
func (s *Story) goOn(e *rules.Event) *Episode {
	episode := s.open
	switch {
	case e.Kind == rules.EventChaseBegan:
		episode.Kind, s.chase, s.open = Chase, episode, nil
	case e.Kind == rules.EventRammed || e.Kind == rules.EventDestroyed || e.Kind == rules.EventEscaped || e.Kind == rules.EventWithdrew:
		s.ramPending = false
	case episode.Kind == Torpedoes && e.Actor.Kind == rules.KindSalvo:
		episode.Actor = e.Actor
	}
	return episode
}

func failed(roll *rules.Event) bool {
	return roll.Test.System != dice.SystemTotal && !roll.Test.Grade(roll.Amount).Passed
}

// interjects reports whether an event can come in the middle of an attack, and be no part of it.
func interjects(e *rules.Event) bool {
	return e.Kind == rules.EventTriggered || e.Kind == rules.EventRevealed || e.Kind == rules.EventReturning
}

// opens returns the kind of episode that an event begins if it continues none.
func opens(e *rules.Event) Kind {
	switch e.Kind {
	case rules.EventRolled:
		return rollOpens(e)
	case rules.EventAttacked:
		if e.Target.Kind == rules.KindShip {
			return Strike
		}
		return Dogfight
	case rules.EventMoved, rules.EventSpent, rules.EventReturning, rules.EventLanded, rules.EventDeclared, rules.EventStunt,
		rules.EventRerolled, rules.EventDived, rules.EventSkirted, rules.EventClimbedOut, rules.EventSplit,
		rules.EventRanIn, rules.EventGotOut:
		return Moves
	case rules.EventContest, rules.EventAmbush:
		return Contest
	default:
		if e.Kind == rules.EventMines || harms(e) {
			return Hazard
		}
		return Note
	}
}

func rollOpens(e *rules.Event) Kind {
	switch e.Test.Purpose {
	case dice.ForInitiative:
		return Initiative
	case dice.ForSolution, dice.ForPlot, dice.ForScan, dice.ForRepair, dice.ForBoost, dice.ForFlank, dice.ForReload, dice.ForMedic, dice.ForReadying,
		dice.ForMark, dice.ForJamming, dice.ForAngleFore, dice.ForAnglePort, dice.ForAngleStarboard, dice.ForAngleAft:
		return Checks
	case dice.ForEvade, dice.ForTightTurn, dice.ForTerrain, dice.ForHighG, dice.ForStunt, dice.ForControl:
		return Moves
	case dice.ForAsteroids, dice.ForCraftHazard:
		if failed(e) {
			return Hazard
		}
		return Moves
	case dice.ForMines, dice.ForDamage, dice.ForWound, dice.ForBurn:
		return Hazard
	case dice.ForShot:
		return Volley
	case dice.ForTurrets, dice.ForBrace, dice.ForTorpedoes:
		return Torpedoes
	case dice.ForRam:
		return Ram
	case dice.ForGrapple:
		return Grapple
	case dice.ForBoarding:
		return Boarding
	case dice.ForShuttles:
		return Raid
	case dice.ForGuns, dice.ForMissile, dice.ForForce, dice.ForFlak:
		return Pass
	case dice.ForStrike:
		return Strike
	default:
		return Note
	}
}

// harms reports whether an event is something that a unit suffers.
func harms(e *rules.Event) bool {
	switch e.Kind {
	case rules.EventDamaged, rules.EventCrippled, rules.EventCritical, rules.EventCasualty, rules.EventDestroyed, rules.EventExploded,
		rules.EventPartiesLost, rules.EventCaptured, rules.EventShotDown, rules.EventWingHit, rules.EventSquadronLost,
		rules.EventLostAboard, rules.EventOfficerLost, rules.EventWounded, rules.EventCascade, rules.EventDisabled,
		rules.EventIgnited, rules.EventBurned, rules.EventSilenced:
		return true
	default:
		return e.Kind == rules.EventOut && e.Chase.Fate.Out()
	}
}

// continues reports whether an event is part of the open episode.
func (s *Story) continues(e *rules.Event) bool {
	switch open := s.open; {
	case e.Kind == rules.EventPhase || e.Kind == rules.EventStage:
		return false
	case open.Kind == Initiative || open.Kind == Moves:
		return opens(e) == open.Kind
	case open.Kind == Contest:
		return e.Kind == rules.EventAdvantage || e.Kind == rules.EventAdvantageEnded || e.Kind == rules.EventRange || e.Kind == rules.EventShookOff
	case !open.Kind.Harmful():
		return false
	case s.ramPending:
		return !interjects(e)
	case e.Kind == rules.EventRolled:
		return s.rollContinues(e)
	default:
		return s.follows(e)
	}
}

func (s *Story) rollContinues(e *rules.Event) bool {
	switch open := s.open; e.Test.Purpose {
	case dice.ForShot:
		return open.Kind == Volley && open.Actor == e.Actor
	case dice.ForTurrets:
		return open.Kind == Hazard && e.Target == rules.Unit{} || open.Kind == Strike && open.Actor == e.Target
	case dice.ForBrace:
		return (open.Kind == Strike || open.Kind == Torpedoes) && open.Target == e.Actor
	case dice.ForTorpedoes:
		return open.Kind == Torpedoes && open.Target == e.Target
	case dice.ForBoarding:
		return open.Kind == Boarding && slices.Contains(s.chain(open.Actor), e.Actor)
	case dice.ForGuns, dice.ForMissile, dice.ForForce:
		return open.Kind == Pass && open.Side == e.Side && open.Target == e.Target
	case dice.ForHighG, dice.ForControl, dice.ForDodge, dice.ForJamMissile, dice.ForJamByHand:
		return open.Kind == Pass
	case dice.ForDamage, dice.ForCritical, dice.ForLot, dice.ForExplosion, dice.ForHoldFire, dice.ForRaid, dice.ForRepel,
		dice.ForDogfight, dice.ForBombing, dice.ForAssault, dice.ForAttack, dice.ForAvoid, dice.ForIntercept, dice.ForSlipFlak,
		dice.ForWound, dice.ForSystems, dice.ForHoldUp, dice.ForBreakUp, dice.ForIgnite:
		return true
	default:
		return false
	}
}

// follows reports whether an event other than a roll is a consequence of the open attack or hazard.
func (s *Story) follows(e *rules.Event) bool {
	switch open := s.open; e.Kind {
	case rules.EventDamaged:
		return e.Cause != rules.CauseFire
	case rules.EventSquadronLost, rules.EventShotDown, rules.EventWingHit:
		// A returning wing can also be lost for want of a berth, straight after any attack.
		if wing := s.position.WingOf(e.Target); wing != nil && wing.Returning {
			return open.involves(e.Target) && (open.Kind != Strike || e.Kind == rules.EventWingHit)
		}
		return true
	case rules.EventReturning:
		return open.involves(e.Actor)
	case rules.EventUngrappled:
		return slices.ContainsFunc(open.Tolls, func(t Toll) bool { return t.Lost && (t.Unit == e.Actor || t.Unit == e.Target) })
	case rules.EventMines:
		return open.Kind == Hazard && len(open.Lines) == 0
	case rules.EventStruck, rules.EventGrappled, rules.EventChaseBegan, rules.EventShotAt, rules.EventDodged, rules.EventMissileJammed:
		return true
	case rules.EventLostControl, rules.EventGreyedOut:
		return open.Kind == Pass
	default:
		return harms(e)
	}
}

// chain returns a ship, and all that grapples join it to.
func (s *Story) chain(ship rules.Unit) []rules.Unit {
	chain := []rules.Unit{ship}
	for i := 0; i < len(chain); i++ {
		for boarder := range s.position.Fleet() {
			if held := boarder.Grappling.Unit(); boarder.Grappling != rules.NoShip && (held == chain[i] || boarder.Unit() == chain[i]) {
				chain = include(include(chain, boarder.Unit()), held)
			}
		}
	}
	return chain
}
