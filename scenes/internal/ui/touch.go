package ui

import (
	"math"
	"slices"
	"strings"
)

// ZoomStep is how much one notch of the wheel magnifies.
const ZoomStep = 1.2

// A gesture is what the fingers on the screen have turned out to be doing.
type gesture uint8

const (
	lifted    gesture = iota
	resting           // one finger points, and clicks if it lifts soon
	sliding           // it points at the controls that it passes over
	dragging          // it is the mouse, with its button down
	scrolling         // it is the wheel
	pairing           // two fingers are a right click if they lift soon
	pinching          // they are the wheel, and a drag with Shift
	spent             // the rest of the fingers have yet to lift
)

// touch turns fingers into the mouse, so that every screen takes them.
type touch struct {
	gesture    gesture
	ticks      int
	origin, at Point
	last       Point   // where one finger was, which the pointer may not have got to
	spread     float64 // between two fingers

	used  bool // since the mouse last moved
	mouse Point
	taps  int

	scrolls  []Rect // that have more to show, in the last description
	controls Twice[Rect]
}

// translate runs before each description, on the controls of the one before.
func (t *touch) translate(in *Input, controls []Control) {
	t.used, t.mouse = len(in.Fingers) > 0 || t.gesture != lifted || t.used && in.Cursor == t.mouse && !in.Pressed, in.Cursor
	if !t.used {
		return
	}
	t.ticks++
	switch n, two := len(in.Fingers), t.gesture == pairing || t.gesture == pinching; {
	case n == 0 || n == 1 && two:
		if t.lift(in); n == 1 {
			t.gesture = spent
		}
	case t.gesture == spent:
	case n == 1:
		t.follow(in, controls)
	case t.gesture == dragging: // let go first
		t.gesture = sliding
	default:
		t.pinch(in, controls)
	}
	in.Cursor = t.at
}

const (
	slop       = 10 // how far a finger may stray and still be resting
	longestTap = 30 // in ticks. A finger that rests longer only reads what is under it.
)

func (t *touch) lift(in *Input) {
	switch soon := t.ticks <= longestTap; {
	case t.gesture == resting && soon:
		in.Pressed, in.Released = true, true
		t.taps++
	case t.gesture == pairing && soon:
		in.RightPressed = true
	case t.gesture == dragging:
		t.at, in.Released = t.last, true
	}
	t.gesture = lifted
}

func (t *touch) follow(in *Input, controls []Control) {
	finger := in.Fingers[0]
	switch t.last = finger; {
	case t.gesture == lifted:
		t.gesture, t.ticks, t.origin, t.at = resting, 0, finger, finger
	case t.gesture == scrolling:
		in.Wheel, t.origin = (finger.Y-t.origin.Y)/wheelStep, finger
	case t.gesture != resting:
		t.at, in.Held = finger, t.gesture == dragging
	case finger.Sub(t.origin).Len() <= slop:
	case slices.ContainsFunc(t.scrolls, func(r Rect) bool { return r.Contains(t.origin) }):
		t.gesture = scrolling
		t.follow(in, controls)
	case anyAt(controls, t.origin):
		t.gesture = sliding
	default:
		t.gesture, in.Pressed, in.Held = dragging, true, true
	}
}

func (t *touch) pinch(in *Input, controls []Control) {
	a, b := in.Fingers[0], in.Fingers[1]
	middle, spread := a.Toward(b, 0.5), max(a.Sub(b).Len(), 1)
	switch t.gesture {
	case pinching:
		in.Wheel = math.Log(spread/t.spread) / math.Log(ZoomStep)
		t.at, t.spread, in.Held, in.Shift = middle, spread, true, true
	case pairing:
		if max(middle.Sub(t.origin).Len(), math.Abs(spread-t.spread)) > slop {
			t.gesture, t.at = pinching, t.origin
			in.Pressed, in.Held, in.Shift = !anyAt(controls, t.origin), true, true
		}
	default:
		t.gesture, t.ticks, t.origin, t.spread = pairing, 0, middle, spread
	}
}

func anyAt(controls []Control, p Point) bool {
	return slices.ContainsFunc(controls, func(c Control) bool { return c.Bounds.Contains(p) })
}

// ByTouch reports whether the pointer is a finger.
func (f *Frame) ByTouch() bool { return f.touch.used }

// Twice has a finger see what a click would do before it does it, as the mouse does by pointing.
type Twice[Target comparable] struct {
	target Target
	next   int // the tap that would confirm it
}

// Meant reports whether a click on a target is to act. The mouse's always is, and a tap is if the one
// before was on the same target.
func (t *Twice[Target]) Meant(f *Frame, target Target) bool {
	if !f.ByTouch() || t.target == target && t.next == f.touch.taps {
		return true
	}
	t.target, t.next = target, f.touch.taps+1
	return false
}

// Meant is [Twice.Meant] for a control that has been clicked. Only one whose card has figures takes two taps.
func (f *Frame) Meant(r Rect, tip Card) bool {
	return tip.Figure == "" && len(tip.Rows) == 0 || !f.In.Released || f.touch.controls.Meant(f, r)
}

// prompt adds to the card of a control that waits for its second tap.
func (t *touch) prompt(r Rect, tip *Card) {
	if t.used && t.controls == (Twice[Rect]{r, t.taps + 1}) {
		tip.Note = strings.TrimSpace(tip.Note + "\nTap again to choose it.")
	}
}

var fingerWords = strings.NewReplacer(
	"Right-click it", "Tap it with two fingers", "Right-click", "Tap with two fingers", "Point at", "Tap", "point at", "tap",
	"click it", "tap it again", "Click", "Double-tap", "click", "double-tap")

// Instruction rewords an instruction for the mouse if the pointer is a finger, for targets that take [Twice].
func (f *Frame) Instruction(text string) string {
	if f.ByTouch() {
		return fingerWords.Replace(text)
	}
	return text
}
