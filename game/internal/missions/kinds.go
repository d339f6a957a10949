package missions

import (
	"fmt"

	"voidwake/rules/hex"
)

// Maze returns the rows of a map of square rooms, which are some hexes across with their walls. There is
// one way from each room to any other.
func Maze(across, down, room int, pick func(n int) int) [][]byte {
	cells := make([][]byte, down*room)
	for row := range cells {
		for column := range across * room {
			letter := byte('.')
			if column%room == room-1 || row%room == room-1 {
				letter = 'O'
			}
			cells[row] = append(cells[row], letter)
		}
	}
	type place struct{ x, y int }
	seen := map[place]bool{{}: true}
	for trail := []place{{}}; len(trail) > 0; {
		here := trail[len(trail)-1]
		var ways []place
		for _, p := range [...]place{{here.x + 1, here.y}, {here.x - 1, here.y}, {here.x, here.y + 1}, {here.x, here.y - 1}} {
			if !seen[p] && p.x >= 0 && p.x < across && p.y >= 0 && p.y < down {
				ways = append(ways, p)
			}
		}
		if ways == nil {
			trail = trail[:len(trail)-1]
			continue
		}
		next := ways[pick(len(ways))]
		for i := range room - 1 {
			if next.y == here.y {
				cells[here.y*room+i][max(here.x, next.x)*room-1] = '.'
			} else {
				cells[max(here.y, next.y)*room-1][here.x*room+i] = '.'
			}
		}
		seen[next], trail = true, append(trail, next)
	}
	return cells
}

// rooms lays a maze, and returns the middle of any room at its west end and of any at its east.
func (d *draft) rooms() (west, east [2]int) {
	across, down, room := d.between(3, 5), d.between(3, 4), d.between(4, 10)
	d.rounds, d.mirrored, d.cells = 1, d.IntN(2) == 0, Maze(across, down, room, d.IntN)
	return [...]int{room / 2, d.IntN(down)*room + room/2}, [...]int{across*room - room/2 - 1, d.IntN(down)*room + room/2}
}

// allow sets the battle's length to what the first ship needs to reach an area, and some rounds more.
func (d *draft) allow(area hex.Area, shunned func(hex.Hex) bool, least, most int) bool {
	rounds, ever := d.soonest(area, shunned)
	d.least, d.rounds = rounds, rounds+d.between(least, most)
	return ever
}

// winding reports whether the way that was allowed for takes twice as long as a straight line would.
func (d *draft) winding(area hex.Area) bool {
	return d.least*d.first.Hull.Speed >= 2*area.Nearest(d.first.At).Distance(d.first.At)
}

func maze(d *draft) bool {
	west, east := d.rooms()
	d.ship(0, d.anyHull(), west[0], west[1], "")
	d.marker()
	exit := d.area(east[0]-1, east[1]-1, 2, 2)
	d.objective(0, "escape", "area = %s\ndecisive = true", corners(exit))
	return d.allow(exit, nil, 1, 4) && d.winding(exit)
}

func belt(d *draft) bool {
	columns, rows := d.between(30, 44), d.between(18, 28)
	d.board(columns, rows)
	for left := d.between(10, 14); left < columns-8; left += d.between(10, 20) {
		width := d.between(1, 4)
		d.fill("xx*+"[d.IntN(4)], left, 0, width, rows)
		d.fill('.', left, d.IntN(rows-3), width, d.between(2, 4))
	}
	d.ship(0, d.anyHull(), 4, d.between(4, rows-5), "")
	d.marker()
	exit := d.area(columns-3, d.between(2, rows-5), 3, 4)
	d.objective(0, "escape", "area = %s\ndecisive = true", corners(exit))
	return d.allow(exit, nil, 1, 4)
}

func siege(d *draft) bool {
	west, east := d.rooms()
	hull := d.gunship()
	for i := range d.between(1, 3) {
		d.ship(0, hull, west[0], west[1]-i, "squadrons = {}")
	}
	d.objective(0, "destroy", "ships = [%q]\ndecisive = true", d.ship(1, "hut", east[0], east[1], ""))
	room := d.area(east[0]-1, east[1]-1, 3, 3)
	return d.allow(room, nil, 3, 6) && d.winding(room)
}

// ground lays a field with a ship in the west and an area, of some hexes across, toward the middle.
func (d *draft) ground(least, most int) hex.Area {
	columns, rows := d.between(34, 44), d.between(20, 26)
	d.board(columns, rows)
	d.scatter(d.IntN(6), 8, columns-8)
	d.ship(0, d.anyHull(), 4, d.between(4, rows-5), "squadrons = {}")
	across := d.between(least, most)
	return d.area(d.between(6, 18), d.between(1, rows-across-1), across, across)
}

func hold(d *draft) bool {
	area := d.ground(2, 7)
	d.marker()
	ever := d.allow(area, nil, 1, 8)
	d.objective(0, "hold", "area = %s\nby-round = %d\ndecisive = true", corners(area), d.rounds)
	d.rounds += d.IntN(3)
	return ever
}

// rent is won only by holding the area for three quarters of the rounds that the ship could be there.
func rent(d *draft) bool {
	const stay = 12
	area, perRound := d.ground(7, 9), d.between(10, 40)
	columns, rows := d.size()
	d.ship(1, "hut", columns-d.between(2, 6), d.between(2, rows-1), "")
	d.objective(0, "hold", "area = %s\npoints-per-round = %d", corners(area), perRound)
	d.objective(1, "protect", "ships = [%q]\npoints = %d", d.marker(), perRound*stay*3/4-1)
	return d.allow(area, nil, stay-1, stay-1)
}

func capture(d *draft) bool {
	columns, rows := d.between(24, 32), d.between(16, 22)
	d.board(columns, rows)
	d.scatter(d.IntN(4), 8, columns-4)
	for i := range 2 {
		d.ship(0, d.gunship(), 4, rows/2-2+3*i, "")
	}
	fmt.Fprintf(&d.tables, "[hull.freighter]\nbased-on = \"transport\"\nshort-range = true\nshields = 1\nspeed = %d\ndamage-points = %d\n", d.between(1, 3), d.between(10, 40))
	d.objective(0, "capture", "ships = [%q]\ndecisive = true", d.ship(1, "freighter", d.between(12, 18), d.between(5, rows-6), ""))
	d.rounds = d.between(16, 22)
	return true
}

func escort(d *draft) bool {
	const reach = 12 // of the fort
	columns, rows := d.between(42, 48), d.between(32, 38)
	d.board(columns, rows)
	d.scatter(d.IntN(4), 8, columns-8)
	row, fortColumn, fortRow := rows/2+d.between(-3, 3), columns/2+d.between(-1, 2), rows/2+d.between(-2, 2)
	ward := d.ship(0, d.oneOf("transport", "transport", "scout", "corvette"), 4, row, "squadrons = {}")
	for i := range d.between(1, 2) {
		d.ship(0, d.gunship(), 5, row-2+4*i, "squadrons = {}")
	}
	d.tables.WriteString("[hull.fort]\nbased-on = \"station\"\nclass = 8\nbays = []\nsquadrons = {}\n" +
		`batteries = ["all-round", "all-round", "all-round", "all-round", "all-round", "all-round", "all-round", "all-round"]` + "\n")
	d.ship(1, "fort", fortColumn, fortRow, `crew = "elite"`)
	exit := d.area(columns-2, rows/2-5, 2, 10)
	d.objective(0, "escape", "ships = [%q]\narea = %s\ndecisive = true", ward, corners(exit))
	d.objective(1, "destroy", "ships = [%q]\ndecisive = true", ward)
	return d.allow(exit, func(h hex.Hex) bool { return h.Distance(d.at(fortColumn, fortRow)) <= reach }, 1, 6)
}

func ambush(d *draft) bool {
	columns, rows := d.between(36, 42), d.between(18, 24)
	d.board(columns, rows)
	d.ship(0, "scout", 2, rows/2, "")
	for i := range d.between(1, 3) {
		d.ship(0, d.gunship(), 6, rows/2-3+3*i, "hidden = true\nsquadrons = {}")
	}
	d.decoys = fmt.Sprintf("%v, %v", d.at(7, rows/2-5), d.at(7, rows/2+5))
	for i := range 2 {
		d.ship(1, d.oneOf("transport", "frigate"), columns-6, rows/2-2+4*i, "")
	}
	d.rounds = d.between(12, 18)
	return true
}

// torpedoes puts a friend that cannot move beyond an enemy, from a ship with tubes.
func torpedoes(d *draft) bool {
	columns, rows := d.between(28, 36), d.between(15, 21)
	d.board(columns, rows)
	row, target := d.between(5, rows-6), d.between(12, 16)
	for i := range d.between(1, 2) {
		d.ship(0, d.oneOf("corvette", "destroyer", "cruiser", "battleship"), 3, row+2*i, "")
	}
	d.ship(0, "buoy", target+d.between(2, 9), row+d.between(-1, 1), "")
	d.ship(1, "hulk", target, row, "")
	d.marker()
	d.tables.WriteString("[hull.hulk]\nbased-on = \"station\"\ncivilian = true\nbatteries = []\nbays = []\nsquadrons = {}\nturrets = 0\n")
	d.rounds = d.between(8, 14)
	return true
}
