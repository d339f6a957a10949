package rules

import "voidwake/rules/dice"

// offerBrace lets a ship brace before torpedoes, bombs or a ram that would cost it about threat
// damage points. It asks only if that is a quarter of what the ship has left (LEAD-5, ROUND-5).
func (b *Battle) offerBrace(ship *Ship, attacker Unit, threat int) {
	switch {
	case ship.BraceTried || threat <= 0:
	case ship.Orders.Brace == PolicyAlways:
		b.brace(ship, true)
	case ship.Orders.Brace == PolicyAsk && 4*threat >= ship.DamagePoints:
		b.then(braceChoice{Ship: ship.ID, Attacker: attacker, Threat: threat})
	}
}

func (b *Battle) brace(ship *Ship, yes bool) {
	if yes {
		ship.BraceTried = true
		b.then(braceCheck{ship.ID})
	}
}

type braceChoice struct {
	yesOrNo
	Ship     ShipID `json:"ship"`
	Attacker Unit   `json:"attacker"`
	Threat   int    `json:"threat"`
}

func (braceChoice) name() string { return "brace-choice" }

func (c braceChoice) ask(s *State) (Prompt, bool) {
	ship := &s.Ships[c.Ship]
	p := question(AskBrace, ship.Side)
	p.Actor, p.Target, p.Amount = ship.Unit(), c.Attacker, c.Threat
	p.Test = s.Leadership(ship, dice.ForBrace)
	return p, ship.active() && !ship.BraceTried
}

type braceCheck shipStep

func (braceCheck) name() string { return "brace" }

func (c braceCheck) ask(s *State) (Prompt, bool) {
	ship := &s.Ships[c.Ship]
	return s.roll(ship.Unit(), Unit{}, s.Leadership(ship, dice.ForBrace)), ship.active()
}

func (c braceCheck) resolve(b *Battle, o dice.Outcome) { b.Ships[c.Ship].Braced = o.Passed }
