package rules

import "slices"

// Command is a player's answer to a [Decide] prompt. [Question] lists which go with which.
type Command interface {
	check(s *State) error
	apply(b *Battle)
}

// Check returns the [Refusal] that [Battle.Do] would give, or nil.
func (s *State) Check(c Command) error {
	if s.prompt.Kind != Decide || c == nil {
		return ErrNotNow
	}
	return c.check(s)
}

// Done ends a side's part in a phase, declines to grapple or to fire in a chase, has a strike press on or roll its run,
// or takes the first of an event's choices.
type Done struct{}

func (Done) check(s *State) error {
	q := s.prompt.Question
	return refuse(!q.staysOpen() && q != AskGrapple && q != AskFire && q != AskPressOn && q != AskChoice && q != AskRun, ErrNotNow)
}

func (Done) apply(b *Battle) {
	if b.prompt.Question == AskChoice {
		Choose{}.apply(b)
	}
}

// ownShip returns a ship that the prompted side may command in answer to one of the questions.
func (s *State) ownShip(id ShipID, questions ...Question) (*Ship, error) {
	if err := s.commands(id.Unit(), questions...); err != nil {
		return nil, err
	}
	return &s.Ships[id], nil
}

// commands returns why the prompted side may not command a unit in answer to one of the questions, or nil.
func (s *State) commands(u Unit, questions ...Question) error {
	if !slices.Contains(questions, s.prompt.Question) {
		return ErrNotNow
	}
	piece, onBoard := s.Piece(u)
	return refuse(!onBoard || piece.Side != s.prompt.Side, ErrNotYours)
}

// enemy returns where a hostile ship, wing or salvo is. Contacts cannot be attacked (CONTACT-1).
func (s *State) enemy(side SideID, target Unit) (Piece, error) {
	piece, onBoard := s.Piece(target)
	return piece, refuse(!onBoard || target.Kind == KindContact || !s.Hostile(side, piece.Side), ErrNotEnemy)
}
