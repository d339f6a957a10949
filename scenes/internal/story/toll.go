package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"voidwake/game/words"
	"voidwake/rules"
)

// Toll is what an episode cost one unit.
type Toll struct {
	Unit rules.Unit
	Name string
	Side rules.SideID // before any capture

	Damage     int // damage points, or a chase's HP
	Left, Full int // of those, afterwards
	Squadrons  int
	Fate       string // "crippled", "destroyed", "shot down", or "" for none
	Lost       bool   // the fate is the end of it, for its side

	shielded, armoured, aimed, braced, excess int
	parties, hits, torpedoes                  int
	craft                                     string // the squadrons by type, where the history names them
	squadrons                                 []rules.SquadronID
	effects                                   []string // criticals and casualties
	burnt, raided                             bool
}

func (t *Toll) harmed() bool { return t.Damage+t.Squadrons+t.parties+t.hits+t.torpedoes > 0 }

// String returns all that befell the unit: "12 damage, crippled; 1 party lost; shields down".
func (t *Toll) String() string {
	first, rest := "", t.casualties()
	switch {
	case t.Damage > 0 && t.Unit.Kind == rules.KindFlyer:
		first = fmt.Sprint(t.Damage, " HP lost")
	case t.Damage > 0:
		first = fmt.Sprint(t.Damage, " damage")
	case rest == "" && (t.Sum() != "" || t.Fate == "" && len(t.effects) == 0):
		first = "no damage"
	case t.Full == 0:
		first, rest = rest, ""
	}
	return join("; ", append([]string{join(", ", first, t.Fate), rest}, t.effects...)...)
}

// casualties returns what was lost besides damage points: "2 squadrons lost (2 Fury)".
func (t *Toll) casualties() (text string) {
	for _, loss := range [...]struct {
		n    int
		noun string
	}{{t.parties, "party"}, {t.torpedoes, "torpedo"}, {t.hits, "Hit"}, {t.Squadrons, "squadron"}} {
		if loss.n > 0 {
			text = join(", ", text, words.Count(loss.n, loss.noun)+" lost")
		}
	}
	if t.craft != "" {
		text += " (" + t.craft + ")"
	}
	return text
}

// Harm returns all but the unit's damage and its fate: "1 party lost; shields down".
func (t *Toll) Harm() string {
	return words.Sentence(join("; ", append([]string{t.casualties()}, t.effects...)...))
}

// Gravest returns at most n of an episode's tolls: those with a fate first, then by damage.
func (e *Episode) Gravest(n int) []Toll {
	if len(e.Tolls) <= n {
		return e.Tolls
	}
	return slices.SortedStableFunc(slices.Values(e.Tolls), func(a, b Toll) int {
		return cmp.Or(min(len(b.Fate), 1)-min(len(a.Fate), 1), b.Damage-a.Damage)
	})[:n]
}

// Sum returns how the blows came to Damage, if anything came off them: "25 dealt, shields −6, armour −7".
func (t *Toll) Sum() string {
	stopped := t.shielded + t.armoured + t.aimed + t.braced + t.excess
	if stopped == 0 {
		return ""
	}
	reasons := [...]string{"shields", "armour", "aiming", "brace", "overkill"}
	if t.Unit.Kind == rules.KindFlyer {
		reasons[0], reasons[1] = "screen", "DR"
	}
	text := fmt.Sprint(t.Damage+stopped, " dealt")
	for i, n := range [...]int{t.shielded, t.armoured, t.aimed, t.braced, t.excess} {
		if n > 0 {
			text = join(", ", text, reasons[i]+" "+words.Signed(-n))
		}
	}
	return text
}

// toll returns an episode's toll on a unit, which it starts if there is none.
func (s *Story) toll(episode *Episode, u rules.Unit) *Toll {
	i := slices.IndexFunc(episode.Tolls, func(t Toll) bool { return t.Unit == u })
	if i < 0 {
		piece, _ := s.position.Piece(u)
		i, episode.Tolls = len(episode.Tolls), append(episode.Tolls, Toll{Unit: u, Name: s.name(u), Side: piece.Side})
	}
	return &episode.Tolls[i]
}

// account adds an event, which the position has been moved past, to an episode's tolls.
func (s *Story) account(episode *Episode, e *rules.Event) {
	if !harms(e) {
		return
	}
	t := s.toll(episode, cmp.Or(e.Target, e.Actor))
	switch e.Kind {
	case rules.EventDamaged, rules.EventWounded, rules.EventCascade, rules.EventBurned:
		t.Damage, t.burnt = t.Damage+e.Amount, e.Cause == rules.CauseFire || e.Kind == rules.EventBurned
		t.raided = t.raided || e.Cause == rules.CauseRaid
		t.aimed += e.Aimed
		t.shielded, t.armoured, t.braced, t.excess = t.shielded+e.Shielded, t.armoured+e.Armoured, t.braced+e.Braced, t.excess+e.Excess
	case rules.EventPartiesLost:
		t.parties += e.Amount
	case rules.EventWingHit:
		t.hits += e.Amount
	case rules.EventSquadronLost:
		t.squadrons = append(t.squadrons, rules.SquadronID(e.Amount))
		t.craft = words.Squadrons(s.names, t.squadrons)
	case rules.EventShotDown, rules.EventLostAboard:
		s.accountCraft(t, e)
	default:
		s.accountFate(episode, t, e)
	}
	if ship := s.position.ShipOf(t.Unit); ship != nil {
		t.Left, t.Full = ship.DamagePoints, ship.Hull.DamagePoints
	} else if craft := s.position.FlyerOf(t.Unit); craft != nil {
		t.Left, t.Full = max(craft.HP, 0), craft.Profile.HP
	}
}

func (s *Story) accountCraft(t *Toll, e *rules.Event) {
	if t.Unit.Kind == rules.KindSalvo {
		t.torpedoes += e.Amount
	} else {
		t.Squadrons += e.Amount
	}
	if _, onBoard := s.position.Piece(t.Unit); !onBoard && t.Unit.Kind != rules.KindShip {
		t.Fate, t.Lost = "wiped out", true
	}
}

func (s *Story) accountFate(episode *Episode, t *Toll, e *rules.Event) {
	switch e.Kind {
	case rules.EventCrippled:
		t.Fate = "crippled"
	case rules.EventDestroyed:
		t.Fate, t.Lost, t.effects = "destroyed", true, nil // its criticals no longer matter
	case rules.EventCaptured:
		t.Fate, t.Lost = "captured", true
	case rules.EventOut:
		t.Fate, t.Lost = strings.ToLower(words.Label(e.Chase.Fate)), true
	case rules.EventExploded:
		t.effects = append(t.effects, "it explodes")
	case rules.EventSilenced:
		t.effects = append(t.effects, "turrets silenced")
	case rules.EventIgnited:
		t.effects = append(t.effects, "on fire")
	case rules.EventCritical, rules.EventCasualty, rules.EventDisabled:
		t.effects = append(t.effects, strings.TrimPrefix(episode.Lines[len(episode.Lines)-1].Title, t.Name+": "))
	case rules.EventOfficerLost:
		t.effects = append(t.effects, strings.TrimSuffix(episode.Lines[len(episode.Lines)-1].Title, " with "+t.Name))
	default:
	}
}
