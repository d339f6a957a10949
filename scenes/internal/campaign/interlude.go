package campaign

import (
	"fmt"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/campaign"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// interlude is a scene between missions: who says what, and the answers.
type interlude struct {
	*session
	scene  *campaign.Scene
	scroll ui.Scroll
}

var storyFont = ui.Font{Size: 16}

// Update implements [shell.Screen].
func (s *interlude) Update(f *ui.Frame) {
	const widest = 900
	body, footer := shell.Page(f, heading(f, s.scene.Interlude.Name), s.Plan.Name)
	purse(f, body, s.Fleets[0])
	r, chosen := shell.Pane(f, body), -1
	f.Scroll(ui.Around(r.Centre(), min(r.W, widest), r.H), &s.scroll, func(r *ui.Rect) {
		for _, line := range s.scene.Lines {
			s.speech(f, r, line.Speaker, line.Text)
		}
		for i, o := range s.scene.Options {
			if s.option(f, r, i, o) {
				chosen = o.Number
			}
		}
	})
	s.leaveButton(f, &footer)
	if s.scene.Open()[0] != 0 {
		f.Aligned(footer, "Choose your answer.", ui.Body, ui.Dim, ui.Right)
	} else if f.Button(footer.CutRight(210), ui.Button{Label: "Go on", Key: ui.KeySpace, Primary: true}) {
		chosen = 0
	}
	if chosen >= 0 {
		s.advance(s.Choose(chosen))
	}
}

// option draws an answer with what it plainly costs or brings, and reports whether it was given.
func (s *interlude) option(f *ui.Frame, r *ui.Rect, place int, o campaign.Option) bool {
	const keyRoom, padding = 30, 10
	var terms []string
	if o.Credits != 0 {
		terms = append(terms, words.Signed(o.Credits)+" credits")
	}
	for _, ship := range o.Ships {
		hull := s.Plan.Design(ship.Hull, s.Fleets[0].Faction).Name
		terms = append(terms, fmt.Sprintf("The %s %s joins the fleet", strings.ToLower(hull), ship.Name))
	}
	ink, gold := ui.Ink, ui.Gold
	if o.Refusal != nil {
		terms, ink, gold = append(terms, words.Sentence(o.Refusal.Error())), ui.Faint, ui.Bad
	}
	said, width := strings.Join(terms, " · "), r.W-keyRoom-2*padding
	height := f.Height(o.Text, storyFont, width) + 2*padding
	if said != "" {
		height += f.Height(said, ui.Compact, width)
	}
	box := r.CutTop(height)
	r.CutTop(gap)
	used, lit := f.Control(box, o.Text, o.Refusal == nil)
	if lit && o.Refusal == nil {
		f.Box(box, 6, ui.Lit, ui.Gold)
	} else {
		f.Box(box, 6, ui.Key, ui.Edge)
	}
	box = box.Inset(padding, padding)
	key := box.CutLeft(keyRoom)
	f.Text(key.CutTop(storyFont.Line()).Inset(4, 0), fmt.Sprint(place+1), ui.Strong, ui.Gold)
	if f.Paragraph(&box, o.Text, storyFont, ink); said != "" {
		f.Paragraph(&box, said, ui.Compact, gold)
	}
	return o.Refusal == nil && (used || f.Key(ui.Press(ebiten.KeyDigit1+ebiten.Key(place))))
}

// speech draws what a character says beside their face, or with no speaker what the narrator does.
func (s *session) speech(f *ui.Frame, r *ui.Rect, speaker, text string) {
	const size, margin = 72, 16
	defer r.CutTop(12)
	who := s.Plan.Character(speaker)
	if who == nil {
		f.Paragraph(r, text, storyFont, ui.Ink)
		return
	}
	box := r.CutTop(max(size, 24+f.Height(text, storyFont, r.W-size-margin)))
	face := box.CutLeft(size)
	art.Face(f, art.FaceLook(*who), face.CutTop(size))
	box.CutLeft(margin)
	name := box.CutTop(24)
	f.Name(name.CutLeft(min(f.Width(who.Name, ui.Strong)+12, name.W/2)), who.Name, ui.Strong, ui.Gold, ui.Left)
	f.Name(name, who.Title, ui.Small, ui.Dim, ui.Left)
	f.Paragraph(&box, text, storyFont, ui.Ink)
}

// face draws one of a fleet's officers, as the character of that name if there is one.
func (s *session) face(f *ui.Frame, r ui.Rect, fleet *campaign.Fleet, officer string) {
	who := maps.Character{Name: officer, Livery: s.Plan.FactionByID(fleet.Faction).Livery}
	for _, character := range s.Plan.Characters {
		if character.Name == officer {
			who = character
		}
	}
	for _, ship := range fleet.Ships {
		for _, o := range ship.Officers {
			if o.Name == officer && o.Portrait != "" {
				who.Portrait = o.Portrait
			}
		}
	}
	art.Face(f, art.FaceLook(who), r)
}
