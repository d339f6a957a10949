package campaign

import (
	"fmt"

	"voidwake/game/campaign"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/ui"
)

// crew shows a ship's crew and its way to promotion. A ship with none shows those that it could have.
func (p *port) crew(f *ui.Frame, r *ui.Rect, s *campaign.Ship) {
	f.Section(r, "Crew")
	if s.Crew == nil {
		f.Text(r.CutTop(24), "It cannot sail without one.", ui.Compact, ui.Bad)
		p.crews(f, r, s)
		return
	}
	quality := s.Crew.Quality()
	top := r.CutTop(24)
	f.Pair(top, fmt.Sprintf("%s · rating %d", words.Label(quality), s.Rating(quality)), wage(s, s.Crew.Hired), ui.Strong, ui.Ink, ui.Gold)
	f.Tip(top, ui.Card{Note: fmt.Sprintf("Hired as %s, and always paid as that.", s.Crew.Hired), Rule: "CAMPAIGN-1"})
	label, value, next := "Missions served", fmt.Sprint(s.Crew.Missions), s.Crew.Promotion()
	if next > 0 {
		label, value = fmt.Sprint("Missions toward ", quality+1), fmt.Sprint(value, " / ", next)
	}
	room := meterRow(f, r, label, value, func(r ui.Rect) { f.Meter(r, s.Crew.Missions, next, ui.Gold) })
	if id := s.ID; f.Button(room, ui.Button{Label: "Change the crew…"}) {
		p.offerList("A crew for "+s.Name, 30, len(p.fleet().Idle)+int(rules.Elite)+1, func(f *ui.Frame, r *ui.Rect) {
			f.Text(r.CutTop(30), "A crew that has served waits ashore for another ship, and keeps its missions.", ui.Compact, ui.Dim)
			p.crews(f, r, p.fleet().Ship(id))
		})
	}
}

func wage(s *campaign.Ship, hired rules.Quality) string {
	code := campaign.CrewCode(&s.Design().Hull, hired)
	return fmt.Sprintf("wage %d (%s)", code.Price(), code)
}

func (p *port) crews(f *ui.Frame, r *ui.Rect, s *campaign.Ship) {
	for i, crew := range p.fleet().Idle {
		p.offer(f, line(r), offer{
			label: fmt.Sprintf("Embark %s veterans of %s · %s", crew.Quality(), words.Count(crew.Missions, "mission"), wage(s, crew.Hired)),
			order: campaign.Embark{Ship: s.ID, Crew: i}, note: "A crew from ashore needs no test, and keeps its missions.", done: "The veterans are aboard " + s.Name + ".", rule: "CAMPAIGN-2",
		})
	}
	for quality := range rules.Elite + 1 {
		p.offer(f, line(r), offer{
			label: fmt.Sprintf("Hire %s · rating %d, %s", quality, s.Rating(quality), wage(s, quality)), order: campaign.Hire{Ship: s.ID, Quality: quality},
			note: words.Effect(nil, dice.CrewLevel), done: fmt.Sprintf("%s has a new %s crew.", s.Name, quality), rule: "CAMPAIGN-1",
		})
	}
}

func ratings(o campaign.Officer) string {
	return words.Ratings(rules.Ratings{Command: o.Command, Pilot: o.Pilot, BS: o.BS})
}

func (p *port) officers(f *ui.Frame, r *ui.Rect, s *campaign.Ship) {
	f.Section(r, "Officers")
	fleet := p.fleet()
	for i, o := range s.Officers {
		const size = 52
		card := r.CutTop(size)
		r.CutTop(gap)
		picture, ready := card.CutLeft(size), fleet.TraitsOffered(&o) != nil
		if p.face(f, picture, fleet, o.Name); f.Clicked(picture) {
			p.career(s.ID, i)
		}
		card.CutLeft(10)
		f.Pair(card.CutTop(22), o.Name, ratings(o), ui.Small, ui.Ink, ui.Dim)
		box := card.Inset(0, 1)
		if len(fleet.Ships) > 1 && f.Button(box.CutRight(76), ui.Button{Label: "Move…", Centred: true}) {
			p.transfer(s.ID, i)
		}
		box.CutRight(6)
		if f.Button(box.CutRight(116), ui.Button{Label: words.Duty(o.Station), Centred: true, Tip: ui.Card{Note: "Where they start each battle.", Rule: "OFFICER-1"}}) {
			p.appoint(s.ID, i)
		}
		box.CutRight(6)
		record := ui.Button{Label: "Record…", Centred: true, Tip: ui.Card{Note: namesOf(fleet.TraitsOf(&o))}}
		if ready {
			record.Label, record.On = "Choose a trait…", true
		} else if n := len(o.Record().Traits); n > 0 {
			record.Label = words.Count(n, "trait") + "…"
		}
		if f.Button(box, record) {
			p.news = ""
			p.career(s.ID, i)
		}
	}
	candidate := fleet.Candidate()
	p.offer(f, line(r), offer{
		label: "Recruit " + candidate.Name, order: campaign.Recruit{Ship: s.ID}, done: candidate.Name + " joins " + s.Name + ".", rule: "DECK-2",
		note: ratings(candidate) + ". Officers serve at stations, lead wings, fly the fleet's duels, learn from each victory and earn traits.",
	})
}

// fallen lists the officers whom a fleet has lost.
func (s *session) fallen(f *ui.Frame, r *ui.Rect, fleet *campaign.Fleet) {
	if len(fleet.Fallen) > 0 {
		f.Section(r, "The fleet's fallen")
	}
	for _, o := range fleet.Fallen {
		const size = 40
		said := fmt.Sprintf("%s, of %s. %s, in mission %d.", o.Name, o.Ship, o.Fate, o.Mission)
		box := r.CutTop(max(size, f.Height(said, ui.Small, r.W-size-10)))
		r.CutTop(gap)
		s.face(f, box.CutLeft(size), fleet, o.Name)
		box.CutLeft(10)
		f.Paragraph(&box, said, ui.Small, ui.Dim)
	}
}

func (p *port) appoint(ship campaign.ShipID, officer int) {
	s := p.fleet().Ship(ship)
	name, stations := s.Officers[officer].Name, p.fleet().Stations(s)
	p.offerList("A station for "+name, 0, len(stations), func(f *ui.Frame, r *ui.Rect) {
		for _, d := range stations {
			box, label := line(r), words.Station(&s.Design().Hull, d)
			p.offer(f, box.CutLeft(190), offer{
				label: label, order: campaign.Appoint{Ship: ship, Officer: officer, Station: d}, done: name + ": " + label + ".", rule: "OFFICER-2",
			})
			box.CutLeft(12)
			box.CutTop((box.H - f.Height(words.Effect(nil, d), ui.Small, box.W)) / 2)
			f.Paragraph(&box, words.Effect(nil, d), ui.Small, ui.Dim)
		}
	})
}

func (p *port) transfer(from campaign.ShipID, officer int) {
	fleet := p.fleet()
	name := fleet.Ship(from).Officers[officer].Name
	p.offerList("A ship for "+name, 0, len(fleet.Ships)-1, func(f *ui.Frame, r *ui.Rect) {
		for _, s := range fleet.Ships {
			if s.ID == from {
				continue
			}
			box := line(r)
			p.offer(f, box.CutRight(120), offer{label: "Go aboard", order: campaign.Transfer{From: from, To: s.ID, Officer: officer}, done: name + " joins " + s.Name + "."})
			box.CutRight(12)
			f.Pair(box, s.Name, words.Count(len(fleet.Aboard(s.ID)), "squadron"), ui.Body, ui.Ink, ui.Dim)
		}
	})
}
