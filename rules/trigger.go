package rules

import "voidwake/rules/hex"

// Cue is what sets a trigger off.
type Cue uint8

// The cues.
const (
	OnRound Cue = iota
	OnDestroyed
	OnCaptured
	OnEntered
	OnCondition // nothing but its If, as a round opens or a phase ends
	OnChosen    // it is one of another trigger's Choices
	cueCount
)

// Trigger is a scenario's event. It fires if its premises hold when it is cued (EVENT-1).
type Trigger struct {
	ID    string `json:",omitzero"` // one that an [IfAfter] waits for needs one
	On    Cue
	Round int
	Ship  ShipID
	Area  hex.Area  // the bounds of [Trigger.Zone]
	Shape hex.Shape `json:",omitzero"`
	Side  SideID    // whose ship has to enter the zone, or NoSide for anyone's
	If    []Premise `json:",omitempty"`
	Every int       `json:",omitzero"` // the rounds after which it may fire again, or 0 for never

	To        SideID // who is told, or NoSide for everyone
	Silent    bool   `json:",omitzero"` // it has nothing to tell
	Reinforce []ShipID
	// In a duel, Pilots have all to be out for OnDestroyed, and Scramble join in the next round.
	Pilots, Scramble []FlyerID
	Flags            []FlagChange `json:",omitempty"`
	Actions          *Actions     `json:",omitempty"`
}

// Zone is where a ship cues [OnEntered].
func (t *Trigger) Zone() hex.Zone { return hex.Zone{Bounds: t.Area, Shape: t.Shape} }

func (t *Trigger) trippedBy(ship *Ship) bool {
	return (t.Side == NoSide || t.Side == ship.Side) && t.Zone().Contains(ship.At)
}

func (t *Trigger) wins() bool { return t.Actions != nil && t.Actions.Win != nil }

// A firing is when a trigger has fired. The rounds are kept only if it has an id or may fire again.
type firing struct {
	fired       bool
	first, last int16
}

// Fired reports whether a trigger has fired. A view knows only once the battle is over.
func (s *State) Fired(trigger int) bool { return trigger < len(s.firings) && s.firings[trigger].fired }

// rested reports whether a trigger has never fired, or did so long enough ago (EVENT-3).
func (s *State) rested(i int) bool {
	f := s.firings[i]
	if !f.fired {
		return true
	}
	every := s.script.Triggers[i].Every
	return every > 0 && s.Round >= int(f.last)+every
}

func (s *State) trips(ship *Ship) bool {
	for _, i := range s.script.byCue[OnEntered] {
		if t := &s.script.Triggers[i]; s.rested(i) && t.trippedBy(ship) && s.allHold(t.If) {
			return true
		}
	}
	return false
}

// trigger fires the triggers that something has just cued. A win cuts the phase short.
func (b *Battle) trigger(on Cue, cued func(*Trigger) bool) {
	for again := true; again; {
		again = false
		for _, i := range b.script.byCue[on] {
			if t := &b.script.Triggers[i]; b.rested(i) && cued(t) && b.allHold(t.If) {
				b.fire(i)
				if t.wins() {
					b.then(review{})
				}
				again = true
			}
		}
	}
}

// fire gives a trigger's message and changes its flags. The rest waits for a [review] (EVENT-4).
func (b *Battle) fire(i int) {
	t, f := &b.script.Triggers[i], &b.firings[i]
	if t.ID != "" || t.Every > 0 {
		f.last = int16(b.Round)
		if !f.fired {
			f.first = f.last
		}
	}
	f.fired = true
	if !t.Silent {
		b.emit(Event{Kind: EventTriggered, Side: t.To, Secret: t.To != NoSide, Amount: i})
	}
	for _, change := range t.Flags {
		b.flags[change.Flag] = change.of(b.flags[change.Flag])
	}
	for _, id := range t.Reinforce {
		if !b.Ships[id].Recalled {
			b.Ships[id].Due = b.Round
		}
	}
	for _, id := range t.Scramble {
		b.Flyers[id].Due = b.Round
	}
	if t.Actions != nil {
		b.deferred = append(b.deferred, triggerID(i))
	}
}
