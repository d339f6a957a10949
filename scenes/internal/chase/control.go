package chase

import (
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// A control is how a person answers one question. It lives for one position.
type control interface {
	// supposed returns the position as it would be with the answer that is chosen.
	supposed() *rules.State
	// tools draws the row above the cards.
	tools(f *ui.Frame, r ui.Rect)
	cards() []card
	bar() table.Bar
	// aims returns what the chosen answer is aimed at, and what to say beside them.
	aims() ([]rules.Unit, ui.Card)
	// pick takes a click on a craft.
	pick(craft *rules.Flyer)
}

// keepControl rebuilds the control when the position has changed.
func (s *Screen) keepControl() {
	p := s.View.Next()
	if !s.Deciding() || !p.Question.InChase() {
		s.control = nil
		return
	}
	if s.control != nil && s.builtFor == s.Version {
		return
	}
	asked := asked{Screen: s, craft: s.View.FlyerOf(p.Actor)}
	s.builtFor, s.featured, s.effects.news = s.Version, asked.craft.ID, headline{}
	s.stage.follow(asked.craft.Group)
	switch p.Question {
	case rules.AskDeclare:
		s.control = newDeclaring(asked)
	case rules.AskFire:
		s.control = newFiring(asked)
	case rules.AskDive:
		s.control = newDiving(asked)
	default:
		s.control = newGaining(asked)
	}
}

// asked is embedded by controls: the craft that the question is about, and the methods that most leave alone.
type asked struct {
	*Screen
	craft *rules.Flyer
}

func (a asked) supposed() *rules.State           { return &a.View.State }
func (asked) aims() ([]rules.Unit, ui.Card)      { return nil, ui.Card{} }
func (asked) pick(*rules.Flyer)                  {}
func (a asked) name(craft *rules.Flyer) string   { return short(words.Flyer(&a.View.State, craft)) }
func (a asked) groupName(g rules.GroupID) string { return short(words.Group(&a.View.State, g)) }

// short cuts a name down to what a button has room for.
func short(name string) string {
	const longest = 20
	if letters := []rune(name); len(letters) > longest {
		return string(letters[:longest-6]) + "…" + string(letters[len(letters)-5:])
	}
	return name
}
