package tactics

import (
	"slices"

	"voidwake/rules"
)

func (c *Captain) flight() rules.Command {
	for wing := range c.s.WingsOf(c.side) {
		if wing.CanFly() == nil && c.Remit.covers(wing.Carrier.Unit()) {
			return c.fly(wing)
		}
	}
	for i := range slices.Backward(c.s.Ships) { // a flagship, which is usually first, keeps its fighters home
		if ship := &c.s.Ships[i]; ship.Side == c.side && ship.Status == rules.ShipActive && len(ship.Hull.Bays) > 0 && c.s.DeckBusy(ship) == nil {
			if command := c.deck(ship); command != nil && c.Remit.covers(ship.Unit()) {
				return command
			}
		}
	}
	return rules.Done{}
}

// A hangar is a ship's ready squadrons.
type hangar struct {
	ship     *rules.Ship
	fighters []rules.SquadronID // but not fighter-bombers, which do more good as bombers
	strikers []rules.SquadronID // torpedo bombers, or else all the others, whichever are more
}

func (c *Captain) hangar(ship *rules.Ship) hangar {
	var byRole [rules.AssaultBoat + 1][]rules.SquadronID
	for id := range c.s.SquadronsOf(ship, rules.SquadronReady) {
		if role := c.s.CraftOf(id).Role; role.Fights() && (role != rules.TorpedoBomber || ship.Stowed+ship.InHold > 0) {
			byRole[role] = append(byRole[role], id)
		}
	}
	h := hangar{
		ship: ship, fighters: byRole[rules.Fighter],
		strikers: append(byRole[rules.Bomber], byRole[rules.FighterBomber]...),
	}
	if len(byRole[rules.TorpedoBomber]) > len(h.strikers) {
		h.strikers = byRole[rules.TorpedoBomber]
	} else {
		h.strikers = append(h.strikers, byRole[rules.AssaultBoat]...)
	}
	return h
}

// deck returns a ship's next deck action, or nil: meet what is coming, keep a guard, and strike.
func (c *Captain) deck(ship *rules.Ship) rules.Command {
	if c.holdsFire(ship) {
		return nil
	}
	h := c.hangar(ship)
	if c.Habit.Fighters != nil {
		return c.deckByHabit(&h, *c.Habit.Fighters)
	}
	for _, launch := range [...]func(*hangar) (rules.Launch, bool){c.interception, c.spotter, c.guard} {
		if l, wanted := launch(&h); wanted && c.fit(&l) {
			return l
		}
	}
	return c.offensive(&h)
}

// deckByHabit is deck for a captain whose fighters fly only one mission.
func (c *Captain) deckByHabit(h *hangar, mission rules.Mission) rules.Command {
	if mission == rules.MissionStrike {
		return c.offensive(h)
	}
	launches := []func(*hangar) (rules.Launch, bool){c.guard}
	if mission == rules.MissionIntercept {
		launches = []func(*hangar) (rules.Launch, bool){c.interception, c.spotter}
	}
	for _, launch := range launches {
		if l, wanted := launch(h); wanted && c.fit(&l) {
			return l
		}
	}
	h.fighters = nil
	return c.offensive(h)
}

// offensive readies a strike or launches it, or returns nil.
func (c *Captain) offensive(h *hangar) rules.Command {
	if ready := c.mass(h); ready != nil {
		return ready
	}
	if l, wanted := c.strike(h); wanted && c.fit(&l) {
		return l
	}
	return nil
}

// fit trims a launch until the deck can take it, and reports whether anything is left.
func (c *Captain) fit(l *rules.Launch) bool {
	ship := &c.s.Ships[l.Ship]
	room, err := c.s.LaunchRoom(ship, l.Mission)
	if err != nil {
		return false
	}
	l.Strikers = l.Strikers[:min(len(l.Strikers), room)]
	l.Fighters = l.Fighters[:min(len(l.Fighters), room-len(l.Strikers))]
	if !l.Mission.Guards() {
		l.Officer = ship.FreeOfficer()
	}
	for err = c.s.Check(*l); err == rules.ErrNoTorpedoes; err = c.s.Check(*l) {
		l.Strikers = l.Strikers[:len(l.Strikers)-1]
	}
	return err == nil
}

// interception sends fighters at the best thing that they can reach this round.
func (c *Captain) interception(h *hangar) (rules.Launch, bool) {
	if len(h.fighters) == 0 {
		return rules.Launch{}, false
	}
	wing := rules.Wing{Piece: h.ship.Piece, Sortie: rules.Sortie{Squadrons: h.fighters, Mission: rules.MissionIntercept, Carrier: h.ship.ID}}
	target, worth := c.bestInterception(&wing, c.s.WingSpeed(&wing))
	enough := Worth(c.Weights.Squadron) * point / 10
	return rules.Launch{Ship: h.ship.ID, Mission: rules.MissionIntercept, Fighters: h.fighters}, target != rules.Unit{} && worth >= enough
}

// spotter sends one squadron to spot for the guns, if there is an enemy that none is spotting.
func (c *Captain) spotter(h *hangar) (rules.Launch, bool) {
	if len(h.fighters) == 0 {
		return rules.Launch{}, false
	}
	_, worth := c.vantage(h.ship.At, c.Weights.SpotRange*c.s.CraftOf(h.fighters[0]).Speed/10)
	return rules.Launch{Ship: h.ship.ID, Mission: rules.MissionIntercept, Fighters: h.fighters[:1]}, worth > Worth(c.Weights.Spotter)*point/10
}

// guard keeps some fighters home while the enemy has anything for them to stop, and otherwise has
// one help to scan.
func (c *Captain) guard(h *hangar) (rules.Launch, bool) {
	if len(h.fighters) == 0 {
		return rules.Launch{}, false
	}
	guards := 0
	for wing := range c.s.WingsOf(c.side) {
		if wing.OnStation() && wing.Carrier == h.ship.ID {
			guards += len(wing.Squadrons)
		}
	}
	missions := c.s.GuardMissions()
	l := rules.Launch{Ship: h.ship.ID, Mission: missions[0], Fighters: h.fighters[:1], Guard: h.ship.ID}
	wanted := max((c.Weights.Patrols*h.ship.Hull.Strength()+5)/10, 1)
	if c.s.Waves() {
		l.Fighters = h.fighters[:min(len(h.fighters), wanted)]
		if guards > 0 || len(h.strikers) > 0 && h.ship.DeckActions() < 2 {
			return l, false
		}
	}
	for enemy := range c.s.EnemiesOf(c.side) {
		if enemy.Hull.Tubes > 0 || len(enemy.Spec.Squadrons) > 0 {
			return l, guards < wanted
		}
	}
	hidden := slices.ContainsFunc(c.s.Contacts, func(k rules.Contact) bool { return !k.Gone && c.s.Hostile(k.Side, c.side) })
	l.Mission = missions[len(missions)-1]
	return l, hidden && guards == 0
}

// strike sends the strikers once an enemy is near enough, with every spare fighter as an escort.
func (c *Captain) strike(h *hangar) (rules.Launch, bool) {
	if len(h.strikers) == 0 {
		return rules.Launch{}, false
	}
	reach := c.Weights.StrikeRange*c.s.CraftOf(h.strikers[0]).Speed/10 + h.ship.Speed()
	return rules.Launch{Ship: h.ship.ID, Mission: rules.MissionStrike, Strikers: h.strikers, Fighters: h.fighters}, c.strikeable(h.ship, reach)
}

// mass readies the most plentiful strikers while a strike would be too small to get past the
// turrets. Any other readying happens by itself.
func (c *Captain) mass(h *hangar) rules.Command {
	strength, _ := c.s.BayStrength(h.ship)
	if len(h.strikers) > 0 && (100*(len(h.strikers)+len(h.fighters)) >= c.Weights.Mass*strength || c.roundsLeft() < 2) {
		return nil
	}
	aboard := make([]int, len(c.s.Terms.Craft))
	best := rules.NoCraft
	for _, status := range [...]rules.SquadronStatus{rules.SquadronReady, rules.SquadronStowed} {
		for id := range c.s.SquadronsOf(h.ship, status) {
			craft, role := c.s.Squadrons[id].Craft, c.s.CraftOf(id).Role
			if !role.Strikes() || role == rules.TorpedoBomber && h.ship.Stowed+h.ship.InHold == 0 {
				continue
			}
			if aboard[craft]++; status == rules.SquadronStowed && (best == rules.NoCraft || aboard[craft] > aboard[best]) {
				best = craft
			}
		}
	}
	if ready := (rules.Ready{Ship: h.ship.ID, Prefer: best}); best != rules.NoCraft && c.legal(ready) {
		return ready
	}
	return nil
}
