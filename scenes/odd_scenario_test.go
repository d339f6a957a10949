package scenes

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// An oddAuthor writes a scenario unlike the built-in ones: two to four sides, perhaps allied, with
// contacts, reserves and long names, in a duel or on a board of any shape.
type oddAuthor struct {
	*rand.Rand
	strings.Builder
	duel          bool
	columns, rows int
	tail          string     // of every name
	free          []int      // hexes, counted from the last corner
	names         [][]string // by side
	events        string
}

// The fleets start within so many hexes of the last corner, so that they meet.
const oddColumns, oddRows = 16, 12

func oddScenario(random *rand.Rand) string {
	size := [][2]int{{5, 5}, {9, 6}, {14, 10}, {40, 2}, {200, 200}}[random.IntN(5)]
	a := &oddAuthor{Rand: random, duel: random.IntN(6) == 0, columns: size[0], rows: size[1], names: make([][]string, 2+random.IntN(3))}
	a.tail = a.pick("", " of the Most Serene and Everlasting Dominion Beyond the Western Marches WWWWWWWWWWWWWWWWWW")
	a.free = a.Perm(min(a.columns, oddColumns) * min(a.rows, oddRows))
	if fmt.Fprintf(a, "format = 1\nname = %q\nrounds = %d\n", "Odd"+a.tail, 1+a.IntN(5)); a.duel {
		a.WriteString("[chase]\nrange = \"short\"\n")
	} else {
		fmt.Fprintf(a, "dogfight = %q\n[board]\nsize = [%d, %d]\n", a.pick("percentile", "pilot-bs", "chase"), a.columns, a.rows)
	}
	allied := len(a.names) > 2 && a.IntN(2) == 0
	for side := range a.names {
		fmt.Fprintf(a, "[[side]]\nid = \"s%d\"\nname = \"Side %[1]d%s\"\nfaction = %q\n", side, a.tail, a.pick("concord", "reaver", "veil"))
		if allied && side%2 == 0 {
			a.WriteString("team = \"evens\"\n")
		}
		if !a.duel && a.IntN(3) == 0 {
			fmt.Fprintf(a, "decoys = [%s]\n", a.freeHex())
		}
		for range 1 + a.IntN(3) {
			a.unit(side)
		}
	}
	for side := range a.names {
		a.objective(side)
	}
	return a.String() + a.events
}

func (a *oddAuthor) pick(of ...string) string { return of[a.IntN(len(of))] }

func (a *oddAuthor) freeHex() string {
	n, across := a.free[0], min(a.columns, oddColumns)
	a.free = a.free[1:]
	return fmt.Sprintf("[%d, %d]", a.columns-1-n%across, a.rows-1-n/across)
}

// unit adds a ship or a pilot, the first word of whose name is like no other text.
func (a *oddAuthor) unit(side int) {
	earlier := a.names[side]
	name := fmt.Sprintf("Zq%d%d%s", side, len(earlier), a.tail)
	if a.names[side] = append(earlier, name); a.duel {
		fmt.Fprintf(a, "[[side.pilot]]\nname = %q\ncraft = \"typhoon\"\npilot = 13\ngunnery = 15\nmook = true\n", name)
	} else {
		hull := a.pick("corvette", "frigate", "transport", "destroyer", "carrier", "station", "cruiser")
		fmt.Fprintf(a, "[[side.ship]]\nname = %q\nhull = %q\nat = %s\nfacing = %q\ndamage = %d\n", name, hull, a.freeHex(), a.pick("e", "w", "ne", "sw"), a.IntN(20))
	}
	switch n := a.IntN(7); {
	case n < 2 && !a.duel:
		a.WriteString("hidden = true\n")
	case n == 2 && earlier != nil:
		a.WriteString("arrives = 2\n")
	case n == 3 && earlier != nil:
		a.events += fmt.Sprintf("[[event]]\ndestroyed = %q\nreinforce = [%q]\nmessage = \"Help is coming.\"\n", a.names[a.IntN(side+1)][0], name)
	}
}

func (a *oddAuthor) objective(side int) {
	kind, whose := a.pick("destroy", "protect", "escape"), side
	if !a.duel {
		kind = a.pick(kind, kind, "capture", "hold")
	}
	if kind == "destroy" || kind == "capture" {
		whose = 1 - side%2
	}
	fmt.Fprintf(a, "[[objective]]\nside = \"s%d\"\nkind = %q\npoints = %s\ndecisive = %v\n", side, kind, a.pick("0", "50", "100000"), a.IntN(5) == 0)
	if a.IntN(2) == 0 {
		fmt.Fprintf(a, "ships = [%q]\n", a.pick(a.names[whose]...))
	}
	if !a.duel && (kind == "escape" || kind == "hold") {
		fmt.Fprintf(a, "area = [[%d, %d], [%d, %d]]\n", a.columns-3, a.rows-2, a.columns-1, a.rows-1)
	}
	if kind == "hold" {
		a.WriteString("points-per-round = 7\n")
	}
}
