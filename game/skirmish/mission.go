package skirmish

import "voidwake/maps"

// Mission is what a skirmish is fought for.
type Mission uint8

// The missions. In Convoy the first seat's team escorts, and in Siege it attacks.
const (
	Clash Mission = iota
	Beacon
	Flagships
	Contacts
	Convoy
	Siege
)

type mission struct {
	name, briefing string
	twoTeams       bool
	allowance      func(camp, points int) int // what a team may spend beyond the plan's points
}

var missions = [...]mission{
	Clash: {name: "Clash", briefing: "No quarter and no prize but the enemy. Destroy, cripple or capture more than you lose."},
	Beacon: {
		name:     "Beacon",
		briefing: "A jump beacon lies between the fleets. Each round that ends with your ships at it, and no enemy's, pays points.",
	},
	Flagships: {
		name:     "Flagships",
		briefing: "Every fleet's commander is aboard its flagship. Bring down theirs and keep your own alive.",
	},
	Contacts: {
		name:     "Contacts",
		briefing: "Half of each fleet is running dark, among decoys. Scan the echoes or fly close, and choose your moment to show yourself.",
	},
	Convoy: {
		name: "Convoy", twoTeams: true, allowance: raidersAllowance,
		briefing: "Transports must cross to the eastern edge, and raiders lie in their way. Each pays its escort if it gets through, and the raiders if it is lost.",
	},
	Siege: {
		name: "Siege", twoTeams: true, allowance: besiegersAllowance,
		briefing: "The eastern fleet guards a station. The attackers come in greater strength, to destroy it or, better, to board it.",
	},
}

// Missions lists the missions.
func Missions() []Mission {
	all := make([]Mission, len(missions))
	for i := range all {
		all[i] = Mission(i)
	}
	return all
}

// String returns the mission's name.
func (m Mission) String() string { return missions[m].name }

// Briefing says what the mission asks.
func (m Mission) Briefing() string { return missions[m].briefing }

// Suits reports whether the mission can be played by a number of teams.
func (m Mission) Suits(teams int) bool { return teams == 2 || !missions[m].twoTeams }

const (
	escorts, raiders     = 0, 1
	besiegers, defenders = 0, 1
)

func raidersAllowance(camp, points int) int {
	const perTransport = 45
	if camp != raiders {
		return 0
	}
	return perTransport * convoySize(points)
}

func besiegersAllowance(camp, _ int) int {
	const forTheStation = 140
	if camp != besiegers {
		return 0
	}
	return forTheStation
}

func convoySize(points int) int { return min(1+points/300, len(transports)) }

// A fixture is a ship that the mission gives a seat.
type fixture struct {
	maps.FleetShip
	Post
}

func (p *Plan) fixtures(g *ground, seat int) []fixture {
	var given []fixture
	switch home, camps := g.homes[seat], p.camps(); {
	case p.Mission == Convoy && seat == camps[escorts][0]:
		for i, name := range transports[:convoySize(p.Points)] {
			given = append(given, fixture{maps.FleetShip{Name: name, Hull: "transport"}, home.abeam([...]int{1, -1, 3, -3, 0}[i]).ahead(-1)})
		}
	case p.Mission == Siege && seat == camps[defenders][0]:
		given = append(given, fixture{maps.FleetShip{Name: "Bastion", Hull: "station"}, home.ahead(2)})
	}
	return given
}
