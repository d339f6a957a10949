package campaign

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/campaign"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/scenes/internal/sheet"
	"voidwake/scenes/internal/ui"
)

// promote opens the record of the first officer who has a trait to choose, if any has.
func (p *port) promote() {
	for _, s := range p.fleet().Ships {
		for i := range s.Officers {
			if p.fleet().TraitsOffered(&s.Officers[i]) != nil {
				p.career(s.ID, i)
				return
			}
		}
	}
}

// career shows an officer's face, traits and record, and any traits that they may choose among.
func (p *port) career(ship campaign.ShipID, officer int) {
	const portrait = 128
	p.openList(p.fleet().Ship(ship).Officers[officer].Name, 370, func(f *ui.Frame, r *ui.Rect) {
		fleet := p.fleet()
		s := fleet.Ship(ship)
		o := &s.Officers[officer]
		top := r.CutTop(portrait)
		p.face(f, top.CutLeft(portrait), fleet, o.Name)
		top.CutLeft(18)
		f.Pair(top.CutTop(24), "Aboard "+s.Name, words.Duty(o.Station), ui.Strong, ui.Ink, ui.Dim)
		f.Text(top.CutTop(22), ratings(*o), ui.Compact, ui.Dim)
		f.Text(top.CutTop(22), service(o, fleet.TraitsOffered(o) != nil || p.Plan.Traits == nil), ui.Compact, ui.Dim)
		r.CutTop(gap)
		p.traits(f, r, s, officer)
		f.Section(r, "Record")
		for i, tour := range slices.Backward(o.Record().Tours) {
			served := strings.TrimSuffix(fmt.Sprintf("%d. %s, in %s · %s", i+1, tour.Mission, tour.Ship, tour.Note), " · ")
			f.Pair(r.CutTop(22), served, verdicts[tour.Result], ui.Compact, ui.Ink, colourOf(tour.Result))
		}
		if o.Record().Tours == nil {
			f.Text(r.CutTop(22), "Nothing yet.", ui.Compact, ui.Dim)
		}
	})
}

// service sums up an officer's missions, and unless told not to says when their next trait comes.
func service(o *campaign.Officer, plain bool) string {
	tours := o.Record().Tours
	won := len(slices.DeleteFunc(slices.Clone(tours), func(t campaign.Tour) bool { return t.Result != campaign.Won }))
	said := fmt.Sprintf("%s, %d won", words.Count(len(tours), "mission"), won)
	if next := o.NextTrait(); next > 0 && !plain {
		said += fmt.Sprintf(" · a trait to choose after %d more", next-len(tours))
	}
	return said
}

func (p *port) traits(f *ui.Frame, r *ui.Rect, s *campaign.Ship, officer int) {
	fleet, o := p.fleet(), &s.Officers[officer]
	if offered := fleet.TraitsOffered(o); offered != nil {
		f.Section(r, "Choose a trait · it serves whichever ship they are in")
		for i, trait := range offered {
			effect := trait.Effect
			if slices.ContainsFunc(s.Officers, func(other campaign.Officer) bool { return slices.Contains(fleet.TraitsOf(&other), trait) }) && !trait.Lucky {
				effect += " (" + s.Name + " has this already)"
			} else if !trait.Suits(fleet.Figures(s)) {
				effect += " (no use in " + s.Name + ")"
			}
			p.perk(f, r, effect, offer{
				key: ui.Press(ebiten.KeyDigit1 + ebiten.Key(i)), label: trait.Name,
				order: campaign.Train{Ship: s.ID, Officer: officer, Trait: trait.ID}, done: o.Name + ": " + trait.Name + ".", rule: "CAMPAIGN-10",
			})
		}
	}
	for i, trait := range fleet.TraitsOf(o) {
		if i == 0 {
			f.Section(r, "Traits")
		}
		f.Pair(r.CutTop(22), trait.Name, words.Sentence(trait.Effect), ui.Compact, ui.Gold, ui.Dim)
	}
}

// perk draws an order for a trait or a refit beside what that does.
func (p *port) perk(f *ui.Frame, r *ui.Rect, effect string, o offer) {
	box := line(r)
	p.offer(f, box.CutLeft(210), o)
	box.CutLeft(12)
	f.Name(box, words.Sentence(effect), ui.Compact, ui.Ink, ui.Left)
}

func namesOf(perks []*maps.Perk) string {
	var names []string
	for _, perk := range perks {
		names = append(names, perk.Name)
	}
	return strings.Join(names, ", ")
}

// refits shows a ship's refits, and the way to change them.
func (p *port) refits(f *ui.Frame, r *ui.Rect, s *campaign.Ship) {
	if p.Plan.Refits == nil {
		return
	}
	var fitted []*maps.Perk
	for i, refit := range p.Plan.Refits {
		if slices.Contains(s.Refits, refit.ID) {
			fitted = append(fitted, &p.Plan.Refits[i])
		}
	}
	box, id := line(r), s.ID
	if f.Button(box.CutRight(164), ui.Button{Label: "Refit…", Tip: ui.Card{Note: "Trade one strength for another.", Rule: "CAMPAIGN-11"}}) {
		p.offerList("Refit "+s.Name, 90, len(p.Plan.Refits), func(f *ui.Frame, r *ui.Rect) { p.refitList(f, r, p.fleet().Ship(id)) })
	}
	box.CutRight(12)
	if fitted == nil {
		f.Text(box, "No refits", ui.Compact, ui.Dim)
	}
	f.Name(box, namesOf(fitted), ui.Compact, ui.Gold, ui.Left)
}

func (p *port) refitList(f *ui.Frame, r *ui.Rect, s *campaign.Ship) {
	sheet.Tiles(f, r, hullFigures(p.fleet().Figures(s))...)
	f.Text(r.CutTop(34), fmt.Sprintf("A ship has room for %d. Taking one out costs nothing, and brings nothing back.", maps.MaxRefits), ui.Compact, ui.Dim)
	for _, refit := range p.Plan.Refits {
		o := offer{label: refit.Name, order: campaign.Fit{Ship: s.ID, Refit: refit.ID}, done: s.Name + ": " + refit.Name + ".", stay: true}
		if slices.Contains(s.Refits, refit.ID) {
			o = offer{label: "Take out " + strings.ToLower(refit.Name), order: campaign.Fit{Ship: s.ID, Refit: refit.ID, Remove: true}, done: "Taken out.", stay: true}
		}
		p.perk(f, r, refit.Effect, o)
	}
}
