package editor

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/maps/draft"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// A tool is what a press on the board does.
type tool uint8

const (
	selecting tool = iota
	painting
	placingShips
	placingDecoys
	marking // an area
	routing
)

var hints = [...]string{
	selecting:     "Drag a ship, its arrow, a waypoint or the chosen area to move it. Drag space to pan.",
	painting:      "Drag to paint. Shift and a drag pans.",
	placingShips:  "Click to place a ship, or drag from its hex the way that it faces.",
	placingDecoys: "Click to place a decoy.",
	routing:       "Click to add a waypoint. Drag one to move it, or click it to take it out.",
}

// A shape is how an area is drawn.
type shape uint8

const (
	block shape = iota
	disc
	painted
	erasing
)

var shapes = [...]struct{ label, hint string }{
	block:   {"Corners", "Drag from one corner of the area to the other."},
	disc:    {"Circle", "Drag from the centre of the area to its rim."},
	painted: {"Paint", "Drag to add hexes to the area."},
	erasing: {"Erase", "Drag to take hexes out of the area."},
}

type tools struct {
	current tool
	terrain rules.Terrain
	brush   int // its radius
	side    rules.SideID
	hull    string
	shape   shape
	target  draft.Path // the area or the route that is being drawn; nil for a new area
}

func newTools() tools { return tools{terrain: rules.Asteroids, hull: "frigate"} }

func (e *Editor) use(t tool) {
	e.tools.current, e.tools.target, e.canvas.gesture, e.inPanels = t, nil, nil, false
}

// aim takes up a tool to draw the value at a path.
func (e *Editor) aim(t tool, target draft.Path) {
	if e.setup().Board.Columns > 0 {
		e.use(t)
		e.tools.target, e.refocus = target, nil
	}
}

// markArea starts drawing an area, in the shape that it has.
func (e *Editor) markArea(target draft.Path) {
	switch z, t := e.plan.zone(target), &e.tools; {
	case z != nil && z.Radius > 0:
		t.shape = disc
	case z != nil && !z.Block():
		t.shape = painted
	case target != nil || t.shape == erasing:
		t.shape = block
	}
	e.aim(marking, target)
}

func (e *Editor) marks(p draft.Path) bool {
	return e.tools.current == marking && slices.Equal(e.tools.target, p)
}

func (e *Editor) toolbar(f *ui.Frame, r ui.Rect) {
	top, options := r.CutTop(32), r.CutBottom(30)
	noSides := ui.Unless(len(e.setup().Sides) > 0, "Add a side first.")
	for t, b := range [...]ui.Button{
		selecting:     {Label: "Select", Key: ui.Press(ebiten.KeyV)},
		painting:      {Label: "Terrain", Key: ui.Press(ebiten.KeyT)},
		placingShips:  {Label: "Ships", Key: ui.Press(ebiten.KeyS), Why: noSides},
		placingDecoys: {Label: "Decoys", Key: ui.Press(ebiten.KeyD), Why: noSides},
		marking:       {Label: "Areas", Key: ui.Press(ebiten.KeyA)},
	} {
		b.On = e.tools.current == tool(t)
		actions(f, &top, action{b, func() {
			if e.use(tool(t)); tool(t) == marking {
				e.markArea(nil)
			}
		}})
	}
	camera := &e.canvas.camera
	trailingActions(f, &top, action{ui.Button{Label: "Zoom out", Tip: ui.Card{Note: "Or the wheel, or −. Home shows the whole board."}}, func() { camera.Zoom(-1, camera.Bounds.Centre()) }},
		action{ui.Button{Label: "Zoom in", Tip: ui.Card{Note: "Or the wheel, or +."}}, func() { camera.Zoom(1, camera.Bounds.Centre()) }})
	switch e.tools.current {
	case painting:
		e.brushes(f, options)
	case placingShips, placingDecoys:
		e.shipyard(f, options)
	case marking:
		e.shapeChoice(f, options)
	case routing:
		actions(f, &options, action{ui.Button{Label: "Finish the route", Primary: true}, func() { e.use(selecting) }},
			action{ui.Button{Label: "Clear it", Why: ui.Unless(e.get(e.tools.target) != nil, "It has no waypoints yet.")}, e.deleter(e.tools.target)})
	default:
		e.handling(f, options)
	}
}

func (e *Editor) brushes(f *ui.Frame, r ui.Rect) {
	t := &e.tools
	for terrain := rules.Open; terrain <= rules.Mine; terrain++ {
		b := ui.Button{Label: words.Label(terrain), Key: ui.Press(ebiten.KeyDigit1 + ebiten.Key(terrain)), On: terrain == t.terrain}
		actions(f, &r, action{b, func() { t.terrain = terrain }})
	}
	e.brushSize(f, r)
}

func (e *Editor) brushSize(f *ui.Frame, r ui.Rect) {
	const sizes = 3
	t := &e.tools
	trailingActions(f, &r, action{ui.Button{Label: fmt.Sprintf("Brush %d", 2*t.brush+1), Key: ui.Press(ebiten.KeyB)}, func() { t.brush = (t.brush + 1) % sizes }})
}

func (e *Editor) shapeChoice(f *ui.Frame, r ui.Rect) {
	t := &e.tools
	for s := block; s <= erasing; s++ {
		b := ui.Button{Label: shapes[s].label, Key: ui.Press(ebiten.KeyDigit1 + ebiten.Key(s)), On: s == t.shape}
		switch k := e.work.Draft.Key(t.target); {
		case s != block && k != nil && isPlace(k) && !k.OrID:
			b.Why = "This takes only corners."
		case s == erasing && e.plan.zone(t.target) == nil:
			b.Why = "There is nothing to erase yet."
		}
		actions(f, &r, action{b, func() { t.shape = s }})
	}
	if t.shape >= painted {
		actions(f, &r, action{ui.Button{Label: "Finish the area", Primary: true}, func() { e.use(selecting) }})
		e.brushSize(f, r)
	}
}

// shipyard chooses the side, and the hull, of what is placed.
func (e *Editor) shipyard(f *ui.Frame, r ui.Rect) {
	t := &e.tools
	if t.current == placingShips {
		key := ui.Press(ebiten.KeyH)
		if dropdown(f, r.CutRight(190), "Hull to place", words.Keyword(t.hull), ui.Ink) || f.Key(key) {
			e.openPicker(f, picker{
				title: "Hull to place", names: "hull", options: e.work.Draft.Choices(&draft.Key{Names: "hull"}),
				chosen: func(id string) bool { return draft.Same(id, t.hull) }, pick: func(id string) { t.hull = id },
			})
		}
		label := "Hull (" + key.String() + ")"
		f.Aligned(r.CutRight(f.Width(label, ui.Small)+12).Inset(6, 0), label, ui.Small, ui.Dim, ui.Right)
	}
	for i, cell := range r.CutLeft(min(r.W, 170*float64(len(e.setup().Sides)))).Columns(len(e.setup().Sides), 6) {
		side := rules.SideID(i)
		used, lit := f.Control(cell, "For "+e.setup().Sides[i].Name, true)
		if key := ui.Press(ebiten.KeyDigit1 + ebiten.Key(i)); used || f.Key(key) {
			t.side = side
		}
		if f.Box(cell, 6, ui.Key, edgeOf(lit)); side == t.side {
			f.Box(cell, 6, ui.Lit, ui.SideColour(side))
		}
		f.Pair(cell.Inset(8, 0), e.setup().Sides[i].Name, fmt.Sprint(i+1), ui.Compact, ui.SideColour(side), ui.Dim)
	}
}

// handling offers what can be done to the selected ship.
func (e *Editor) handling(f *ui.Frame, r ui.Rect) {
	ship := e.plan.piece(e.selected)
	why := ui.Unless(ship != nil && ship.spec != nil, "This is for when a ship is selected.")
	turn := func(by int) func() {
		return func() {
			e.change(func(d draft.Draft) { d.Type(ship.path.To("facing"), ship.spec.Facing.Turn(by).String()) })
		}
	}
	actions(f, &r,
		action{ui.Button{Label: "Turn left", Key: ui.Press(ebiten.KeyQ), Why: why}, turn(1)},
		action{ui.Button{Label: "Turn right", Key: ui.Press(ebiten.KeyE), Why: why}, turn(-1)},
		action{ui.Button{Label: "Duplicate", Key: ui.Ctrl(ebiten.KeyD), Why: why}, func() {
			e.changeAndChoose(func(d draft.Draft) draft.Path { return d.Duplicate(ship.path, e.freeHexNear(ship.at)) })
		}},
		action{ui.Button{Label: "Give it a hull of its own", Why: why, Tip: ui.Card{Note: "Makes a hull of yours from the one that it has, to change its figures."}}, func() {
			e.changeAndChoose(func(d draft.Draft) draft.Path { return d.Customise(ship.path) })
		}},
	)
}
