package maps

import "slices"

// checkSquadrons refuses a mission that the fleets could take over the limit, with the ships that they can come by.
func (b *campaignBuilder) checkSquadrons() {
	c := b.out
	var berths []int
	obtainable := func(n int, again bool) {
		if berths = append(berths, n); again {
			berths = append(berths, slices.Repeat([]int{n}, MaxCampaignFleets*MaxCampaignShips)...)
		}
	}
	given := func(ships []CampaignShip, again bool) {
		for _, ship := range ships {
			obtainable(c.Design(ship.Hull, b.catalogue.Factions[0].ID).Berths(), again)
		}
	}
	for _, hull := range c.HullsForSale {
		given([]CampaignShip{{Hull: hull}}, true)
	}
	for _, fleet := range c.Fleets {
		if given(fleet.Ships, false); fleet.Relief != "" {
			given([]CampaignShip{{Hull: fleet.Relief}}, true)
		}
	}
	for _, in := range c.Interludes {
		for _, choice := range in.Choices {
			given(choice.Ships, b.looped)
		}
	}
	for i, m := range c.Missions {
		given(slices.Concat(m.Won.Ships, m.Lost.Ships, m.Drawn.Ships), b.looped)
		for _, prize := range b.battles[i].Ships {
			if !prize.Hull.Station() {
				obtainable(prize.Hull.Berths(), b.looped)
			}
		}
	}
	slices.SortFunc(berths, func(a, b int) int { return b - a })
	room := func(ships int) (n int) {
		for _, each := range berths[:min(ships, len(berths))] {
			n += each
		}
		return n
	}
	const tooMany = "the fleets can come to have %d squadrons, which with the %d that they meet is over the limit of %d in a battle; "
	if most := room(len(c.Fleets) * MaxCampaignShips); c.Patrol != nil && most > mostSquadrons/2 {
		b.Refusef(b.file.Patrol.At, tooMany+"give hulls smaller bays, or take them off sale", most, mostSquadrons/2, mostSquadrons)
	}
	for i, m := range c.Missions {
		ships, own := 0, 0
		for _, station := range m.Stations {
			ships += station.Most
		}
		for _, ship := range b.battles[i].Ships {
			own += len(ship.Squadrons)
		}
		if !m.Duel && own+room(ships) > mostSquadrons {
			b.Refusef(b.file.Missions[i].At, tooMany+`give the mission fewer, or lower "most" in its [[mission.deploy]]`, room(ships), own, mostSquadrons)
		}
	}
}
