package campaign

import (
	"voidwake/maps"
	"voidwake/rules"
)

// Code is a credit code, a letter from A to K.
type Code byte

// String returns the letter.
func (c Code) String() string { return string(rune(c)) }

// Price returns the code in credits.
func (c Code) Price() int { return [...]int{1, 2, 3, 4, 6, 9, 14, 21, 32, 48, 72}[c-'A'] }

// HullCode is CAMPAIGN-1: C for class 1, and a letter more for each class above it. A civilian hull
// is one less.
func HullCode(h *rules.Hull) Code {
	code := Code('B' + h.Class)
	if h.Civilian {
		code--
	}
	return code
}

// CrewCode is CAMPAIGN-1: one less than the hull's if average, the same if good, one more if elite.
func CrewCode(h *rules.Hull, q rules.Quality) Code { return HullCode(h) + Code(q) - Code(rules.Good) }

const (
	pointsPerCredit = 3   // victory and achievement points alike (CAMPAIGN-6)
	pointsPerWealth = 100 // likewise
	perBayStrength  = 25  // achievement points (CAMPAIGN-5)

	repairPrice  = 1 // a damage point
	torpedoPrice = 1
	warheadPrice = 5
	officerPrice = 25

	refitPricePerClass = 4
)

// Rates are in victory or achievement points (CAMPAIGN-5, CAMPAIGN-6).
type Rates struct {
	Credit, Wealth int // what earns one of each
	BayStrength    int // what each point of it adds to a task that its craft help with
}

// Rates returns the rates at which the fleet is rewarded.
func (*Fleet) Rates() Rates { return Rates{pointsPerCredit, pointsPerWealth, perBayStrength} }

// squadronPrice is what a new squadron costs: twice its points.
func squadronPrice(plan *maps.Campaign) int { return 2 * plan.SquadronCost }

// hullPrice is what a new ship costs, with its usual squadrons and no crew.
func hullPrice(plan *maps.Campaign, d *maps.Design) int {
	return d.Cost + len(d.Squadrons)*squadronPrice(plan)
}

// scrapPrice is what a yard pays for a hull: half its cost, in proportion to its damage points.
func scrapPrice(h *rules.Hull, damagePoints int) int {
	return h.Cost * damagePoints / h.DamagePoints / 2
}

// craftLost is CAMPAIGN-3: what an eliminated squadron loses on a roll of d10.
func craftLost(craft *rules.Craft, d10 int) int {
	lost := divideUp(d10*craft.Size, 20)
	if craft.Durable {
		lost--
	}
	return max(lost, 0)
}

func divideUp(n, by int) int { return (n + by - 1) / by }
