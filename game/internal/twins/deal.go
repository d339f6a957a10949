// Package twins deals pairs of battles that differ only in the red side's secrets, and plays them in step to
// see whether anybody else can tell them apart. Tests run it against a referee and against a whole host.
package twins

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// Pair is two scenarios' texts, and how both are played.
type Pair struct {
	Seed    uint64
	Sources [2]string
	Sides   int
	Mode    string
	Slow    bool
}

// A secret ship or pilot has marker in its name, and a secret contact starts on secretRow.
const (
	marker    = "Secret"
	secretRow = 23
)

// Deal returns a seed's pair. One in four is a duel.
func Deal(seed uint64) Pair {
	p := Pair{Seed: seed, Mode: [...]string{"percentile", "pilot-bs", "chase"}[seed%3], Slow: seed%5 == 4, Sides: 2}
	if seed%4 == 1 {
		p.Sides = 3
	}
	for twin := range p.Sources {
		a := author{alike: rand.New(rand.NewPCG(seed, 0)), apart: rand.New(rand.NewPCG(seed, 1+uint64(twin)))}
		a.line("format = 1\nname = \"Twins\"\nrounds = 5\nflags = { plot = %d } # %d", a.apart.IntN(3), a.apart.Uint64())
		if seed%4 == 3 {
			a.duel()
		} else {
			a.battle(p.Sides)
		}
		p.Sources[twin] = a.String()
	}
	return p
}

// An author draws what both twins share from alike, and what is secret from apart.
type author struct {
	strings.Builder
	alike, apart *rand.Rand
	secrets      int
}

func (a *author) line(format string, args ...any) { fmt.Fprintf(a, format+"\n", args...) }

func pick(r *rand.Rand, choices ...string) string { return choices[r.IntN(len(choices))] }

func (a *author) secretName() string {
	a.secrets++
	return fmt.Sprint(marker, " ", a.secrets, " ", a.apart.IntN(100))
}

func (a *author) ship(name, hull string, column, row int, facing, more string) {
	a.line("[[side.ship]]\nname = %q\nhull = %q\nat = [%d, %d]\nfacing = %q\n%s", name, hull, column, row, facing, more)
}

func (a *author) battle(sides int) {
	a.line("[board]\nsize = [30, %d]\n[area.middle]\ncorners = [[7, 0], [20, 12]]", secretRow+1)
	if a.apart.IntN(2) == 0 {
		a.line("[area.unnamed]\ncorners = [[1, 1], [2, 2]]\n[character.spy]\nname = %q", a.secretName())
	}
	a.line("[craft.prototype]\nbased-on = \"fury\"\nname = %q\nspeed = %d", a.secretName(), 8+a.apart.IntN(4))
	a.line("[[side]]\nid = \"red\"\nbriefing = %q", a.secretName())
	a.redFleet()
	a.line("[[side]]\nid = \"blue\"\nbriefing = \"Hold the middle.\"")
	a.ship("Vigil", pick(a.alike, "frigate", "cruiser"), 6, 3, "e", `orders = { do = "attack", ships = ["red"], spare = ["pack"] }`)
	a.ship("Haven", "carrier", 5, 6, "e", "")
	if sides > 2 {
		a.line("[[side]]\nid = \"green\"")
		a.ship("Stranger", "frigate", 10, 10, "e", "")
	}
	a.script(`ships = ["pack"]`, `ships = ["pack", "Shade"]`, `ships = ["Shade"]`)
	a.line("[[objective]]\nside = \"blue\"\nkind = \"destroy\"\nships = [\"Shade\"]\ntext = \"Sink the Shade\"\npoints = 5")
	if a.apart.IntN(2) == 0 { // blue's move tells red something, and can be undone all the same
		a.line("[[event]]\nentered = \"middle\"\nside = \"blue\"\nto = \"red\"\nmessage = %q", a.secretName())
	}
	if a.apart.IntN(2) == 0 {
		a.line("[[event]]\nround = %d\norders = [{ for = [\"red\"], do = \"flee\" }]", 1+a.apart.IntN(3))
	}
}

// redFleet lists ships that both twins have, one of them hidden and one a reserve, among any number of secret ones.
func (a *author) redFleet() {
	var decoys []string
	var ships []func()
	for column := 20; column < 29; column += 3 {
		if a.apart.IntN(2) == 0 {
			decoys = append(decoys, fmt.Sprintf("[%d, %d]", column, secretRow))
		} else {
			ships = append(ships, func() { a.secretShip(column, secretRow, "w", "hidden = true") })
		}
	}
	for i := range a.apart.IntN(3) {
		ships = append(ships, func() {
			a.secretShip(21+i, secretRow-1, pick(a.apart, "e", "nw"), fmt.Sprint("arrives = ", 4+a.apart.IntN(2)))
		})
	}
	a.line("decoys = [%s]", strings.Join(decoys, ", "))
	hull, at := pick(a.alike, "frigate", "destroyer", "carrier"), 0
	for _, shared := range []func(){
		func() {
			a.ship("Gnasher", hull, 14, 3, "w", "group = \"pack\"\norders = "+pick(a.apart, `{ do = "flee" }`, `{ do = "guard", area = "middle" }`))
		},
		func() { a.ship("Shade", "carrier", 11, 5, "w", "hidden = true") },
		func() { a.ship("Latecomer", "carrier", 15, 8, "w", "arrives = 2") },
		func() { a.ship("Maw", "cruiser", 15, 5, "w", "") },
	} {
		at += a.apart.IntN(len(ships) - at + 1)
		ships, at = slices.Insert(ships, at, shared), at+1
	}
	for _, write := range ships {
		write()
	}
}

func (a *author) secretShip(column, row int, facing, more string) {
	hull := pick(a.apart, "corvette", "cruiser", "carrier")
	if hull == "carrier" {
		more += fmt.Sprintf("\nsquadrons = { %s = 2 }", pick(a.apart, "prototype", "fury", "starhawk-bomber"))
	}
	a.ship(a.secretName(), hull, column, row, facing, more+pick(a.apart, "", "\ngroup = \"pack\""))
}

func (a *author) duel() {
	a.line("[chase]\nrange = \"long\"\n[[side]]\nid = \"red\"")
	pilot := func(name, craft string, count int, more string) {
		a.line("[[side.pilot]]\nname = %q\ncraft = %q\ncount = %d\npilot = 13\ngunnery = 12\n%s", name, craft, count, more)
	}
	for i, shared := range []string{"Picket", "Relief"} {
		for range a.apart.IntN(3) {
			pilot(a.secretName(), pick(a.apart, "fury", "starhawk-bomber"), 1+a.apart.IntN(3), "arrives = 5")
		}
		pilot(shared, "typhoon", 2+a.alike.IntN(2), [...]string{"", "arrives = 2"}[i])
	}
	a.line("[[side]]\nid = \"blue\"")
	pilot("Lead", "starhawk-fighter", 3, "")
	a.script(`ships = ["Relief"]`)
}

// script writes objectives and events that both twins have, among any number of secret ones.
func (a *author) script(lists ...string) {
	for i, about := range append(lists, "", "count = 2", `ships = ["red"]`) {
		if a.apart.IntN(2) == 0 {
			a.line("[[objective]]\nid = \"sealed-%d\"\nside = \"red\"\nkind = \"destroy\"\ntext = %q\npoints = 9", i, a.secretName())
			a.line("[[event]]\nif = [{ flag = \"plot\", at-least = 900 }]\nopen = [\"sealed-%d\"]", i)
			a.line("[[event]]\nround = %d\ncancel = [\"sealed-%d\"]", 1+a.apart.IntN(5), i)
		}
		a.line("[[objective]]\nside = \"blue\"\nkind = \"destroy\"\n%s\npoints = 10", about)
	}
	a.line("[[objective]]\nside = \"red\"\nkind = \"protect\"\npoints = 10")
	a.line("[[objective]]\nid = \"later\"\nside = \"blue\"\nkind = \"protect\"\npoints = 10")
	for round := 1; round <= 3; round++ {
		if a.apart.IntN(2) == 0 {
			a.line("[[event]]\nround = %d\nto = \"red\"\nmessage = %q\nadd = { plot = %d }", round, a.secretName(), a.apart.IntN(5))
			for range a.apart.IntN(2) * (2 + a.apart.IntN(2)) {
				a.line("[[event.choice]]\ntext = %q\nadd = { plot = %d }", a.secretName(), a.apart.IntN(5))
			}
		}
	}
	a.line("[[event]]\nround = 2\nmessage = \"All ships, hear this.\"\nopen = [\"later\"]")
	a.line("[[event]]\nround = 4\nto = \"blue\"\nmessage = \"Stand or run?\"\n[[event.choice]]\ntext = \"Stand\"\n[[event.choice]]\ntext = \"Run\"")
}
