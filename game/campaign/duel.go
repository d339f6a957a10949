package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"voidwake/maps"
	"voidwake/rules"
)

// A flier is a pilot in a duel, and where they and their craft came from.
type flier struct {
	maps.CampaignPilot
	rating   int // their Pilot, on d100
	ship     *Ship
	officer  *Officer  // nil for one of the ship's own pilots
	squadron *Squadron // nil if the craft is lent
}

// fliers picks a duel's pilots: the best officers who sailed, and then the flagship's own pilots.
// They fly the best fighters that sailed.
func (f *Fleet) fliers(ships []*Ship, station maps.Station) []flier {
	const aceRating = 70
	var fliers []flier
	var fighters []*Squadron
	for _, s := range ships {
		for i := range s.Officers {
			fliers = append(fliers, flier{ship: s, officer: &s.Officers[i]})
		}
		for _, q := range f.Aboard(s.ID) {
			if f.Type(q).Role.Escorts() {
				fighters = append(fighters, slices.Repeat([]*Squadron{q}, min(q.Left, station.Most))...)
			}
		}
	}
	slices.SortStableFunc(fliers, func(a, b flier) int { return b.officer.Pilot + b.officer.BS - a.officer.Pilot - a.officer.BS })
	slices.SortStableFunc(fighters, func(a, b *Squadron) int { return cmp.Compare(f.Type(b).Profile.Points, f.Type(a).Profile.Points) })
	fliers = append(fliers, slices.Repeat([]flier{{ship: ships[0]}}, station.Most)...)[:station.Most]
	for i := range fliers {
		p, rating := &fliers[i], ships[0].Rating(ships[0].Crew.Quality())
		who := cmp.Or(p.officer, &Officer{Name: fmt.Sprint("Wingman ", i+1), Pilot: rating, BS: rating})
		p.CampaignPilot = maps.CampaignPilot{Name: who.Name, Craft: station.Craft, Pilot: duelSkill(who.Pilot), Gunnery: duelSkill(who.BS), Ace: p.officer != nil && who.Pilot >= aceRating}
		if p.rating = who.Pilot; i < len(fighters) {
			p.squadron, p.Craft = fighters[i], fighters[i].Craft
		}
	}
	return fliers
}

// duelSkill turns a percentile rating into a skill for 3d6, as a chase on the board does.
func duelSkill(rating int) int { return 7 + rating/10 }

// afterDuel brings the pilots home, or counts their craft as lost.
func (h homecoming) afterDuel(sailed []*Ship) {
	var fought []*rules.Flyer
	for i := range h.end.Flyers {
		if h.end.Flyers[i].Side == h.station.Side {
			fought = append(fought, &h.end.Flyers[i])
		}
	}
	fliers := h.fliers(sailed, h.station)
	for i, craft := range fought[len(fought)-len(fliers):] {
		p := fliers[i]
		if !craft.Fate.Out() && h.breaksOff(p, craft) {
			h.note("", p.Name, "Flies home.")
			continue
		}
		if p.officer != nil {
			h.rescue(p.ship, p.officer)
		}
		if p.squadron != nil {
			h.loseCraft(h.Ship(p.squadron.Ship), p.squadron, 1, p.Name+" is out")
		}
	}
}

// breaksOff tests whether a pilot gets away from a duel that their side has conceded.
func (h homecoming) breaksOff(p flier, craft *rules.Flyer) bool {
	if h.campaign.Plan.Defeat == nil || !h.end.Sides[h.station.Side].Conceded || craft.Fate == rules.FateEscaped {
		return true
	}
	roll := h.roll(100, "getaway "+p.Name)
	if roll > p.rating {
		h.note(Setback, p.Name, "Shot down in breaking off: d100 %d against Pilot %d.", roll, p.rating)
	}
	return roll <= p.rating
}
