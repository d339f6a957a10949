package skirmish

import "voidwake/rules"

// Price returns what a ship takes from a points limit: its cost with its squadrons, and more for a
// better or larger crew and for officers. docs/balance.md measures the prices of people.
func Price(ship *rules.ShipSpec) int {
	const perGrade = 70 // thousandths of its cost
	price := ship.Cost + int(ship.Quality)*thousandths(ship.Cost*perGrade) + crewPrice(ship)
	for i := range ship.Officers {
		price += OfficerPrice(ship, i+1)
	}
	return price
}

// Total adds up the ships' prices.
func Total(ships []rules.ShipSpec) int {
	sum := 0
	for i := range ships {
		sum += Price(&ships[i])
	}
	return sum
}

// crewPrice is for ratings above those of the crew's quality, and for fighting hands above the hull's usual.
func crewPrice(ship *rules.ShipSpec) int {
	const perHand = 2
	const commandPerLevel, pilotPerLevel, bsPerLevel = 35, 5, 50 // thousandths of the ship's cost
	plain := rules.ShipSpec{Hull: ship.Hull, Quality: ship.Quality}
	gain := surplus(ship.RatingsOf(rules.NoOfficer), plain.RatingsOf(rules.NoOfficer))
	usual, _ := ship.Hull.Hands()
	return thousandths(ship.Cost*(gain.Command*commandPerLevel+gain.Pilot*pilotPerLevel+gain.BS*bsPerLevel)/ratingPerLevel) +
		perHand*max(ship.Hands-ship.Pursers-ship.CargoMasters-usual, 0)
}

// OfficerPrice returns the part of a ship's price that is for one of its officers, counted from 1. It
// is for the best use that could be made of them, since stations can be changed.
func OfficerPrice(ship *rules.ShipSpec, officer int) int {
	const (
		atTheHelm, onTheBridge = 4, 10 // thousandths of the ship's cost, for each level
		atEveryGun             = 21    // likewise, and shared among the batteries
		overASquadron          = 150   // thousandths of a point, for each level
	)
	gain := surplus(ship.RatingsOf(officer), ship.RatingsOf(rules.NoOfficer))
	deck := len(ship.Squadrons) * overASquadron
	return knackPrice(ship, &ship.Officers[officer-1]) + max(1, thousandths(max(
		gain.Command*max(ship.Cost*onTheBridge, deck),
		gain.Pilot*max(ship.Cost*atTheHelm, deck/2),
		gain.BS*ship.Cost*atEveryGun/max(len(ship.Hull.Batteries), ship.Hull.Class),
	)/ratingPerLevel))
}

// knackPrice is for what an officer brings to a chase at the head of a wing.
func knackPrice(ship *rules.ShipSpec, o *rules.Officer) (price int) {
	for _, has := range [...]bool{o.Ace, o.Daredevil, o.Robot > 0} {
		if has && len(ship.Squadrons) > 0 {
			price++
		}
	}
	return price
}

const ratingPerLevel = 5 // CREW-3

// surplus returns how far each rating is above the usual one.
func surplus(own, usual rules.Ratings) rules.Ratings {
	return rules.Ratings{Command: max(own.Command-usual.Command, 0), Pilot: max(own.Pilot-usual.Pilot, 0), BS: max(own.BS-usual.BS, 0)}
}

// thousandths rounds up to whole points.
func thousandths(n int) int { return (n + 999) / 1000 }
