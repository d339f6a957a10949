package missions

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"

	"voidwake/game/internal/arena"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// A draft is a scenario being dealt. It is laid out from west to east, and then perhaps mirrored.
type draft struct {
	*rand.Rand
	rounds   int
	cells    [][]byte
	mirrored bool
	sides    [2]strings.Builder
	decoys   string // of the first side
	tables   strings.Builder
	ships    int
	heading  hex.Facing // of the last ship
	abreast  bool       // the next has the same
	err      error

	first rules.ShipSpec // once its way has been searched
	least int            // the rounds that it took
}

const props = `
[hull.buoy]
based-on = "station"
civilian = true
batteries = []
bays = []
squadrons = {}
cost = 10
space = 0
damage-points = 900

[hull.hut]
based-on = "station"
civilian = true
batteries = []
bays = []
squadrons = {}
cost = 15
space = 0
damage-points = 20
shields = 1
turrets = 0
armour = [1, 1, 1]
class = 3
`

func (d *draft) between(least, most int) int { return least + d.IntN(most-least+1) }

func (d *draft) oneOf(names ...string) string { return names[d.IntN(len(names))] }

// anyHull moves, and gunship has the guns to finish a task too.
func (d *draft) anyHull() string {
	return d.oneOf(append([]string{"transport"}, arena.Warships()[1:]...)...)
}
func (d *draft) gunship() string { return d.oneOf(arena.Warships()[3:]...) }

func (d *draft) board(columns, rows int) {
	d.rounds, d.mirrored = 1, d.IntN(2) == 0
	for range rows {
		d.cells = append(d.cells, bytes.Repeat([]byte{'.'}, columns))
	}
}

func (d *draft) size() (columns, rows int) { return len(d.cells[0]), len(d.cells) }

func (d *draft) column(column int) int {
	if d.mirrored {
		return len(d.cells[0]) - 1 - column
	}
	return column
}

func (d *draft) at(column, row int) hex.Hex { return hex.At(d.column(column), row) }

// fill covers as much of a block as is on the board.
func (d *draft) fill(letter byte, left, top, width, height int) {
	columns, rows := d.size()
	for row := max(top, 0); row < min(top+height, rows); row++ {
		for column := max(left, 0); column < min(left+width, columns); column++ {
			d.cells[row][d.column(column)] = letter
		}
	}
}

// scatter drops small clumps of rocks, mines and planets between two columns.
func (d *draft) scatter(clumps, left, right int) {
	_, rows := d.size()
	for range clumps {
		d.fill("*xO"[d.IntN(3)], d.between(left, right), d.IntN(rows), d.between(1, 2), d.between(1, 3))
	}
}

// ship adds one with any heading, clears its hex, and returns its name.
func (d *draft) ship(side int, hull string, column, row int, keys string) string {
	d.ships++
	name := fmt.Sprintf("S%d", d.ships)
	d.fill('.', column, row, 1, 1)
	if d.ships == 1 || !d.abreast {
		d.heading = hex.Facing(d.IntN(6))
	}
	fmt.Fprintf(&d.sides[side], "[[side.ship]]\nname = %q\nhull = %q\nat = %v\nfacing = %q\n%s\n", name, hull, d.at(column, row), d.heading, keys)
	return name
}

// marker gives the second side something that keeps the battle going, in a corner.
func (d *draft) marker() string {
	columns, _ := d.size()
	return d.ship(1, "buoy", columns-1, 0, "")
}

// area clears a block, and returns it.
func (d *draft) area(left, top, width, height int) hex.Area {
	d.fill('.', left, top, width, height)
	return hex.Area{d.at(left, top), d.at(left+width-1, top+height-1)}
}

// order gives the first side's last ship its orders.
func (d *draft) order(format string, args ...any) {
	fmt.Fprintf(&d.sides[0], "orders = { %s }\n", fmt.Sprintf(format, args...))
}

func (d *draft) objective(side int, kind, format string, args ...any) {
	fmt.Fprintf(&d.tables, "[[objective]]\nside = \"side%d\"\nkind = %q\n%s\n", side, kind, fmt.Sprintf(format, args...))
}

func corners(a hex.Area) string { return fmt.Sprintf("[%v, %v]", a[0], a[1]) }

func (d *draft) scenario() (*maps.Scenario, error) {
	text := fmt.Sprintf("format = 1\nname = \"Mission\"\nrounds = %d\n[board]\nmap = '''\n%s\n'''\n[[side]]\nid = \"side0\"\ndecoys = [%s]\n%s[[side]]\nid = \"side1\"\n%s%s%s",
		d.rounds, bytes.Join(d.cells, []byte("\n")), d.decoys, &d.sides[0], &d.sides[1], &d.tables, props)
	return maps.Read("mission", strings.NewReader(text))
}

// soonest searches every move of the first ship, with no special order and no hazard, for the first round in
// which it can end one in an area. It may not end any in a hex that is shunned.
func (d *draft) soonest(area hex.Area, shunned func(hex.Hex) bool) (round int, ever bool) {
	const mostRounds = 40
	s, err := d.scenario()
	if d.err = err; err != nil {
		return 0, false
	}
	type pose struct {
		piece    rules.Piece
		straight int
	}
	state := rules.NewBattle(&s.Setup, nil).State
	ship := &state.Ships[0]
	d.first, state.Ships = *ship.Spec, state.Ships[:1]
	frontier, seen := []pose{{ship.Piece, ship.Straight}}, map[pose]bool{}
	var routes []rules.Route
	for round = 1; round <= mostRounds; round++ {
		var next []pose
		for _, from := range frontier {
			ship.Piece, ship.Straight = from.piece, from.straight
			routes = state.Routes(routes[:0], ship.Unit())
			for _, r := range routes {
				to := pose{rules.Piece{At: r.To, Facing: r.Facing}, int(r.Straight)}
				if ship.Helm().Nimble {
					to.piece.Facing = hex.East
				}
				if r.Hazards > 0 || r.Leaves || r.Forced || seen[to] || shunned != nil && shunned(r.To) {
					continue
				}
				if area.Contains(r.To) {
					return round, true
				}
				seen[to], next = true, append(next, to)
			}
		}
		frontier = next
	}
	return 0, false
}
