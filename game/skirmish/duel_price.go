package skirmish

import (
	"cmp"
	"slices"

	"voidwake/rules"
)

// FlightPrice returns what some craft and their pilots take from a duel's points limit. The craft types
// are those that the pilots refer to. docs/balance.md says how the prices were fitted, and measures them.
func FlightPrice(pilots []rules.PilotSpec, craft []rules.Craft) (sum int) {
	for i := range pilots {
		sum += pilotPrice(&pilots[i].Aviator, &craft[pilots[i].Craft])
	}
	return sum
}

// A price is in thousandths of a point. Everything multiplies it, since skill is worth more in a better craft.
type price int64

// raise compounds a percentage some times, or for fewer than none takes it back.
func (p *price) raise(percent price, times int) {
	const dearest = 99_999_000
	for ; times > 0; times-- {
		*p = min(*p*(100+percent)/100, dearest)
	}
	for ; times < 0; times++ {
		*p = *p * 100 / (100 + percent)
	}
}

func (p *price) raiseIf(percent price, applies bool) {
	if applies {
		p.raise(percent, 1)
	}
}

// craftPrice goes by how a craft differs from a Fury. One that pays the enemy more points is cheaper.
func craftPrice(c *rules.Profile) price {
	p := price(30_000)
	steps, _ := slices.BinarySearch([]int{150, 200, 300, 500, 700, 1000, 1500, 2000, 3000, 5000}, max(c.Forward.Boosted, c.Swept.Boosted)+1)
	p.raise(25, c.Forward.Handling-4)
	p.raise(17, steps-5) // CHASE-3
	p.raise(18, 4-c.Size)
	p.raiseIf(-45, !c.Lock)
	p.raiseIf(-35, !c.Computer)
	p.raise(3, (c.Shots*c.Gun.Dice*c.Gun.Times-200)/20)
	p.raise(1, (c.HP+c.Screen+4*c.DR-200)/10)
	p.raise(9, (30-min(c.Points, 60))/10)
	return p
}

func pilotPrice(a *rules.Aviator, craft *rules.Craft) int {
	const usualSkill, leastSkill = 12, 9
	p := craftPrice(&craft.Profile)
	p.raise(20, max(a.Pilot, leastSkill)-usualSkill)
	perGunnery := price(15)
	if a.Ace { // whose Accuracy already makes most shots hit
		perGunnery = 9
	}
	p.raise(perGunnery, max(a.Gunnery, leastSkill)-usualSkill)
	p.raise(2, max(cmp.Or(a.BasicSpeed, rules.UsualBasicSpeed)-rules.UsualBasicSpeed, 0))
	p.raise(1, max(cmp.Or(a.HT, rules.UsualPilotHT)-rules.UsualPilotHT, 0))
	p.raiseIf(160, a.Ace)
	p.raiseIf(4, a.Daredevil)
	p.raise(2, max(a.Robot-8, min(a.Robot, 1)))
	p.raiseIf(-5, a.Mook)
	return max(thousandths(int(p)), 1)
}
