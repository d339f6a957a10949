package rules

import "voidwake/rules/dice"

// PromptKind says what a battle needs next.
type PromptKind uint8

// The kinds of prompt.
const (
	Decide PromptKind = iota // a command from Side
	Roll                     // a result for Test
	Over                     // nothing: see [State.Result]
)

// Prompt is what a battle is waiting for.
type Prompt struct {
	Kind     PromptKind
	Side     SideID
	Question Question
	// Actor is the unit that rolls or is asked about, if there is one, and Target the other party.
	Actor, Target Unit
	Amount        int // the damage at stake in a question about bracing or losses, or what a strike has just lost
	Test          dice.Test
}

// noPrompt is that of a position which waits for nothing.
var noPrompt = Prompt{Kind: Over, Side: NoSide}

// Question says which commands a [Decide] prompt takes. [Concede] answers any.
//
//enum:names Ask
type Question uint8

// The questions, each with its commands.
const (
	AskNothing   Question = iota
	AskContacts           // Assign, Done
	AskOrders             // Plan, Post, Appoint, Muster, CutLoose, Reveal, Standing, Done
	AskMove               // Move, Ram, Attempt
	AskGrapple            // Grapple, Done
	AskTargets            // Aim, AimAt, Torpedoes, Raid, Done
	AskFlight             // Launch, Ready, ReadySquadrons, Raid, Fly, Attack, Release, Detach, Recall, Standing, Done
	AskBrace              // Answer: yes to brace
	AskIntercept          // Answer: yes to attack the passing Target
	AskStance             // Answer: yes to attack, no to avoid
	AskLosses             // Sacrifice
	AskDive               // Dive
	AskDeclare            // Declaration, Split
	AskFire               // Fire, Done
	AskGain               // Gain: Actor has beaten Target, and takes up to Amount
	AskPressOn            // Answer: yes or Done to press on, at Target if it has one; no to turn home
	AskChoice             // Choose, Done: among the choices of the trigger Amount
	AskRun                // Answer: yes to fly the wing Actor's run on Target, no or Done to roll it
)

// staysOpen reports whether the question takes any number of commands, until [Done].
func (q Question) staysOpen() bool {
	return q == AskContacts || q == AskOrders || q == AskTargets || q == AskFlight
}

// InChase reports whether the question is one of a chase, about a flyer.
func (q Question) InChase() bool { return q >= AskDive && q <= AskGain }

// Next returns what the battle is waiting for.
func (s *State) Next() Prompt { return s.prompt }

func question(q Question, side SideID) Prompt { return Prompt{Kind: Decide, Question: q, Side: side} }

// roll is the prompt for a test made by actor.
func (s *State) roll(actor, target Unit, t dice.Test) Prompt {
	piece, _ := s.Piece(actor)
	return Prompt{Kind: Roll, Side: piece.Side, Actor: actor, Target: target, Test: t}
}
