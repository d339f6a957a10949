package chase

import (
	"math"
	"slices"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/story"
	"voidwake/scenes/internal/ui"
)

// reserve keeps whatever is placed later in this frame off a rectangle.
func (g *stage) reserve(r ui.Rect) {
	if r.Intersect(g.track()).Area() > 0 {
		g.busy = append(g.busy, r)
	}
}

func (g *stage) free(r ui.Rect) bool {
	return g.track().Holds(r) && !slices.ContainsFunc(g.busy, func(taken ui.Rect) bool { return taken.Intersect(r.Inset(-2, -2)).Area() > 0 })
}

// place leaves r where it is if that is still free, and otherwise moves it to the nearest room within
// reach of a point. It reserves the room, or reports that there is none.
func (g *stage) place(r *ui.Rect, near ui.Point, reach float64) bool {
	const steps = 20
	if !g.free(*r) {
		bounds, least := g.track().Inset(4, 2).Intersect(ui.Around(near, r.W+2*reach, r.H+2*reach)), math.Inf(1)
		if bounds.W < r.W || bounds.H < r.H {
			return false
		}
		for i := range (2*steps + 1) * (steps + 1) {
			at := *r
			at.X = math.Floor(bounds.X + (bounds.W-r.W)*float64(i%(2*steps+1))/(2*steps))
			at.Y = math.Floor(bounds.Y + (bounds.H-r.H)*float64(i/(2*steps+1))/steps)
			if distance := at.Centre().Sub(near).Len(); distance < least && g.free(at) {
				*r, least = at, distance
			}
		}
		if math.IsInf(least, 1) {
			return false
		}
	}
	g.reserve(*r)
	return true
}

// overlay draws all that floats over the lanes, none of it over a craft, a label or another. A card
// with no room there goes over the log, and a headline over the deck.
func (s *Screen) overlay(f *ui.Frame, note ui.Card, deck, panel ui.Rect) {
	g, near := &s.stage, s.stage.focus
	room := func(r *ui.Rect, near ui.Point) ui.Rect {
		if g.place(r, near, g.bounds.W) {
			return *r
		}
		aside := panel.CutBottom(r.H + 6)
		return ui.Rect{X: aside.Centre().X - r.W/2, Y: aside.Y, W: r.W, H: r.H}
	}
	s.paintHeadline(f, deck)
	if card, showing := s.Outcome(f); showing && s.duel() && !s.overtaken(card.Episode) {
		if s.carded != card.Episode {
			s.carded, s.cardAt = card.Episode, ui.Rect{}
		}
		s.cardAt.W, s.cardAt.H = card.W, card.H
		card.Draw(room(&s.cardAt, s.between(card.Episode.Actor, card.Episode.Target)))
	}
	s.effects.paintTags(f, g, s.Speed())
	if tip, beside, ok := f.TakeTip(); ok {
		note, near = tip, beside.Centre()
	}
	if !note.Empty() {
		w, h := f.CardSize(note)
		f.Card(room(&ui.Rect{W: w, H: h}, near), note)
	}
}

// overtaken reports whether another attack has begun since an episode.
func (s *Screen) overtaken(e *story.Episode) bool {
	told := s.Story().Episodes
	return slices.ContainsFunc(told[slices.Index(told, e)+1:], func(later *story.Episode) bool { return later.Kind.Harmful() })
}

// between returns the middle of those of some units that have a spot.
func (s *Screen) between(units ...rules.Unit) ui.Point {
	middle, n := s.stage.track().Centre(), 0.0
	for _, u := range units {
		if p, ok := s.spotOf(u); ok {
			n++
			middle = middle.Toward(p.at, 1/n)
		}
	}
	return middle
}

// spotOf returns where a craft is drawn, or was when it went out. The spot of the ship has no craft.
func (s *Screen) spotOf(u rules.Unit) (spot, bool) {
	if u.Kind == rules.KindShip {
		return spot{pose: pose{at: s.stage.hull().Centre()}, size: 110}, u == s.now.Chase.Ship
	}
	if p, ok := s.stage.find(u); ok {
		return p, true
	}
	p, ok := s.effects.wrecks[u]
	return p, ok
}

// A tag is a few words by a craft.
type tag struct {
	text   string
	colour ui.Colour
	near   ui.Point
	at     ui.Rect
	age    float64
}

func (fx *effects) tag(p spot, text string, c ui.Colour) {
	fx.tags = append(fx.tags, tag{text: text, colour: c, near: p.at.Sub(ui.Point{Y: 0.3 * p.size})})
}

func (fx *effects) paintTags(f *ui.Frame, g *stage, speed float64) {
	const life, reach = 1.3, 110
	for i := range fx.tags {
		t := &fx.tags[i]
		t.at.W, t.at.H = f.Width(t.text, ui.Strong)+14, 20
		if opacity := min(4*(1-t.age/life), 1); g.place(&t.at, t.near, reach) {
			f.Box(t.at, 5, ui.Fade(ui.Space, 0.85*opacity), ui.Fade(t.colour, 0.6*opacity))
			f.Name(t.at, t.text, ui.Strong, ui.Fade(t.colour, opacity), ui.Centre)
		}
		t.age += ui.Tick * speed
		f.Animate()
	}
	fx.tags = slices.DeleteFunc(fx.tags, func(t tag) bool { return t.age >= life })
}

// A headline is news for everyone, across the lanes.
type headline struct {
	title, detail string
	at            ui.Rect
	left          float64 // seconds
}

// announce puts up a headline, and returns for how long.
func (fx *effects) announce(title, detail string) float64 {
	fx.news = headline{title: title, detail: detail, left: 1.7}
	return fx.news.left
}

// paintHeadline draws the latest headline while it lasts. A duel's verdict stays.
func (s *Screen) paintHeadline(f *ui.Frame, deck ui.Rect) {
	h, g := &s.effects.news, &s.stage
	switch {
	case s.Finished() && s.duel():
		h.title, h.detail, h.left = words.Verdict(&s.View.State), words.Conclusion(&s.View.State), 1
	case h.left <= 0:
		return
	default:
		h.left -= ui.Tick * s.Speed()
		f.Animate()
	}
	h.at.W, h.at.H = min(max(f.Width(h.title, ui.Heading), f.Width(h.detail, ui.Body))+48, g.bounds.W-32), 72
	r, opacity := ui.Around(deck.Centre(), h.at.W, h.at.H), min(max(4*h.left, 0), 1)
	if g.place(&h.at, g.track().Centre(), g.bounds.W) {
		r = h.at
	}
	f.Box(r, 8, ui.Fade(ui.Panel, opacity), ui.Fade(ui.Gold, opacity))
	r = r.Inset(12, 9)
	f.Name(r.CutTop(32), h.title, ui.Heading, ui.Fade(ui.Gold, opacity), ui.Centre)
	f.Name(r, h.detail, ui.Body, ui.Fade(ui.Ink, opacity), ui.Centre)
}
