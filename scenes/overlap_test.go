package scenes

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/battle"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

const (
	instant   = 1_000_000 // a speed at which each event takes one tick
	mostSeeds = 30        // that a test tries, for a battle in which something happens
)

func (d *driver) battle() *battle.Screen { return d.table().Surface.(*battle.Screen) }

// captainsGame has the captain answer for a person in each seat. It calls ticked after each tick in
// which nobody is asked anything, and asked at each prompt.
func (d *driver) captainsGame(s *maps.Scenario, seed uint64, ticked, asked func()) {
	d.t.Helper()
	captain, err := ai.New(ai.Default)
	if err != nil {
		d.t.Fatal(err)
	}
	m := game.New(s, slices.Repeat([]string{game.Human}, len(s.Setup.Sides)), seed)
	d.Play(m, shell.Outing{Keep: func() error { return nil }})
	d.waitFor("the end", func() bool {
		switch {
		case d.offers("Show me") || d.offers("Carry on"):
			d.press(ui.KeyEnter)
		case d.offers("Look at the battle"):
			d.click(d.table().Scenario.Speeches[m.Next().Amount].Choices[0])
		case d.table().Deciding():
			if d.wait(1); !d.offers("Show me") {
				asked()
				d.table().Do(captain.Choose(d.t.Context(), m.View(m.Next().Side), m.Whim()))
				d.frame.Animate()
			}
		default:
			ticked()
		}
		return d.table().Finished()
	})
}

func TestNothingOverlapsAtAnyPromptOfAnyBattle(t *testing.T) {
	for _, s := range maps.BuiltIn() {
		if s.Setup.Duel != nil { // it has no board
			continue
		}
		t.Run(s.ID, func(t *testing.T) {
			d, prompts := drive(t, windowSizes[0]), 0
			fanned := map[string]bool{}
			d.settings.Speed = instant
			d.captainsGame(s.InMode(rules.ModePercentile), 1, func() {}, func() {
				d.wantNoOverlap()
				d.wantEveryUnitPlain()
				if spots := d.spotsWorthPointingAt(); len(spots) > 0 {
					d.point(spots[prompts%len(spots)])
					d.wantNoOverlap()
				}
				if crowd, at := d.fullestHex(); len(crowd) > 1 && !fanned[kindsOf(crowd)] {
					fanned[kindsOf(crowd)] = true
					d.wantFanned(crowd, at)
				}
				d.cursor = ui.Point{}
				prompts++
			})
			if prompts == 0 {
				t.Error("nobody was asked anything")
			}
		})
	}
}

func TestLabelsDoNotOverlapWhileEventsPlayOut(t *testing.T) {
	d, headlines := drive(t, windowSizes[0]), 0
	d.settings.Speed = 400
	d.captainsGame(builtIn(t, "battering-rams"), 1, func() {
		if d.wantNoOverlap(); slices.ContainsFunc(d.battle().Layout().Boxes, func(b board.Box) bool { return strings.Contains(b.Key, " destroyed") }) {
			headlines++
		}
	}, d.wantNoOverlap)
	if headlines == 0 {
		t.Error("no kill had its headline")
	}
}

func builtIn(t testing.TB, id string) *maps.Scenario {
	s, err := maps.Load(id)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func (d *driver) hexWidth() float64 {
	return d.battle().Where(hex.At(1, 0)).Sub(d.battle().Where(hex.At(0, 0))).Len()
}

// spotsWorthPointingAt are those of the ships, and of the hexes that the selected unit can move to.
func (d *driver) spotsWorthPointingAt() (spots []ui.Point) {
	screen, v := d.battle(), d.table().View
	for ship := range v.Fleet() {
		spots = append(spots, screen.Where(ship.At))
	}
	if v.Next().Question == rules.AskMove {
		for _, r := range v.Routes(nil, screen.Selected()) {
			spots = append(spots, screen.Where(r.To))
		}
	}
	return slices.DeleteFunc(spots, func(at ui.Point) bool { return !screen.Space().Contains(at) })
}

func (d *driver) failHere(format string, args ...any) {
	d.t.Helper()
	v := d.table().Shown
	d.t.Fatalf("round %d, %v, pointing at %v, hexes %.0f wide: %s", v.Round, v.Phase, d.cursor, d.hexWidth(), fmt.Sprintf(format, args...))
}

// wantNoOverlap checks that every text drawn over the board is on a label or card, and that none of
// those covers a unit or another.
func (d *driver) wantNoOverlap() {
	d.t.Helper()
	layout, space := d.battle().Layout(), d.battle().Space()
	var inked []ui.Rect
	for text, r := range d.frame.Inked() {
		if r = r.Intersect(space); r.Area() == 0 || text == "?" { // that is a contact's picture
			continue
		}
		if !slices.ContainsFunc(layout.Boxes, func(b board.Box) bool { return b.Inset(-1, -1).Holds(r) }) {
			d.failHere("%q is on no label or card", text)
		}
		if slices.ContainsFunc(inked, func(other ui.Rect) bool { return other.Intersect(r).Area() > 0 }) {
			d.failHere("%q is written over other text", text)
		}
		inked = append(inked, r)
	}
	for i, box := range layout.Boxes {
		for _, other := range layout.Boxes[:i] {
			if box.Intersect(other.Rect).Area() > 0 {
				d.failHere("%q covers %q", box.Key, other.Key)
			}
		}
		for _, body := range layout.Bodies {
			if r := box.Intersect(space); r.Area() > 0 && distance(r, body.At) < max(body.Length, body.Beam)/2 {
				d.failHere("%q covers %v", box.Key, body.Units)
			}
		}
	}
}

func distance(r ui.Rect, p ui.Point) float64 {
	return math.Hypot(max(r.X-p.X, p.X-r.Right(), 0), max(r.Y-p.Y, p.Y-r.Bottom(), 0))
}

// unitsByHex returns everything that is on the board.
func unitsByHex(s *rules.State) map[hex.Hex][]rules.Unit {
	units := map[hex.Hex][]rules.Unit{}
	for kind, n := range map[rules.UnitKind]int{
		rules.KindShip: len(s.Ships), rules.KindContact: len(s.Contacts), rules.KindWing: len(s.Wings), rules.KindSalvo: len(s.Salvos),
	} {
		for i := range int32(n) {
			u := rules.Unit{Kind: kind, Index: i}
			if _, onBoard := s.Piece(u); onBoard {
				at := board.Standing(s, u).At
				units[at] = append(units[at], u)
			}
		}
	}
	return units
}

// wantEveryUnitPlain checks that each unit in view has a picture in its hex, which no other's covers
// and no enemy shares, and that each ship there has its damage bar.
func (d *driver) wantEveryUnitPlain() {
	d.t.Helper()
	screen, state := d.battle(), &d.table().View.State
	bodies, width := screen.Layout().Bodies, d.hexWidth()
	for h, units := range unitsByHex(state) {
		if !screen.Space().Inset(width/2, width/2).Contains(screen.Where(h)) {
			continue
		}
		for _, u := range units {
			i := slices.IndexFunc(bodies, func(b board.Body) bool { return slices.Contains(b.Units, u) })
			if i < 0 || bodies[i].At.Sub(screen.Where(h)).Len() > width/2 {
				d.failHere("%v is not drawn in its hex", u)
			}
			if board.Standing(state, u).Side != board.Standing(state, bodies[i].Units[0]).Side {
				d.failHere("%v is drawn as another side's", u)
			}
			for j, other := range bodies {
				if j != i && other.Units != nil && touching(bodies[i], other) {
					d.failHere("%v and %v are drawn over each other", u, other.Units)
				}
			}
			if u.Kind == rules.KindShip && !slices.ContainsFunc(screen.Layout().Boxes, func(b board.Box) bool {
				return b.Key == fmt.Sprint("plate ", u.Index) || b.Key == fmt.Sprint("bar ", u.Index)
			}) {
				d.failHere("%v has no label", u)
			}
		}
	}
}

func touching(a, b board.Body) bool {
	if a.At.Sub(b.At).Len() > a.Length+b.Length {
		return false
	}
	spine := func(b board.Body, i int) ui.Point {
		return b.At.Add(ui.Polar(b.Angle, max(b.Length-b.Beam, 0)*(float64(i)/8-0.5)))
	}
	for i := range 9 * 9 {
		if spine(a, i/9).Sub(spine(b, i%9)).Len() < (a.Beam+b.Beam)/2-0.5 {
			return true
		}
	}
	return false
}

// fullestHex returns the most units that share a hex in view, and where that is.
func (d *driver) fullestHex() (crowd []rules.Unit, at ui.Point) {
	screen := d.battle()
	for h, units := range unitsByHex(&d.table().View.State) {
		p := screen.Where(h)
		if screen.Space().Contains(p) && (len(units) > len(crowd) || len(units) == len(crowd) && p.Len() < at.Len()) {
			crowd, at = units, p
		}
	}
	return crowd, at
}

// kindsOf is the same for crowds that fan out alike.
func kindsOf(crowd []rules.Unit) string {
	counts := map[rules.UnitKind]int{}
	for _, u := range crowd {
		counts[u.Kind]++
	}
	return fmt.Sprint(counts)
}

// wantFanned rests on a crowded hex, and wants a leaf for each wing and salvo in it, which can be pointed at.
func (d *driver) wantFanned(crowd []rules.Unit, at ui.Point) {
	d.t.Helper()
	const moment = 14 // ticks
	screen := d.battle()
	d.point(ui.Point{})
	d.point(at)
	d.wait(moment)
	d.wantNoOverlap()
	for _, u := range slices.DeleteFunc(slices.Clone(crowd), func(u rules.Unit) bool { return u.Kind < rules.KindWing }) {
		i := slices.IndexFunc(screen.Layout().Boxes, func(b board.Box) bool { return b.Key == fmt.Sprint("leaf ", u) })
		if i < 0 {
			d.failHere("%v is not fanned out", u)
		}
		d.point(screen.Layout().Boxes[i].Centre())
		if name := words.Name(&d.table().View.State, u); !d.headsTheSheet(name) {
			d.failHere("the leaf of %s does not show its sheet", name)
		}
	}
}

func (d *driver) headsTheSheet(name string) bool {
	for text, r := range d.frame.Inked() {
		if space := d.battle().Space(); r.X > space.Right() && r.Y < space.Y && r.H > ui.Large.Size && strings.HasPrefix(name, strings.TrimSuffix(text, "…")) {
			return true
		}
	}
	return false
}
