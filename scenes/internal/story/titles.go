package story

import (
	"fmt"
	"slices"
	"strings"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
)

// Outcome returns an episode's result and tolls in a line: "3 of 4 shots hit · 12 damage, crippled".
// The target is named only if another unit suffered too.
func (e *Episode) Outcome() string {
	if e.Kind == Hazard && len(e.Lines) == 1 && e.Lines[0].Title == e.Title {
		return e.Lines[0].Detail
	}
	parts := []string{e.Result}
	for i := range e.Tolls {
		t := &e.Tolls[i]
		text := t.String()
		if len(e.Tolls) > 1 || len(e.targets) > 1 || t.Unit != e.Target && e.Kind != Hazard {
			text = t.Name + ": " + text
		}
		parts = append(parts, text)
	}
	return words.Sentence(join(" · ", parts...))
}

func join(between string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), between)
}

func (s *Story) name(u rules.Unit) string { return words.Name(s.names, u) }

func (s *Story) list(units []rules.Unit) string { return List(units, s.name) }

// List names up to three units, or two and a count of the rest: "Gnasher, Tooth and 2 more".
func List(units []rules.Unit, name func(rules.Unit) string) string {
	switch len(units) {
	case 0:
		return ""
	case 1:
		return name(units[0])
	case 2:
		return name(units[0]) + " and " + name(units[1])
	case 3:
		return name(units[0]) + ", " + List(units[1:], name)
	default:
		return fmt.Sprintf("%s, %s and %d more", name(units[0]), name(units[1]), len(units)-2)
	}
}

// word brings an episode's title and result up to date with its latest event.
func (s *Story) word(episode *Episode, e *rules.Event) {
	switch episode.Kind {
	case Note:
		if episode.Title = episode.Lines[0].Title; e.Kind != rules.EventRolled {
			episode.Result = episode.Lines[0].Detail
		}
	case Initiative:
		s.wordInitiative(episode)
	case Checks, Moves:
		episode.wordFold()
	case Contest:
		if episode.Title == "" {
			episode.Title = episode.Lines[0].Title
		} else {
			episode.wordContest()
		}
	case Hazard:
		s.titleHazard(episode, e)
	default:
		episode.count(e)
		s.titleAttack(episode, e)
		episode.Result = s.result(episode)
	}
}

func (s *Story) titleHazard(episode *Episode, e *rules.Event) {
	switch wing := s.position.WingOf(e.Target); {
	case episode.Title != "" || len(episode.Lines) == 0:
	case e.Cause == rules.CauseFire:
		episode.Title = s.name(e.Target) + " burns"
	case e.Kind == rules.EventShotDown && wing != nil && wing.Returning && !s.position.Sides[wing.Side].Conceded:
		episode.Title = s.name(e.Target) + " has nowhere to land"
	default:
		episode.Title = episode.Lines[0].Title
	}
}

func (s *Story) wordInitiative(e *Episode) {
	var rolls []string
	for side := range s.position.TurnOrder() {
		if slices.ContainsFunc(e.Lines, func(l Line) bool { return l.Side == side }) {
			e.Side, rolls = side, slices.Insert(rolls, 0, fmt.Sprint(s.position.Sides[side].Initiative))
		}
	}
	e.Title, e.Result = "Initiative: "+words.Side(s.names, e.Side), strings.Join(rolls, " against ")+", and so acts last"
}

// wordContest lists what a contest changed. An ambush changes every pair, so only the first few are named.
func (e *Episode) wordContest() {
	const mostNamed = 3
	var changes []string
	for _, line := range e.Lines[1:min(len(e.Lines), 1+mostNamed)] {
		changes = append(changes, line.Title)
	}
	if more := len(e.Lines) - 1 - mostNamed; more > 0 {
		changes = append(changes, fmt.Sprint("and ", more, " more"))
	}
	e.Result = strings.Join(changes, " · ")
}

// wordFold sums up lines that the log keeps folded. A single one speaks for itself.
func (e *Episode) wordFold() {
	last, passed := e.Lines[len(e.Lines)-1], 0
	e.Side, e.Result = last.Side, ""
	for _, line := range e.Lines {
		if !line.Failed {
			passed++
		}
		if line.Side != last.Side {
			e.Side = rules.NoSide
		}
	}
	switch {
	case len(e.Lines) == 1:
		e.Title = last.Title
	case e.Kind == Checks:
		e.Title = fmt.Sprintf("Station checks: %d of %d passed", passed, len(e.Lines))
	case last.units[0].Kind == rules.KindFlyer:
		e.Title = "Manoeuvres"
	case slices.ContainsFunc(e.Lines, func(l Line) bool { return l.landing }):
		e.Title = "Moves and landings"
	default:
		e.Title = "Moves"
	}
}

// count keeps an attack's tally of tries and hits, and of who made them on whom.
func (e *Episode) count(event *rules.Event) {
	switch event.Kind {
	case rules.EventRolled:
		e.pressed = e.pressed || event.Actor == e.Actor && event.Target == e.Target && failed(event)
		if p := event.Test.Purpose; p == dice.ForShot || p == dice.ForGuns || p == dice.ForMissile || p == dice.ForForce {
			e.actors, e.targets = include(e.actors, event.Actor), include(e.targets, event.Target)
			if e.tries++; p == dice.ForShot && !failed(event) {
				e.hits++
			}
		} else if p == dice.ForRepel {
			e.raids++
		}
	case rules.EventStruck, rules.EventShotAt:
		e.hits, e.pressed = e.hits+event.Amount, true
	case rules.EventMissileJammed:
		e.hits, e.jammed = e.hits-1, e.jammed+1
	case rules.EventDodged:
		if e.dodged += event.Amount; event.Chase.Means != rules.ByFlak {
			e.hits -= event.Amount
		}
	case rules.EventWounded:
		if event.Chase.Means == rules.ByFlak { // whose hits are not told beforehand
			e.hits++
		}
	default:
	}
}

func (s *Story) titleAttack(episode *Episode, e *rules.Event) {
	actor, target := s.name(episode.Actor), s.name(episode.Target)
	switch salvo := s.names.SalvoOf(episode.Actor); {
	case episode.Kind == Volley:
		episode.Title = actor + " fires on " + s.list(episode.targets)
	case episode.Kind == Pass && len(episode.actors) > 1:
		episode.Title = s.list(episode.actors) + " attack " + target
	case salvo != nil:
		episode.Title, episode.Side = fmt.Sprintf("Torpedoes from %s reach %s", s.name(salvo.Launcher), target), salvo.Side
	case e.Kind == rules.EventRammed:
		episode.Title = actor + " rams " + target
	case e.Kind == rules.EventChaseBegan && e.Target.Kind == rules.KindShip:
		episode.Title = actor + " makes a run on " + target
	case episode.Kind == Pass && episode.Actor.Kind == rules.KindShip:
		episode.Title = "Flak from " + actor + " at " + target
	case e.Kind == rules.EventChaseBegan:
		episode.Title = actor + " chases " + target
	case episode.Title != "":
	case episode.Kind == Torpedoes:
		episode.Title = "Torpedoes reach " + target
	case episode.Kind == Boarding:
		s.titleBoarding(episode)
	case episode.Kind == Ram:
		episode.Title = actor + " tries to ram " + target
	case episode.Kind == Grapple:
		episode.Title = episode.Lines[0].Title
	case episode.Kind == Raid:
		episode.Title = actor + " raids " + target
	default:
		episode.Title = actor + " attacks " + target
	}
}

// result says how an attack has gone so far, leaving what it cost to its tolls.
func (s *Story) result(e *Episode) string {
	switch stopped := len(e.Lines) > 0 && e.Lines[0].Failed; {
	case e.Kind == Volley:
		return shots(e.hits, e.tries)
	case slices.ContainsFunc(e.Tolls, func(t Toll) bool { return t.raided }):
		return "The raiders get through"
	case e.raids > 0:
		return "The raiders are beaten off"
	case (e.Kind == Torpedoes || e.Kind == Strike) && !e.pressed:
		return ""
	case e.Kind == Pass && !e.pressed && e.hits+e.dodged == 0:
		return ""
	case e.jammed > 0 && e.hits == 0:
		return "The missile is jammed"
	case e.dodged > 0 && e.hits == 0:
		return words.Count(e.dodged, "hit") + " dodged"
	case e.dodged > 0:
		return fmt.Sprintf("%s, and %d dodged", hits(e.hits), e.dodged)
	case e.Kind == Pass || e.Kind == Torpedoes || e.Kind == Strike:
		return hits(e.hits)
	case e.Kind == Raid && stopped:
		return "The shuttles never arrive"
	case e.Kind == Ram && stopped:
		return "It flinches"
	case e.Kind == Grapple && stopped:
		return "The lines fall short"
	case e.Kind == Grapple:
		return "They fight at the end of the round"
	case len(e.Tolls) > 0 || e == s.chase || e.Kind == Ram || e.Kind == Raid:
		return ""
	default:
		return "No losses"
	}
}

func (s *Story) titleBoarding(e *Episode) {
	chain := s.chain(e.Actor)
	for _, u := range chain {
		e.units = include(e.units, u)
	}
	for _, u := range chain {
		if boarder := s.position.ShipOf(u); boarder.Grappling != rules.NoShip {
			e.Side, e.Target = boarder.Side, boarder.Grappling.Unit()
			e.Title = s.name(u) + " boards " + s.name(e.Target)
			break
		}
	}
	if len(chain) > 2 {
		e.Title = s.list(chain) + " fight hand to hand"
	}
}

func shots(hits, tries int) string {
	switch {
	case tries == 1 && hits == 1:
		return "A hit"
	case tries == 1:
		return "A miss"
	case hits == 0:
		return fmt.Sprint(tries, " shots miss")
	default:
		return fmt.Sprintf("%d of %d shots hit", hits, tries)
	}
}

func hits(n int) string {
	if n == 0 {
		return "No hits"
	}
	return words.Count(n, "hit")
}
