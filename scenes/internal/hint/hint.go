// Package hint tells a person what the computer would do in their place, and why.
package hint

import (
	"fmt"

	"voidwake/game/ai"
	"voidwake/game/words"
	"voidwake/rules"
)

// A Hint is a captain's next command. It is made from the person's own view, so it gives nothing away.
type Hint struct {
	Command       rules.Command
	Actor, Target rules.Unit // either may be none
	What, Why     string     // a title, and a sentence
}

// For returns the hint for the selected unit or, if that has nothing to do, for any that the person commands.
func For(v *rules.View, selected rules.Unit, commands func(rules.Unit) bool) Hint {
	seed := uint64(v.Round)
	if w := v.WingOf(selected); w != nil {
		selected = w.Carrier.Unit()
	}
	command := ai.Depute(v, func(u rules.Unit) bool { return u == selected }, seed)
	if command == nil {
		command = ai.Depute(v, commands, seed)
	}
	if command == nil {
		command = ai.SuggestAnswer(v)
	}
	h := adviser{v}.explain(command)
	h.Command = command
	return h
}

type adviser struct{ *rules.View }

func (a adviser) explain(command rules.Command) Hint {
	switch c := command.(type) {
	case rules.Plan:
		return a.plan(c)
	case rules.Reveal:
		return a.about(c.Contact.Unit(), "Reveal %s", "It has more to gain by fighting now than by staying unseen.")
	case rules.Muster:
		return a.about(c.Ship.Unit(), "Fill the stations of %s", "A station with nobody to lead it does nothing.")
	case rules.Post:
		return a.about(c.Ship.Unit(), "Change who leads a station of %s", words.Role(c.Role)+" is better led that way.")
	case rules.Appoint:
		return a.appoint(c)
	case rules.CutLoose:
		return a.about(c.Ship.Unit(), "Cut %s loose", "Its guns are worth more than its chance of the prize.")
	case rules.Move:
		return a.move(c)
	case rules.Attempt:
		return a.attempt(c)
	case rules.Ram:
		return a.ram(c)
	case rules.Grapple:
		return a.grapple(c)
	case rules.Aim:
		return a.aim(c)
	case rules.AimAt:
		return a.aimAt(c)
	case rules.Torpedoes:
		return a.salvo(c.Ship.Unit(), a.SalvoFrom(&a.Ships[c.Ship], c.Heading))
	case rules.Release:
		return a.salvo(c.Wing.Unit(), a.SalvoOfWing(&a.Wings[c.Wing], c.Warhead))
	case rules.Raid:
		return a.raid(c)
	case rules.Launch:
		return a.launch(c)
	case rules.Ready:
		return a.about(c.Ship.Unit(), "Ready squadrons on %s", "It has none ready that are worth launching now.")
	case rules.Fly:
		return a.fly(c)
	case rules.Attack:
		return a.attack(c)
	case rules.Recall:
		return a.about(c.Wing.Unit(), "Recall %s", "Nothing in its reach is worth staying out for.")
	case rules.Answer:
		return a.answer(c)
	case rules.Sacrifice:
		return a.about(a.Next().Actor, "Let the first squadron of %s take it", "Escorts are listed first, and are there to take the losses.")
	default:
		return a.done()
	}
}

// about returns a hint whose title names the actor.
func (a adviser) about(actor rules.Unit, title, why string) Hint {
	return Hint{Actor: actor, What: fmt.Sprintf(title, a.name(actor)), Why: why}
}

// against returns a hint whose title names the actor and then the target.
func (a adviser) against(actor, target rules.Unit, title, why string) Hint {
	return Hint{Actor: actor, Target: target, What: fmt.Sprintf(title, a.name(actor), a.name(target)), Why: why}
}

func (a adviser) name(u rules.Unit) string { return fmt.Sprintf("%.24s", words.Name(&a.State, u)) }

func (a adviser) done() Hint {
	switch p := a.Next(); p.Question {
	case rules.AskContacts:
		return Hint{What: "Ready", Why: "Any order will do, so long as the enemy cannot guess it."}
	case rules.AskOrders:
		return Hint{What: "Give the orders", Why: "A captain would change none of them."}
	case rules.AskGrapple:
		return a.about(p.Actor, "Keep %s clear", "Its guns are worth more than its chance of a prize.")
	case rules.AskTargets:
		return a.hold()
	case rules.AskFlight:
		return Hint{What: "End the flight", Why: "Every wing has flown, and nothing else is worth launching yet."}
	default:
		return Hint{Actor: p.Actor, What: "Take the default", Why: "A captain has no reason to do otherwise."}
	}
}

func (a adviser) answer(c rules.Answer) Hint {
	type reply struct{ title, why string }
	p := a.Next()
	replies, known := map[rules.Question][2]reply{
		rules.AskBrace: {
			{"Let %s ride it out", "Its guns next round are worth more than the damage that bracing would save."},
			{"Brace %s", "The damage that it saves is worth more than the guns that it costs next round."},
		},
		rules.AskIntercept: {
			{"Have %s let it pass", "Fighters attack once a round, and something more dangerous may follow."},
			{"Have %s attack", "What is passing is a threat, or is outnumbered."},
		},
		rules.AskStance: {
			{"Have %s avoid them", "A strike is worth more at its target than in a dogfight."},
			{"Have %s attack", "Fighting other craft is what it is out for."},
		},
		rules.AskPressOn: {
			{"Turn %s home", "What is left would lose more to the turrets than it could do."},
			{"Have %s press on", "What is left can still do more harm than it risks."},
		},
	}[p.Question]
	if !known {
		return a.done()
	}
	r := replies[0]
	if c.Yes {
		r = replies[1]
	}
	h := a.about(p.Actor, r.title, r.why)
	h.Target = p.Target
	return h
}
