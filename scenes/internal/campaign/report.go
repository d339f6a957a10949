package campaign

import (
	"fmt"
	"slices"

	"voidwake/game/campaign"
	"voidwake/game/words"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// report is the after-action report: what the last battle changed.
type report struct {
	*session
	shown                        int // fleet
	changesScroll, accountScroll ui.Scroll
}

// Update implements [shell.Screen].
func (s *report) Update(f *ui.Frame) {
	fleet := s.Fleets[s.shown]
	subtitle := fmt.Sprintf("After-action report · mission %d · %s", len(s.Record), s.Record[len(s.Record)-1].Name)
	body, footer := shell.Page(f, verdicts[fleet.Report.Result], subtitle)
	purse(f, body, fleet)
	s.shown = fleetTabs(f, &body, s.Fleets, s.shown)
	account := shell.Pane(f, body.CutRight(380))
	body.CutRight(18)
	f.Scroll(shell.Pane(f, body), &s.changesScroll, func(r *ui.Rect) { s.changes(f, r, fleet) })
	f.Scroll(account, &s.accountScroll, func(r *ui.Rect) { accounts(f, r, fleet.Report) })

	s.leaveButton(f, &footer)
	next, last := ui.Button{Label: "To port", Key: ui.KeySpace, Primary: true}, s.shown == len(s.Fleets)-1
	switch {
	case !last:
		next.Label = "Next fleet"
	case len(s.Due) > 0:
		next.Label = "Go on"
	case s.Ending != "":
		next.Label = "The end"
	}
	switch {
	case !f.Button(footer.CutRight(210), next):
	case last:
		s.Read()
		s.advance(nil)
	default:
		s.shown++
	}
}

func (s *report) changes(f *ui.Frame, r *ui.Rect, fleet *campaign.Fleet) {
	s.speech(f, r, fleet.Report.Speaker, fleet.Report.Text)
	f.Section(r, "What changed")
	for _, change := range fleet.Report.Changes {
		const markRoom, pictureRoom = 14, 84
		text := ui.Rect{X: r.X + markRoom + pictureRoom, Y: r.Y + 22, W: r.W - markRoom - pictureRoom}
		box := r.CutTop(24 + f.Height(change.Text, ui.Compact, text.W))
		r.CutTop(10)
		f.Fill(ui.Rect{X: box.X, Y: box.Y + 2, W: 3, H: box.H - 2}, 1, toneColour(change.Tone))
		for i := range fleet.Ships {
			if ship := &fleet.Ships[i]; ship.Name == change.Subject && change.Tone != campaign.Loss {
				art.Portrait(f, lookOf(ship, sideOf(s.shown)), ui.Rect{X: box.X + markRoom, Y: box.Y + 4, W: 68, H: 36})
			}
		}
		if isOfficer(fleet, change.Subject) {
			s.face(f, ui.Rect{X: box.X + markRoom, Y: box.Y + 2, W: 68, H: 40}, fleet, change.Subject)
		}
		f.Pair(ui.Rect{X: text.X, Y: box.Y, W: text.W, H: 22}, change.Subject, toneWords[change.Tone], ui.Strong, ui.Ink, toneColour(change.Tone))
		f.Paragraph(&text, change.Text, ui.Compact, ui.Dim)
	}
}

func isOfficer(fleet *campaign.Fleet, name string) bool {
	return slices.ContainsFunc(fleet.Fallen, func(o campaign.Fallen) bool { return o.Name == name }) ||
		slices.ContainsFunc(fleet.Ships, func(s campaign.Ship) bool {
			return slices.ContainsFunc(s.Officers, func(o campaign.Officer) bool { return o.Name == name })
		})
}

var toneWords = map[campaign.Tone]string{campaign.Gain: "gained", campaign.Setback: "hurt", campaign.Loss: "lost"}

func toneColour(t campaign.Tone) ui.Colour {
	switch t {
	case campaign.Gain:
		return ui.Good
	case campaign.Setback:
		return ui.Gold
	case campaign.Loss:
		return ui.Bad
	default:
		return ui.Faint
	}
}

func accounts(f *ui.Frame, r *ui.Rect, report *campaign.Report) {
	list := func(title string, items []campaign.Item) {
		f.Section(r, title)
		for _, item := range items {
			f.Pair(r.CutTop(24), item.For, words.Signed(item.Amount), ui.Body, ui.Dim, ui.Ink)
		}
		f.Fill(r.CutTop(9).Inset(0, 4), 0, ui.Edge)
		f.Pair(r.CutTop(24), "In all", words.Signed(campaign.Sum(items)), ui.Strong, ui.Ink, ui.Gold)
	}
	list("Credits", append([]campaign.Item{{For: "Wages, paid before sailing", Amount: -report.Wages}}, report.Income...))
	if len(report.Achievements) > 0 {
		list("Achievement points", report.Achievements)
	}
	f.Section(r, "Wealth")
	f.Pair(r.CutTop(24), "Change", words.Signed(report.Wealth), ui.Strong, ui.Ink, ui.Gold)
}

// ending is the last page of a campaign.
type ending struct {
	*session
	recordScroll, fleetScroll ui.Scroll
}

// Update implements [shell.Screen].
func (s *ending) Update(f *ui.Frame) {
	finale := s.Finale()
	body, footer := shell.Page(f, "The campaign is "+string(s.Ending), fmt.Sprintf("%s · %s · %s", s.Plan.Name, words.Count(len(s.Record), "mission"), s.Difficulty().ID))
	halves := body.Columns(2, 18)
	f.Scroll(shell.Pane(f, halves[0]), &s.recordScroll, func(r *ui.Rect) {
		if finale != nil {
			f.Name(r.CutTop(36), finale.Interlude.Name, ui.Heading, colourOf(s.Ending), ui.Left)
		} else {
			f.Paragraph(r, s.Fleets[0].Report.Text, storyFont, colourOf(s.Ending))
		}
		chronicle(f, r, s.Record)
		s.decisions(f, r)
	})
	f.Scroll(shell.Pane(f, halves[1]), &s.fleetScroll, func(r *ui.Rect) {
		for side, fleet := range s.Fleets {
			f.Pair(r.CutTop(36), fleet.Name, words.Count(fleet.Points, "point"), ui.Large, ui.SideColour(sideOf(side)), ui.Gold)
			for i := range fleet.Ships {
				ship, served := &fleet.Ships[i], ""
				if ship.Crew != nil {
					served = words.Count(ship.Crew.Missions, "mission")
				}
				shipCard(f, r.CutTop(62).Inset(0, 7), ship, sideOf(side), served, ui.Dim)
			}
			if len(fleet.Ships) == 0 {
				f.Text(r.CutTop(24), "No ship came home.", ui.Body, ui.Dim)
			}
			s.fallen(f, r, fleet)
		}
	})
	if f.Button(footer.CutRight(210), ui.Button{Label: "Title screen", Key: ui.KeySpace, Primary: true}) || f.Key(ui.KeyEscape) {
		s.leave()
	}
}

// decisions lists the answers that were given in interludes.
func (s *ending) decisions(f *ui.Frame, r *ui.Rect) {
	for i, d := range slices.DeleteFunc(slices.Clone(s.Decisions), func(d campaign.Decision) bool { return d.Choice == 0 }) {
		if i == 0 {
			f.Section(r, "Decisions")
		}
		in := s.Plan.Interlude(d.Interlude)
		f.Paragraph(r, in.Name+": "+in.Choices[d.Choice-1].Text, ui.Compact, ui.Dim)
	}
}
