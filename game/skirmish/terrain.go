package skirmish

import (
	"math/rand/v2"
	"slices"
	"strings"

	"voidwake/rules/hex"
)

// The map's letters.
const (
	open      = '.'
	asteroids = '*'
	nebula    = '~'
	planet    = 'O'
	minefield = 'x'
	mine      = '+'
)

// A region is a kind of space: what it is called, and what each team's share of it holds.
type region struct {
	names    []string
	outlook  string
	features []feature
}

// A feature is a patch of one terrain.
type feature struct {
	letter      byte
	least, most int // hexes
}

var (
	rocks     = feature{asteroids, 2, 4}
	reef      = feature{asteroids, 6, 10}
	wisp      = feature{nebula, 6, 10}
	cloud     = feature{nebula, 18, 30}
	world     = feature{planet, 7, 7}
	moon      = feature{planet, 1, 1}
	mines     = feature{minefield, 3, 5}
	strayMine = feature{mine, 1, 1}

	clouded = region{list("Shroud, Nebula, Murk"), "Thick cloud spoils the aim of any gun that fires through it.", []feature{cloud, cloud, wisp, rocks}}
	regions = []region{
		{list("Gulf, Deep, Reach"), "There is little cover here.", []feature{wisp, rocks, rocks, moon}},
		{list("Belt, Shoals, Reef"), "Asteroids block fire and stop torpedoes.", []feature{reef, reef, rocks, rocks, rocks, wisp}},
		{list("Moons, Orbit, Anchorage"), "Nothing flies or fires through a planet.", []feature{world, moon, wisp, rocks, rocks}},
		{list("Cordon, Line, Approaches"), "An old war left its mines here.", []feature{mines, mines, strayMine, strayMine, strayMine, wisp, rocks}},
		clouded,
	}
)

// chart is a map being drawn.
type chart struct {
	*ground
	name    string
	outlook string
	letters map[hex.Hex]byte
}

func (p *Plan) chart(g *ground) *chart {
	source := stream(p.Seed, forTerrain)
	r := pick(source, regions)
	if p.Mission == Contacts {
		r = clouded
	}
	c := &chart{ground: g, name: pick(source, stars) + " " + pick(source, r.names), outlook: r.outlook, letters: map[hex.Hex]byte{}}
	for _, f := range r.features {
		if f.letter != planet { // more teams have more images, so each is smaller
			f.least, f.most = max(2*f.least/g.teams, 1), max(2*f.most/g.teams, 1)
		}
		c.scatter(f, source)
	}
	return c
}

// scatter draws a feature, and its image for every other team, in the first place tried where all fit.
// It tries first near the centre, where the fight will be, and then ever farther out.
func (c *chart) scatter(f feature, source *rand.Rand) {
	const tries, nearest, triesPerHex = 90, 7, 8
	for try := range tries {
		middle := pick(source, slices.Collect(hex.Hex{}.Within(nearest+try/triesPerHex)))
		var hexes []hex.Hex
		for _, v := range f.shape(middle, source) {
			for _, image := range images(v, c.teams) {
				hexes = append(hexes, c.place(image))
			}
		}
		if c.fits(f.letter, hexes) {
			for _, h := range hexes {
				c.letters[h] = f.letter
			}
			return
		}
	}
}

// shape grows a feature from its middle. Planets are round, clouds lumpy, and the rest straggle.
func (f feature) shape(middle hex.Hex, source *rand.Rand) []hex.Hex {
	size := f.least + source.IntN(f.most-f.least+1)
	hexes, in := []hex.Hex{middle}, map[hex.Hex]bool{middle: true}
	for len(hexes) < size {
		from := pick(source, hexes)
		switch f.letter {
		case planet:
			from = middle
		case asteroids, minefield:
			from = hexes[max(source.IntN(len(hexes)), source.IntN(len(hexes)))]
		}
		if next := from.Step(hex.Facing(source.IntN(int(hex.Facings)))); !in[next] {
			hexes, in[next] = append(hexes, next), true
		}
	}
	return hexes
}

// fits keeps the zones clear and leaves a way between obstacles, out of each zone and through the centre.
func (c *chart) fits(letter byte, hexes []hex.Hex) bool {
	const clearOfZones, clearOfCentre, gap = 2, 3, 2
	board := hex.Area{hex.At(0, 0), hex.At(c.columns-1, c.rows-1)}
	for _, h := range hexes {
		if !board.Contains(h) || c.letters[h] != 0 || c.nearZone(h, 0) {
			return false
		}
		if letter == nebula {
			continue
		}
		if c.nearZone(h, clearOfZones) || h.Distance(c.centre) <= clearOfCentre {
			return false
		}
		for near := range h.Within(gap) {
			if other := c.letters[near]; other != 0 && other != nebula {
				return false
			}
		}
	}
	return true
}

// String returns the map as a scenario file has it.
func (c *chart) String() string {
	var text strings.Builder
	for row := range c.rows {
		for column := range c.columns {
			if column > 0 || row%2 == 1 {
				text.WriteByte(' ')
			}
			letter, filled := c.letters[hex.At(column, row)]
			if !filled {
				letter = open
			}
			text.WriteByte(letter)
		}
		text.WriteByte('\n')
	}
	return text.String()
}
