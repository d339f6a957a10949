package skirmish

import (
	"cmp"

	"voidwake/rules"
)

// FlightPrice returns what some craft and their pilots take from a duel's points limit. The craft types
// are those that the pilots refer to. docs/balance.md measures the prices.
func FlightPrice(pilots []rules.PilotSpec, craft []rules.Craft) (sum int) {
	for i := range pilots {
		sum += pilotPrice(&pilots[i].Aviator, &craft[pilots[i].Craft])
	}
	return sum
}

// pilotPrice starts from the craft's points. Everything about the pilot multiplies that, since skill is
// worth more in a better craft.
func pilotPrice(a *rules.Aviator, craft *rules.Craft) int {
	const usualSkill, leastSkill = 12, 9
	price := 1000 * craft.Profile.Points
	raise := func(percent, times int) {
		for ; times > 0; times-- {
			price = price * (100 + percent) / 100
		}
		for ; times < 0; times++ {
			price = price * 100 / (100 + percent)
		}
	}
	once := func(percent int, applies bool) {
		if applies {
			raise(percent, 1)
		}
	}
	raise(14, max(a.Pilot, leastSkill)-usualSkill)
	raise(8, max(a.Gunnery, leastSkill)-usualSkill)
	raise(1, max(cmp.Or(a.BasicSpeed, rules.UsualBasicSpeed)-rules.UsualBasicSpeed, 0))
	raise(1, max(cmp.Or(a.HT, rules.UsualPilotHT)-rules.UsualPilotHT, 0))
	once(40, a.Ace)
	once(5, a.Daredevil)
	once(max(a.Robot-8, 1), a.Robot > 0)
	once(-20, a.Mook)
	return max(thousandths(price), 1)
}
