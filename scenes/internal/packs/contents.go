package packs

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/sheet"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

const gap = 8

// contents is a pack, with what can be played of it.
type contents struct {
	*maps.Pack
	stories  []story
	editable bool // it is a folder
	checking bool // only its manifest has been read so far
}

type story struct{ path, name, detail string }

func storiesOf(p *maps.Pack) (stories []story) {
	for _, path := range p.Campaigns {
		if plan, err := maps.LoadCampaign(path); err == nil {
			stories = append(stories, story{path, plan.Name, "A campaign of " + words.Count(len(plan.Missions), "mission")})
		}
	}
	for _, path := range p.Scenarios {
		if s, err := maps.Load(path); err == nil {
			stories = append(stories, story{path, s.Name, words.Summary(&s.Setup)})
		}
	}
	return stories
}

func (s *Screen) describe(f *ui.Frame, r ui.Rect, c *contents) {
	var facts []string
	if c.checking {
		facts = append(facts, "Checking its files…")
	}
	if c.Version != "" {
		facts = append(facts, fmt.Sprintf("Version %.20s", c.Version))
	}
	if c.BuiltIn {
		facts = append(facts, "Comes with the game")
	}
	title, origin := r.CutTop(34), strings.Join(facts, " · ")
	f.Text(title.CutRight(f.Width(origin, ui.Small)), origin, ui.Small, ui.Dim)
	f.Name(title, titleOf(c.Pack), ui.Heading, ui.Ink, ui.Left)
	f.Scroll(r, &s.pageScroll, func(rest *ui.Rect) {
		p := page{f, rest, r}
		if c.editable {
			f.Paragraph(rest, "It is read again each time that you save a file in "+shell.Where(c.Path), ui.Small, ui.Accent)
			rest.CutTop(4)
		}
		if c.Problems.Failed() {
			f.Paragraph(rest, "It has mistakes, which do no harm to your other packs.", ui.Body, ui.Dim)
			choose.Problems(f, rest, c.Problems, filepath.Base(c.Path))
		}
		f.Paragraph(rest, c.Description, ui.Body, ui.Ink)
		if len(c.Requires) > 0 {
			f.Paragraph(rest, "It needs "+strings.Join(c.Requires, ", ")+".", ui.Small, ui.Dim)
		}
		for i := range c.Factions {
			p.faction(&c.Factions[i])
		}
		p.grid("Play", len(c.stories), 3, 54, func(i int, r ui.Rect) {
			if shell.Item(f, &r, c.stories[i].name, c.stories[i].detail, false) {
				s.ways.Open(c.stories[i].path)
			}
		})
		p.grid("Hulls", len(c.Hulls), 4, 128, func(i int, r ui.Rect) { p.hull(r, &c.Hulls[i].Ship) })
		p.grid("Craft", len(c.Craft), 3, 62, func(i int, r ui.Rect) { p.craft(r, &c.Craft[i], c.Factions) })
		p.grid("Weapons", len(c.Weapons), 2, 62, func(i int, r ui.Rect) { p.weapon(r, &c.Weapons[i]) })
		if !c.Problems.Failed() {
			choose.Problems(f, rest, c.Problems, filepath.Base(c.Path))
		}
	})
}

// A page is laid out down a scroll, of which a part is in view.
type page struct {
	f    *ui.Frame
	r    *ui.Rect
	view ui.Rect
}

func (p page) grid(title string, n, abreast int, height float64, draw func(i int, cell ui.Rect)) {
	if n > 0 {
		p.f.Section(p.r, title)
	}
	for first := 0; first < n; first += abreast {
		for i, cell := range p.r.CutTop(height).Columns(abreast, gap)[:min(abreast, n-first)] {
			draw(first+i, cell)
		}
		p.r.CutTop(gap)
	}
}

// faction draws a faction's largest ships under way, beside its name.
func (p page) faction(faction *maps.Faction) {
	const height, mostShips = 150, 4
	p.r.CutTop(12)
	f, banner := p.f, p.r.CutTop(height)
	if banner.Intersect(p.view).Area() == 0 {
		return
	}
	f.Fill(banner, 8, ui.Space)
	art.Sky(f, banner.Inset(3, 3))
	f.Clip(banner.Inset(1, 1), func() {
		f.Image(art.CloudImage(1), ui.Around(ui.Point{X: banner.Right() - 260, Y: banner.Centre().Y}, 700, 420), 0, ui.White)
		berths := [mostShips]ui.Rect{{X: -205, Y: 12, W: 185, H: 126}, {X: -345, Y: 8, W: 115, H: 62}, {X: -365, Y: 80, W: 115, H: 62}, {X: -470, Y: 42, W: 90, H: 56}}
		for i, ship := range largest(faction.Warships, mostShips) {
			look, at := art.HullLook(&ship.Hull, faction.ID, 0), berths[i].Centre().Add(ui.Point{X: banner.Right(), Y: banner.Y})
			extent := art.ExtentOf(look)
			art.Ship(f, look, art.Pose{At: at, Size: min(berths[i].W/extent.Length, berths[i].H/extent.Beam, 400), Opacity: 1})
		}
	})
	f.Outline(banner, 8, 1, ui.Edge)
	text := banner.Inset(20, 14)
	text = text.CutLeft(text.W - 500)
	f.Text(text.CutTop(20), "FACTION", ui.Caps, ui.Gold)
	f.Name(text.CutTop(34), faction.Name, ui.Heading, ui.Ink, ui.Left)
	f.Text(text.CutBottom(18), fmt.Sprintf("Leadership %d · %s", faction.Leadership, words.Count(len(faction.Warships), "warship")), ui.Small, ui.Dim)
	f.Clip(text, func() { f.Paragraph(&text, faction.Summary, ui.Body, ui.Ink) })
}

// tile draws the box of one design, which shows a card while it is pointed at, and returns the room inside if that is in view.
func (p page) tile(r ui.Rect, name string, card func() ui.Card) (inside ui.Rect, shows bool) {
	if _, lit := p.f.Pointable(r, name, false); lit {
		p.f.ShowTip(r, card())
	}
	return r.Inset(12, 8), r.Intersect(p.view).Area() > 0
}

func (p page) hull(r ui.Rect, ship *rules.ShipSpec) {
	hull := &ship.Hull
	r, shows := p.tile(r, hull.Name, func() ui.Card { return sheet.HullCard(hull) })
	if !shows {
		return
	}
	p.f.Pair(r.CutTop(20), hull.Name, fmt.Sprint(ship.Cost), ui.Strong, ui.Ink, ui.Gold)
	p.f.Name(r.CutBottom(16), fmt.Sprintf("Class %d · %d damage points", hull.Class, hull.DamagePoints), ui.Tiny, ui.Dim, ui.Left)
	art.Portrait(p.f, art.HullLook(hull, ship.Faction, 0), ui.Around(r.Centre(), 140, r.H-12))
}

func (p page) craft(r ui.Rect, craft *rules.Craft, factions []maps.Faction) {
	r, shows := p.tile(r, craft.Name, func() ui.Card { return ui.Card{Title: craft.Name, Rows: sheet.Profile(&craft.Profile)} })
	if !shows {
		return
	}
	var owner rules.SideSpec
	if len(factions) > 0 {
		owner.Livery = factions[0].Livery
	}
	art.Craft(p.f, art.CraftLook(craft, &owner, 0), art.Pose{At: r.CutLeft(r.H).Centre(), Size: r.H, Opacity: 1})
	r.CutLeft(12)
	p.f.Name(r.CutTop(24), craft.Name, ui.Strong, ui.Ink, ui.Left)
	p.f.Name(r, fmt.Sprintf("%s · rating %s · speed %d", words.Label(craft.Role), words.Signed(craft.Rating), craft.Speed), ui.Small, ui.Dim, ui.Left)
}

func (p page) weapon(r ui.Rect, w *rules.Weapon) {
	r, _ = p.tile(r, w.Name, func() ui.Card { return ui.Card{Note: sheet.Traits(w), Rule: "GUN-8"} })
	p.f.Pair(r.CutTop(24), w.Name, words.Weapon(w), ui.Strong, ui.Ink, ui.Ink)
	p.f.Name(r, sheet.Traits(w), ui.Small, ui.Gold, ui.Left)
}

// largest returns some ships, the dearest first.
func largest(ships []rules.ShipSpec, n int) []rules.ShipSpec {
	ships = slices.SortedStableFunc(slices.Values(ships), func(a, b rules.ShipSpec) int { return b.Cost - a.Cost })
	return ships[:min(len(ships), n)]
}
