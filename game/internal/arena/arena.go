// Package arena writes scenarios for measuring players, figures and speed: two fleets that face
// each other across a board which is the same from both ends.
package arena

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"voidwake/maps"
	"voidwake/rules"
)

// Fleet is one side's ships. The first is the flagship.
type Fleet struct {
	Faction string // a standard one, or a built-in pack's
	Hulls   []string
	Hidden  bool                                // every other ship starts as a contact, among decoys
	Refit   func(*rules.Setup, *rules.ShipSpec) // if set, changes each ship once the file is read
}

// Battle describes one.
type Battle struct {
	Fleets  [2]Fleet
	Mode    rules.Mode
	Terrain uint64 // seeds the terrain; 0 is open space
	Hold    bool   // both sides are paid for holding the centre
}

// MostShips is the largest fleet that fits the smallest board.
const MostShips = perFile * fileDepth

const (
	columns   = 36
	perFile   = 6 // ships abreast, for each 20 rows
	fileDepth = 4
)

// rows grows with the fleets, so that a large battle is as crowded as a small one.
func (b *Battle) rows() int {
	ships := max(len(b.Fleets[0].Hulls), len(b.Fleets[1].Hulls))
	return 20 * ((ships + MostShips - 1) / MostShips)
}

// Scenario writes the battle's file and reads it.
func (b *Battle) Scenario() (*maps.Scenario, error) {
	var file strings.Builder
	var packs []string
	rows := b.rows()
	for _, f := range b.Fleets {
		if pack := faction(f.Faction).Pack; pack != "" {
			packs = append(packs, strconv.Quote(pack))
		}
	}
	fmt.Fprintf(&file, "packs = [%s]\n", strings.Join(slices.Compact(packs), ", "))
	fmt.Fprintf(&file, "format = 1\nname = \"Skirmish\"\ndogfight = %q\n[board]\nmap = '''\n%s'''\n", b.Mode, b.board(rows))
	for side := range b.Fleets {
		b.Fleets[side].write(&file, side, rows)
		if b.Hold {
			fmt.Fprintf(&file, "[[objective]]\nside = \"side%d\"\nkind = \"hold\"\narea = [[%d, %d], [%d, %d]]\npoints-per-round = 15\n",
				side, columns/2-3, rows/2-3, columns/2+2, rows/2+2)
		}
	}
	s, err := maps.ReadAlone("skirmish", strings.NewReader(file.String()))
	if err != nil {
		return nil, err
	}
	for i := range s.Setup.Ships {
		if ship := &s.Setup.Ships[i]; b.Fleets[ship.Side].Refit != nil {
			b.Fleets[ship.Side].Refit(&s.Setup, ship)
		}
	}
	return s, nil
}

func (b *Battle) board(rows int) string {
	const clouds, margin = 4, 9
	cells := []byte(strings.Repeat(".", columns*rows))
	source := rand.New(rand.NewPCG(b.Terrain, 0))
	for i := 0; b.Terrain != 0 && i < clouds*rows/20; i++ {
		letter := "***~~~O+"[source.IntN(8)]
		column, row := margin+source.IntN(columns/2-margin), source.IntN(rows)
		for range 2 + source.IntN(4) {
			cell := row*columns + column
			cells[cell], cells[len(cells)-1-cell] = letter, letter
			column, row = max(column+source.IntN(3)-1, margin), min(max(row+source.IntN(3)-1, 0), rows-1)
		}
	}
	var text strings.Builder
	for row := range rows {
		fmt.Fprintf(&text, "%s\n", cells[row*columns:(row+1)*columns])
	}
	return text.String()
}

// write puts the fleet in files abreast, from the middle outward. Side 1 is side 0 turned about.
func (f *Fleet) write(file *strings.Builder, side, rows int) {
	abreast := perFile * rows / 20
	place := func(i int) string {
		rank, n := i/abreast, i%abreast
		column, row := 5-rank, rows/2+(n+1)/2*3*(1-2*(n%2))+rank%2-1
		if side == 1 {
			column, row = columns-1-column, rows-1-row
		}
		return fmt.Sprintf("[%d, %d]", column, max(min(row, rows-1), 0))
	}
	fmt.Fprintf(file, "[[side]]\nid = \"side%d\"\nfaction = %q\n", side, f.Faction)
	if f.Hidden {
		fmt.Fprintf(file, "decoys = [%s, %s]\n", place(len(f.Hulls)), place(len(f.Hulls)+1))
	}
	for i, hull := range f.Hulls {
		fmt.Fprintf(file, "[[side.ship]]\nname = \"%c%d\"\nhull = %q\nat = %s\nfacing = %q\nflagship = %t\nhidden = %t\n",
			'A'+side, i+1, hull, place(i), [...]string{"e", "w"}[side], i == 0, f.Hidden && i%2 == 0)
	}
}
