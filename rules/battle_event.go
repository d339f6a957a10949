package rules

import (
	"slices"

	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// Log collects what happens in a battle.
type Log []Event

// Event is one thing that happened. Its Kind says which other fields it uses.
type Event struct {
	Kind          EventKind
	Side          SideID
	Secret        bool // only Side's team may see it
	Actor, Target Unit
	At            hex.Hex
	Facing        hex.Facing
	Path          hex.Path
	Amount        int
	Shielded      int
	Armoured      int
	Braced        int // what a brace took off
	Aimed         int // what aiming at a system gave up
	Excess        int // damage beyond what the ship had left
	Phase         Phase
	Cause         Cause
	Fault         Fault
	Role          Role
	Duty          Duty
	Mission       Mission
	Terrain       Terrain
	Chase         Detail
	Test          dice.Test
}

// EventKind says what happened.
//
//enum:names Event
type EventKind uint8

// The kinds of event. Their values are fixed, so a new one goes last.
const (
	EventPhase       EventKind = iota // Phase of round Amount began
	EventRolled                       // Actor rolled Amount for Test, against Target
	EventMoved                        // Actor went from At along Path, and has Facing
	EventDamaged                      // Target lost Amount to Actor's Cause, after Shielded, Armoured, Aimed, Braced and Excess
	EventCrippled                     // Target
	EventCritical                     // Target suffered Fault
	EventCasualty                     // Target lost the lead of Role, or its officer Amount, counted from 1, from Duty
	EventRecovered                    // Actor has the lead of Role back, or its officer Amount at Duty
	EventRepaired                     // Actor mended Fault
	EventHealed                       // Actor regrew Amount
	EventDestroyed                    // Target, At
	EventExploded                     // Actor, At
	EventRammed                       // Actor struck Target
	EventGrappled                     // Actor holds Target
	EventUngrappled                   // Actor no longer holds Target
	EventPartiesLost                  // Target lost Amount
	EventCaptured                     // Actor took Target for Side
	EventSalvo                        // Actor launched the salvo Target, of Amount torpedoes
	EventShotDown                     // Target, a wing or salvo, lost Amount squadrons or torpedoes
	EventWingHit                      // Target lost Amount Hits
	EventStruck                       // Actor's torpedoes or bombs scored Amount hits on Target
	EventMines                        // Amount mines attack Target
	EventSpent                        // the salvo Actor ended
	EventArrived                      // Actor, At, less Amount that events did to it unseen
	EventWithdrew                     // Actor
	EventEscaped                      // Actor
	EventRevealed                     // the contact Actor is the ship Target, or with none a decoy; Amount as for an arrival
	EventLaunched                     // Actor launched the wing Target, of Amount squadrons, on Mission
	EventAttacked                     // the wing Actor set on Target
	EventDetached                     // the wing Target left Actor
	EventReturning                    // Actor turned for home
	EventLanded                       // Amount squadrons of Actor landed on Target
	EventRestored                     // Amount squadrons of Actor are back (PCT-9)
	EventObjective                    // Side met objective Amount
	EventTriggered                    // trigger Amount fired
	EventConceded                     // Side
	EventEnded                        // see [State.Result]

	// In the events of a chase a flyer may stand for the group that it leads, and Chase has the rest.

	EventChaseBegan     // the wing Actor set on the wing or ship Target, At
	EventChaseEnded     // Amount squadrons were lost in it
	EventStage          // Stage of the chase's round Amount began
	EventThrill         // Thrill befell Actor and Target, or everyone
	EventDived          // Actor is in the canyons
	EventSkirted        // Actor evaded the giant asteroid
	EventClimbedOut     // Actor left the canyons
	EventSplit          // Amount craft, led by Actor, left Target
	EventDeclared       // Actor pursues Target, runs in on it, or flees, with Manoeuvre at risk Amount
	EventStunt          // Actor's is worth Amount
	EventRerolled       // Actor, a Daredevil
	EventGreyedOut      // Actor
	EventLostControl    // Actor
	EventRestarted      // Actor has System back
	EventJammed         // Actor jammed Target
	EventShotAt         // Actor scored Amount hits on Target by Means
	EventDodged         // Actor dodged Amount of Target's hits by Means
	EventWounded        // Target lost Amount to Actor's Means, after Shielded and Armoured
	EventCascade        // Actor lost Amount more, or with CauseEvent lost it to a trigger
	EventDisabled       // Actor lost System
	EventIgnited        // Actor
	EventBurned         // Actor lost Amount
	EventOut            // Actor met Fate
	EventContest        // Actor beat Target by Amount, which is 0 for a tie
	EventAdvantage      // Actor took it over Target
	EventAdvantageEnded // Actor's over Target
	EventRange          // Actor and Target opened Amount bands, or closed, to Band
	EventShookOff       // Actor threw Target off

	// A history from rules revision 1 has none of the kinds from here on, and no Braced or Excess.

	EventSquadronLost // Target lost the squadron whose id is Amount; EventShotDown or EventLostAboard follows
	EventLostAboard   // Amount squadrons were lost with the ship Target
	EventOfficerLost  // officer Amount of the ship Actor, counted from 1, was lost with Target
	EventBayShut      // a bay of Actor cannot launch for this round and Amount more

	// These too are events of a chase.

	EventAmbush        // Actor beat Target by Amount, in stealth against sensors; a tie is the lookout's
	EventMissileJammed // Actor jammed a missile of Target's
	EventRanIn         // Actor closed to Band of the ship Target
	EventReleased      // Actor struck at the ship Target's Aim; the roll follows
	EventGotOut        // Actor is beyond the flak of the ship Target
	EventSilenced      // the ship Target's turrets are out

	// These are the doings of a scenario's events.

	EventChose       // Side picked the choice that is trigger Amount
	EventOrdered     // Actor has a new [Directive]
	EventOpened      // Side's objective Amount
	EventCancelled   // Side's objective Amount
	EventDefected    // Actor went over to Side
	EventTerrainLaid // Amount hexes eastward from At became Terrain; EventTerrain follows
	EventTerrain     // Amount hexes in all, around At, became Terrain

	// These mark stages of the End phase, and only where a scenario's events may act between them.

	EventRefitted // shields are back
	EventRentPaid // objectives have paid their points for the round
)

// Reveals reports whether the event tells a player something that could not be foreseen, so that
// taking it back would be cheating.
func (e *Event) Reveals() bool {
	switch e.Kind {
	case EventRevealed, EventTriggered, EventArrived, EventOrdered, EventOpened, EventCancelled, EventDefected, EventTerrain:
		return true
	default:
		return e.Cause == CauseEvent
	}
}

// Sees reports whether side may know of an event. [NoSide] sees only what is public.
func (s *State) Sees(side SideID, e *Event) bool { return !e.Secret || !s.Hostile(side, e.Side) }

func (b *Battle) emit(e Event) {
	if b.log == nil {
		return
	}
	if len(*b.log) == cap(*b.log) {
		*b.log = slices.Grow(*b.log, len(*b.log)) // events are large, and append would grow the log by only a quarter
	}
	*b.log = append(*b.log, e)
}

// did emits an event in which actor acts.
func (b *Battle) did(kind EventKind, actor, target Unit, amount int) {
	piece, _ := b.Piece(actor)
	b.emit(Event{Kind: kind, Side: piece.Side, Actor: actor, Target: target, At: piece.At, Amount: amount})
}

// befell emits an event in which target suffers.
func (b *Battle) befell(kind EventKind, target Unit, amount int) {
	piece, _ := b.Piece(target)
	b.emit(Event{Kind: kind, Side: piece.Side, Target: target, At: piece.At, Amount: amount})
}
