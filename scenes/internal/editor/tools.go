package editor

import (
	"fmt"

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
)

var hints = [...]string{
	selecting:     "Drag a ship to move it, or its arrow to turn it. Drag space to pan.",
	painting:      "Drag to paint. Shift and a drag pans.",
	placingShips:  "Click to place a ship, or drag from its hex the way that it faces.",
	placingDecoys: "Click to place a decoy.",
	marking:       "Drag from one corner of the area to the other.",
}

type tools struct {
	current tool
	terrain rules.Terrain
	brush   int // its radius
	side    rules.SideID
	hull    string
	area    draft.Path // that is being marked
}

func newTools() tools { return tools{terrain: rules.Asteroids, hull: "frigate"} }

func (e *Editor) use(t tool) { e.tools.current, e.canvas.gesture, e.inPanels = t, nil, false }

func (e *Editor) markArea(key draft.Path) {
	e.use(marking)
	e.tools.area, e.refocus = key, nil
}

func (e *Editor) toolbar(f *ui.Frame, r ui.Rect) {
	top, options := r.CutTop(32), r.CutBottom(30)
	noSides := unless(len(e.setup().Sides) > 0, "Add a side first.")
	for t, b := range [...]ui.Button{
		selecting:     {Label: "Select", Key: ui.Press(ebiten.KeyV)},
		painting:      {Label: "Terrain", Key: ui.Press(ebiten.KeyT)},
		placingShips:  {Label: "Ships", Key: ui.Press(ebiten.KeyS), Why: noSides},
		placingDecoys: {Label: "Decoys", Key: ui.Press(ebiten.KeyD), Why: noSides},
	} {
		b.On = e.tools.current == tool(t)
		actions(f, &top, action{b, func() { e.use(tool(t)) }})
	}
	camera := &e.canvas.camera
	trailingActions(f, &top, action{ui.Button{Label: "Zoom out", Tip: ui.Card{Note: "Or the wheel, or −. Home shows the whole board."}}, func() { camera.Zoom(-1, camera.Bounds.Centre()) }},
		action{ui.Button{Label: "Zoom in", Tip: ui.Card{Note: "Or the wheel, or +."}}, func() { camera.Zoom(1, camera.Bounds.Centre()) }})
	switch e.tools.current {
	case painting:
		e.brushes(f, options)
	case placingShips, placingDecoys:
		e.shipyard(f, options)
	default:
		e.handling(f, options)
	}
}

func (e *Editor) brushes(f *ui.Frame, r ui.Rect) {
	const sizes = 3
	t := &e.tools
	for terrain := rules.Open; terrain <= rules.Mine; terrain++ {
		b := ui.Button{Label: words.Label(terrain), Key: ui.Press(ebiten.KeyDigit1 + ebiten.Key(terrain)), On: terrain == t.terrain}
		actions(f, &r, action{b, func() { t.terrain = terrain }})
	}
	trailingActions(f, &r, action{ui.Button{Label: fmt.Sprintf("Brush %d", 2*t.brush+1), Key: ui.Press(ebiten.KeyB)}, func() { t.brush = (t.brush + 1) % sizes }})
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
		f.Pair(cell.Inset(8, 0), e.setup().Sides[i].Name, fmt.Sprint(i+1), formFont, ui.SideColour(side), ui.Dim)
	}
}

// handling offers what can be done to the selected ship.
func (e *Editor) handling(f *ui.Frame, r ui.Rect) {
	ship := e.plan.piece(e.selected)
	why := unless(ship != nil && ship.spec != nil, "This is for when a ship is selected.")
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
