package table

import (
	"math/rand/v2"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// secrets keeps rivals at one screen from seeing what only one of them may.
type secrets struct {
	private rules.SideID // who has the screen to themselves
	peeking rules.SideID // who has asked for it
	dealt   bool         // the private side's contacts have been shuffled
}

// Shared reports whether people of rival teams are at the screen.
func (t *Table) Shared() bool {
	for side := range rules.SideID(len(t.Players)) {
		if t.Human(side) && t.Scenario.Setup.Sides[side].Team != t.Scenario.Setup.Sides[t.Seat].Team {
			return true
		}
	}
	return false
}

// viewer is the side whose knowledge the screen shows.
func (t *Table) viewer() rules.SideID {
	if t.Shared() || !t.Human(t.Seat) {
		return t.private
	}
	return t.Seat
}

// Peeking reports whether the seated side has asked to see its secrets.
func (t *Table) Peeking() bool { return t.peeking != rules.NoSide }

// Peek starts or ends a private look by the seated side.
func (t *Table) Peek(on bool) {
	if t.peeking = rules.NoSide; on {
		t.peeking = t.Seat
	}
}

// needsPrivacy returns the side whose secrets are about to be shown, if any.
func (t *Table) needsPrivacy() rules.SideID {
	switch p := t.View.Next(); {
	case !t.Shared():
		return rules.NoSide
	case len(t.notes) > 0:
		return t.notes[0].side
	case t.Choosing():
		return p.Side
	case p.Question == rules.AskContacts && (t.Deciding() || p.Side == t.private):
		return p.Side
	case !t.Deciding() || p.Side != t.peeking:
		t.peeking = rules.NoSide
	}
	return t.peeking
}

// keepSecrets covers the screen until the side with a secret has it, and reports whether it is covering.
func (t *Table) keepSecrets(f *ui.Frame) bool {
	side := t.needsPrivacy()
	if side == t.private {
		t.shuffleContacts()
		return false
	}
	if side != rules.NoSide && !t.curtain(f, side) {
		return true
	}
	if t.private = side; side != rules.NoSide {
		t.Seat = side
	}
	t.lookAgain()
	// What was selected, open or scrolled to, and where the camera was, are all clues.
	t.Surface, t.log, t.menu, t.menuScroll, t.begun = t.newSurface(t), log{}, ui.Shortcut{}, ui.Scroll{}, false
	t.dealt = false
	t.shuffleContacts()
	return false
}

// shuffleContacts deals a side's hidden ships to its contacts at random, if they are still where the
// scenario, which a rival can read, puts them. It does not use the match's dice, which a rival knows too.
func (t *Table) shuffleContacts() {
	if p := t.View.Next(); t.dealt || !t.Deciding() || p.Question != rules.AskContacts || p.Side != t.private && !t.distant {
		return
	}
	t.dealt = true
	var contacts []rules.ContactID
	var ships []rules.ShipID
	for _, c := range t.View.Contacts {
		if c.Side != t.View.Side || c.Gone {
			continue
		}
		if contacts = append(contacts, c.ID); c.Ship == rules.NoShip {
			continue
		}
		if ships = append(ships, c.Ship); t.View.Ships[c.Ship].Spec.At != c.At {
			return
		}
	}
	for i, place := range rand.Perm(len(contacts))[:len(ships)] {
		t.Do(rules.Assign{Ship: ships[i], Contact: contacts[place]})
	}
}

func (t *Table) curtain(f *ui.Frame, side rules.SideID) (lifted bool) {
	art.Sky(f, f.Bounds)
	r := ui.Around(f.Bounds.Centre(), 760, 260)
	art.Emblem(f, side, r.CutTop(80).Centre(), 64)
	f.Name(r.CutTop(60), words.Side(&t.View.State, side), ui.Display, ui.SideColour(side), ui.Centre)
	f.Aligned(r.CutTop(30), "What follows is for this side alone. Everyone else, look away until its player says.", ui.Body, ui.Dim, ui.Centre)
	return f.Button(ui.Around(r.Centre(), 240, 42), ui.Button{Label: "Show me", Key: ui.KeyEnter, Primary: true})
}
