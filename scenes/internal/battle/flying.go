package battle

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/ai"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// flying is Flight with a wing selected, or with a ship, whose deck then takes the orders.
type flying struct {
	*Screen
	wing    *rules.Wing // nil unless one is selected
	pads    []pad
	attacks map[rules.Unit]attack
	picker  facingPicker
	offer   table.Bar
}

// attack is how a wing would go for a target.
type attack struct {
	path hex.Path
	card ui.Card
	err  error
}

func newFlying(s *Screen) *flying {
	c := &flying{Screen: s, attacks: map[rules.Unit]attack{}}
	end, wing := s.endFlight(), s.View.WingOf(s.selected)
	if wing == nil {
		c.offer = s.deckBar(s.View.ShipOf(s.selected), end)
		return c
	}
	recall := s.Command("Recall", ui.Press(ebiten.KeyR), rules.Recall{Wing: wing.ID})
	c.wing = wing
	if err := wing.CanFly(); err != nil {
		c.offer = ending(table.Bar{Say: fmt.Sprintf("%s: %s.", s.name(s.selected), words.Why(err)), Actions: []table.Action{c.attackMenu(), recall}}, end)
		return c
	}
	c.pads = padsOf(s.View.Flights(nil, wing), plainPad)
	c.offer = table.Bar{Say: "Fly " + s.name(s.selected) + ".", How: "Click an enemy to attack it, or a lit hex.", Accept: c.suggestion()}
	c.offer.Actions, c.offer.Warn = append(c.wingMenus(), recall, end), s.officerAtRisk(wing.Carrier, wing.Officer)
	return c
}

func (c *flying) suggestion() table.Action {
	command := ai.SuggestFlight(c.View, c.wing)
	a := c.Command("Close in", ui.KeySpace, command)
	switch command := command.(type) {
	case rules.Attack:
		a.Label, a.Tip = fmt.Sprintf("Attack %.18s", c.name(command.Target)), c.attack(command.Target).card
	case rules.Release:
		a.Label = "Launch torpedoes"
	case rules.Recall:
		a.Label = "Fly home"
	}
	return a
}

func (c *flying) armed() bool { return c.View.SalvoOfWing(c.wing, rules.WarheadPlasma).Torpedoes > 0 }

func (c *flying) attackMenu() table.Action {
	targets := table.Action{Button: ui.Button{Label: "Attack", Key: ui.Press(ebiten.KeyG), Why: "Nothing that it can attack is in reach."}}
	for target := range c.View.Targets(c.Seat) {
		if plan := c.attack(target); plan.err == nil {
			item := c.Command(c.name(target), ui.Shortcut{}, rules.Attack{Wing: c.wing.ID, Target: target})
			item.Tip, item.Detail = plan.card, fmt.Sprintf("After flying %d VU.", plan.path.Len())
			item.Preview = c.previewing(func(p *board.Painter) { p.Trail(c.wing.At, plan.path, ui.Gold) })
			targets.Menu, targets.Why = append(targets.Menu, item), ""
		}
	}
	return targets
}

func (c *flying) wingMenus() []table.Action {
	menus := []table.Action{c.attackMenu()}
	if c.armed() {
		release := table.Action{Button: ui.Button{Label: "Torpedoes", Key: ui.Press(ebiten.KeyT)}}
		for warhead := range rules.WarheadBoarding + 1 {
			item := c.Command(words.Label(warhead), ui.Shortcut{}, rules.Release{Wing: c.wing.ID, Warhead: warhead})
			c.describeSalvo(&item, c.View.SalvoOfWing(c.wing, warhead))
			release.Menu = append(release.Menu, item)
		}
		menus = append(menus, release)
	}
	if c.View.Waves() && len(c.wing.Squadrons) > 1 {
		detach := table.Action{Button: ui.Button{Label: "Detach", Key: ui.Press(ebiten.KeyX)}}
		for _, id := range c.wing.Squadrons {
			item := c.Command(c.View.CraftOf(id).Name, ui.Shortcut{}, rules.Detach{Wing: c.wing.ID, Squadron: id})
			item.Detail = c.squadronWords(id) + ". It can never rejoin."
			detach.Menu = append(detach.Menu, item)
		}
		menus = append(menus, detach)
	}
	return menus
}

func (c *flying) attack(target rules.Unit) attack {
	plan, known := c.attacks[target]
	if known {
		return plan
	}
	plan.path, _ = c.View.Approach(c.wing, target)
	if plan.err = c.View.Check(rules.Attack{Wing: c.wing.ID, Target: target}); plan.err != nil {
		plan.card = refusalCard(c.name(target), plan.err)
	} else {
		plan.card = c.forecastCard("Attack "+c.name(target), c.wing, target, c.View.Forecast(c.wing, plan.path.From(c.wing.At), target))
		plan.card.Warning = c.risks(plan.path)
	}
	c.attacks[target] = plan
	return plan
}

// risks says what the wing would meet along a path.
func (c *flying) risks(path hex.Path) string {
	zones, at := c.View.ZonesAgainst(c.selected), c.wing.At
	for i := range path.Len() + 1 {
		for _, z := range zones {
			if z.Centre.Distance(at) <= z.Radius && z.Radius > 0 {
				return c.name(z.Wing.Unit()) + " can attack it on the way, before these odds apply."
			}
		}
		if i > 0 && c.View.Board.At(at) == rules.Asteroids {
			return "Asteroids: " + table.Chance(c.View.HazardTest(c.wing)) + " to pass unharmed."
		}
		if i < path.Len() {
			at = at.Step(path.At(i))
		}
	}
	return ""
}

func (c *flying) bar() table.Bar {
	if !c.picker.active() {
		return c.offer
	}
	return table.Bar{
		How:    "Click the way that the torpedoes should run next round.",
		Accept: c.Command("Face "+words.Facing(c.picker.chosen), ui.KeySpace, c.pointed()),
	}
}

func (c *flying) pointed() rules.Fly {
	if c.picker.active() {
		return rules.Fly{Wing: c.wing.ID, To: c.picker.hex, Aimed: true, Facing: c.picker.chosen}
	}
	return rules.Fly{Wing: c.wing.ID, To: c.pointer.hex}
}

func (c *flying) paint(p *board.Painter) ui.Card {
	for wing := range c.View.WingsOf(c.Seat) {
		if wing.Quarry != (rules.Unit{}) {
			p.Line(p.Point(wing.At), p.Point(c.at(wing.Quarry)), 1.8, ui.Gold)
			p.Sight(wing.Quarry, ui.Gold)
		}
	}
	if c.wing == nil {
		return ui.Card{}
	}
	paintPads(p, c.pads)
	c.picker.follow(p, &c.pointer)
	for target := range c.View.Targets(c.Seat) {
		if c.attack(target).err == nil {
			p.Sight(target, ui.Bad)
		}
	}
	path, err := c.View.FlightPath(c.pointed())
	if target := c.enemyUnder(); target != (rules.Unit{}) && !c.picker.active() {
		if plan := c.attack(target); plan.err == nil {
			p.Trail(c.wing.At, plan.path, ui.Gold)
			return plan.card
		} else if err != nil {
			return plan.card
		}
	}
	if err != nil || !c.pointer.present || path.Len() == 0 {
		return ui.Card{}
	}
	ghost := *c.wing
	ghost.At, ghost.Facing = path.From(c.wing.At), path.At(path.Len()-1)
	p.Trail(c.wing.At, path, ui.Gold)
	p.Wing(&c.View.State, &ghost, p.Spot(ghost.Piece), 0.6)
	if c.picker.active() {
		paintTrack(p, &c.View.State, new(c.View.SalvoOfWing(&ghost, rules.WarheadPlasma)))
	}
	return ui.Card{Warning: c.risks(path)}
}

func (c *flying) click() bool {
	if c.wing == nil {
		return false
	}
	if c.picker.active() {
		return c.Do(c.pointed())
	}
	if target := c.enemyUnder(); target != (rules.Unit{}) && c.attack(target).err == nil {
		return c.Do(rules.Attack{Wing: c.wing.ID, Target: target})
	}
	if friend := c.under(func(u rules.Unit) bool { return slices.Contains(c.commandable(), u) && c.waiting(u) }); friend != (rules.Unit{}) {
		return false
	}
	var facings []hex.Facing
	for facing := range hex.Facings {
		if c.armed() && c.View.Check(rules.Fly{Wing: c.wing.ID, To: c.pointer.hex, Aimed: true, Facing: facing}) == nil {
			facings = append(facings, facing)
		}
	}
	if len(facings) > 1 {
		c.picker.start(c.pointer.hex, facings, facings[0])
		return true
	}
	return c.Do(c.pointed())
}

func (c *flying) back() bool { return c.picker.cancel() }
