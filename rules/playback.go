package rules

import (
	"slices"

	"voidwake/rules/dice"
)

// Show moves a position past one event of its battle without applying the rules, so that a history
// can be watched whatever rules it was played under. Later is any position after the event, and says
// who the units are that the event brings in.
//
// The result is for looking at. It has what a player sees of each unit, though where the event does
// not say which squadron or craft it means, that is a guess; and it asks for nothing, like a battle
// that is over. An event that does not fit the position changes nothing.
func (s *State) Show(e *Event, later *State) {
	if len(s.stack) > 0 {
		s.rentShown = s.Phase == PhaseEnd && !slices.ContainsFunc(s.stack, func(next step) bool { return next == judgement{} })
	}
	s.stack, s.prompt = s.stack[:0], noPrompt
	s.makeRoom(later)
	if int(e.Kind) < len(showings) {
		showings[e.Kind](playback{s, later}, e)
	}
}

// makeRoom adds a blank for each ship, duellist and objective that a later position has and s lacks, as
// those of a [Witness] do once more have been revealed.
func (s *State) makeRoom(later *State) {
	for id := len(s.Ships); id < len(later.Ships); id++ {
		s.Ships = append(s.Ships, unknown(ShipID(id)))
	}
	for id := len(s.Flyers); id < len(later.duellists()); id++ {
		if later.Flyers[id].Group != later.Flyers[id-1].Group || s.Flyers[id-1].Side != NoSide {
			s.Chase.addGroup(NoSide, s.Terms.Duel.Range)
		}
		s.Flyers = append(s.Flyers, unknownFlyer(FlyerID(id), GroupID(len(s.Chase.Groups)-1)))
	}
	if len(s.Terms.Craft) < len(later.Terms.Craft) {
		s.amend().Craft = later.Terms.Craft
	}
	for len(s.Progress) < len(later.Progress) {
		s.Progress = append(s.Progress, Progress{})
		terms := s.amend()
		terms.Objectives = append(slices.Clip(terms.Objectives), Objective{Side: NoSide, Sealed: true})
	}
}

// playback is a position that is being moved on by events.
type playback struct {
	*State
	later *State
}

// A showing does what one kind of event did to a position.
type showing func(p playback, e *Event)

// noChange is for an event whose effects, if any, have events of their own.
func noChange(playback, *Event) {}

// showings has an entry for every kind of event, and a test plays each against the rules.
var showings = [...]showing{
	EventPhase:     playback.phase,
	EventRolled:    playback.rolled,
	EventMoved:     playback.moved,
	EventArrived:   playback.arrived,
	EventRevealed:  playback.revealed,
	EventObjective: playback.objectiveMet,
	EventTriggered: noChange,
	EventConceded:  playback.conceded,
	EventEnded:     playback.ended,

	EventChose:       noChange,
	EventOrdered:     toActor(playback.ordered),
	EventOpened:      playback.opened,
	EventCancelled:   playback.cancelled,
	EventDefected:    toActor(playback.defected),
	EventTerrainLaid: playback.terrainLaid,
	EventTerrain:     noChange,
	EventRefitted:    playback.refitted,
	EventRentPaid:    playback.rentPaid,

	EventDamaged:     toTarget(playback.damaged),
	EventCrippled:    toTarget(playback.crippled),
	EventCritical:    toTarget(playback.critical),
	EventCasualty:    toTarget(playback.casualty),
	EventPartiesLost: toTarget(playback.partiesLost),
	EventDestroyed:   toTarget(leaving(ShipDestroyed)),
	EventRecovered:   toActor(playback.recovered),
	EventRepaired:    toActor(playback.repaired),
	EventHealed:      toActor(playback.healed),
	EventWithdrew:    playback.withdrew,
	EventEscaped:     toActor(leaving(ShipEscaped)),
	EventGrappled:    toActor(playback.grappled),
	EventUngrappled:  toActor(playback.ungrappled),
	EventCaptured:    toActor(playback.captured),
	EventMines:       toTarget(playback.mined),
	EventExploded:    noChange,
	EventRammed:      noChange,

	EventSalvo:     playback.salvoLaunched,
	EventStruck:    playback.struck,
	EventSpent:     playback.spent,
	EventShotDown:  playback.shotDown,
	EventLaunched:  toActor(playback.launched),
	EventRestored:  toActor(playback.restored),
	EventLanded:    toWing(playback.landed),
	EventDetached:  toWing(playback.detached),
	EventReturning: toWing(func(_ playback, w *Wing, _ *Event) { w.Returning = true }),
	EventWingHit:   playback.wingHit,
	EventAttacked:  noChange,

	EventSquadronLost: playback.squadronLost,
	EventLostAboard:   noChange,
	EventOfficerLost:  noChange,
	EventBayShut:      toActor(playback.bayShut),

	EventChaseBegan:     playback.chaseBegan,
	EventChaseEnded:     func(p playback, _ *Event) { p.Chase.On = false },
	EventStage:          playback.stage,
	EventThrill:         func(p playback, e *Event) { p.Chase.Thrill = e.Chase.Thrill },
	EventSplit:          playback.split,
	EventDeclared:       playback.declared,
	EventDived:          toGroup(func(g *Group) { g.InCanyons = true }),
	EventSkirted:        toGroup(func(g *Group) { g.Skirting = true }),
	EventClimbedOut:     toGroup(func(g *Group) { g.InCanyons = false }),
	EventAdvantage:      toPair(func(pair *Pair, actor GroupID, _ *Event) { pair.Advantage = actor }),
	EventAdvantageEnded: toPair(func(pair *Pair, _ GroupID, _ *Event) { pair.Advantage = NoGroup }),
	EventRange:          toPair(func(pair *Pair, _ GroupID, e *Event) { pair.Band = e.Chase.Band }),
	EventShookOff:       toPair(func(pair *Pair, _ GroupID, _ *Event) { pair.Shaken = true }),
	EventStunt:          toFlyer(func(f *Flyer, e *Event) { f.Stunt = e.Amount }),
	EventRerolled:       toFlyer(func(f *Flyer, _ *Event) { f.Rerolled = true }),
	EventGreyedOut:      toFlyer(func(f *Flyer, _ *Event) { f.GreyedOut = true }),
	EventLostControl:    toFlyer(func(f *Flyer, _ *Event) { f.Spinning = true }),
	EventIgnited:        toFlyer(func(f *Flyer, _ *Event) { f.Burning = true }),
	EventDisabled:       toFlyer(func(f *Flyer, e *Event) { f.Disabled[e.Chase.System] = true }),
	EventRestarted:      toFlyer(func(f *Flyer, e *Event) { f.Disabled[e.Chase.System] = false }),
	EventCascade:        toFlyer(func(f *Flyer, e *Event) { f.HP -= e.Amount }),
	EventBurned:         toFlyer(func(f *Flyer, e *Event) { f.HP -= e.Amount }),
	EventOut:            toFlyer(func(f *Flyer, e *Event) { f.Fate = e.Chase.Fate }),
	EventShotAt:         toFlyer(fired),
	EventJammed:         playback.jammed,
	EventWounded:        playback.wounded,
	EventDodged:         noChange,
	EventContest:        noChange,
	EventRanIn:          playback.ranIn,
	EventReleased:       toGroup(func(g *Group) { g.Spent = true }),
	EventGotOut:         func(p playback, e *Event) { toGroup(p.leaveRun)(p, e) },
	EventSilenced:       toTarget(func(_ playback, ship *Ship, _ *Event) { ship.Silenced = true }),
	EventAmbush:         noChange,
	EventMissileJammed:  noChange,
}

// quietly lends the position to procedures of the rules. What they emit or queue is dropped.
func (p playback) quietly(do func(b *Battle)) {
	b := Battle{State: *p.State}
	do(&b)
	b.stack = b.stack[:0]
	*p.State = b.State
}

func (p playback) phase(e *Event) {
	if p.Phase == PhaseEnd && e.Phase == PhaseInitiative {
		p.rentPaid(e)
		p.refitted(e)
		for w := range p.Flying() {
			if w.Fuel > 1 && !w.Returning { // its endurance may be a guess, and its turning home has an event
				w.Fuel--
			}
		}
	}
	p.Phase, p.Round, p.rentShown = e.Phase, e.Amount, false
	if e.Phase != PhaseInitiative {
		return
	}
	p.clearRound()
	for i := range min(len(p.Contacts), len(p.later.Contacts)) {
		p.Contacts[i].Ship = p.later.Contacts[i].Ship // assigning them has no event
	}
}

func (p playback) refitted(*Event) {
	for ship := range p.Fleet() {
		ship.Shields = ship.FullShields()
	}
}

func (p playback) rentPaid(*Event) {
	if !p.rentShown {
		p.quietly((*Battle).payRent)
	}
	p.rentShown = true
}

func (p playback) rolled(e *Event) {
	o := e.Test.Grade(e.Amount)
	if e.Test.Purpose == dice.ForInitiative && e.Side != NoSide {
		p.Sides[e.Side].Initiative = o.Value
	}
	if ship := p.ShipOf(e.Actor); ship != nil && ship.active() {
		ship.Fired = ship.Fired || e.Test.Purpose == dice.ForShot
		if check := p.checkBehind(e, ship); check != nil {
			p.quietly(func(b *Battle) { check.resolve(b, o) })
		}
	}
}

func (p playback) moved(e *Event) {
	to := Piece{e.Side, e.Path.From(e.At), e.Facing}
	if ship := p.ShipOf(e.Actor); ship != nil {
		ship.Piece, ship.Moved = to, true
		if p.Board.Contains(ship.At) {
			p.quietly(func(b *Battle) { b.keepStation(ship) })
		}
	}
	if contact := p.ContactOf(e.Actor); contact != nil {
		contact.Piece, contact.Moved = to, true
	}
	if wing := p.WingOf(e.Actor); wing != nil {
		wing.Piece, wing.Moved = to, true
	}
	if salvo := p.SalvoOf(e.Actor); salvo != nil {
		salvo.Piece, salvo.Ran, salvo.Range = to, p.Round, salvo.Range-e.Path.Len()
	}
}

func (p playback) objectiveMet(e *Event) {
	if i := e.Amount; uint(i) < uint(len(p.Progress)) && !p.Progress[i].Met {
		p.Progress[i].Met = true
		p.Progress[i].Points += p.Terms.Objectives[i].Points
	}
}

func (p playback) conceded(e *Event) {
	if e.Side != NoSide {
		p.Sides[e.Side].Conceded = true
	}
}

// ended needs no guess: the only later position is the last one.
func (p playback) ended(*Event) {
	if p.later.Result.Ending != EndingNone {
		p.copyFrom(p.later)
	}
}
