package host_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/game/host"
	"voidwake/game/internal/must"
	"voidwake/game/remote"
	"voidwake/game/skirmish"
	"voidwake/maps"
)

// offer returns a skirmish to which only the first seat has brought its fleet.
func offer(plan *skirmish.Plan, players ...string) remote.NewGame {
	g := remote.NewGame{Skirmish: remote.SkirmishOf(plan), Players: players}
	g.Skirmish.Seats[0].Force = remote.ForceOf(&plan.Seats[0])
	return g
}

func TestASkirmishBeginsWhenEachHasBroughtAFleet(t *testing.T) {
	for name, draw := range map[string]func(uint64, int) skirmish.Plan{"battle": skirmish.Random, "duel": skirmish.RandomDuel} {
		t.Run(name, func(t *testing.T) {
			h, plan, grand := direct(t, host.Config{}), draw(3, 200), draw(3, 500)
			plan.Seats[0].Fleet.Name = "The Secret Fleet"
			g := h.seated(offer(&plan, twoPeople...))
			ada, ben := g.seats[0], g.seats[1]
			h.restart()

			if a := ben.ok("?heard=0", nil); strings.Contains(string(a.body), "Secret") || as[remote.State](a).Step != 0 {
				t.Errorf("before bringing a fleet a guest is told %s", a.body)
			}
			if s := ada.summary(); !s.Mustering || s.YourTurn || s.WaitingFor != "Ben" || !ben.summary().YourTurn {
				t.Errorf("the summary is %+v", s)
			}
			h.want(http.StatusConflict, ada.call("/commands", `{"step": 0, "command": {"Done": {}}}`), "fleet")
			h.want(http.StatusConflict, ada.call("/concede", "{}"), "fleet")
			h.want(http.StatusUnprocessableEntity, ben.call("/fleet", remote.ForceOf(&grand.Seats[1])), "limit is")
			h.want(http.StatusUnprocessableEntity, ben.call("/fleet", remote.Force{Fleet: "ships?"}), "fleet:1:")
			h.want(http.StatusUnprocessableEntity, ben.call("/fleet", "{}"))

			for range 2 {
				ben.ok("/fleet", remote.ForceOf(&plan.Seats[1]))
			}
			h.want(http.StatusConflict, ben.call("/fleet", remote.ForceOf(&plan.Seats[0])), "begun")
			asked, _ := g.turn()
			asked.ok("/concede", "{}")
			asked.until(over)
			saved, _, err := game.ResumeEnclosed(asked.ok("/save", nil).body)
			if must.Succeed(t, err); saved.Scenario.Source != must.Get(plan.Scenario()).Source || saved.DiceHash() != g.DiceHash {
				t.Error("the battle is not the plan's, or its dice are not those that were sealed")
			}
		})
	}
}

func TestAComputerWithNoFleetIsGivenOne(t *testing.T) {
	plan := skirmish.Random(3, 200)
	direct(t, host.Config{}).seated(offer(&plan, game.Human, "cadet")).seats[0].until(yourTurn)
}

func TestASkirmishWithAMistakeIsExplained(t *testing.T) {
	h, plan := direct(t, host.Config{}), skirmish.Random(3, 400)
	for words, spoil := range map[string]func(*remote.Skirmish){
		"3000 points": func(s *remote.Skirmish) { s.Points = 1 << 30 },
		"limit is":    func(s *remote.Skirmish) { s.Points = 100 },
		"picnic":      func(s *remote.Skirmish) { s.Mission = "picnic" },
		"two teams":   func(s *remote.Skirmish) { s.Seats[1].Team = s.Seats[0].Team },
		"2 to 4":      func(s *remote.Skirmish) { s.Seats = nil },
		"4 seats":     func(s *remote.Skirmish) { s.Seats = slices.Repeat(s.Seats, 3) },
		"gravity":     func(s *remote.Skirmish) { s.Rules = map[string]int{"gravity": 1} },
		"seat 1":      func(s *remote.Skirmish) { s.Seats[0].Posts = make([]remote.Post, len(plan.Seats[0].Fleet.Ships)) },
	} {
		g := offer(&plan, twoPeople...)
		spoil(g.Skirmish)
		h.want(http.StatusBadRequest, call{path: "/v1/games", body: g}, words)
	}
}

func TestAGuestCannotSetTheirOwnPrices(t *testing.T) {
	bargain := remote.Force{Fleet: `format = 1
name = "Bargain"
faction = "concord"
[[ship]]
name = "Cheap"
hull = "steal"
[hull.steal]
based-on = "battleship"
cost = 1
`}
	h, plan := direct(t, host.Config{}), skirmish.Random(3, 200)
	g := offer(&plan, twoPeople...)
	h.want(http.StatusUnprocessableEntity, h.seated(g).seats[1].call("/fleet", bargain), "maker")
	g.Skirmish.Seats[0].Force = bargain
	h.seated(g).seats[1].ok("/fleet", remote.Force{Fleet: strings.Replace(bargain.Fleet, "cost = 1", "cost=1 # as yours", 1)})
}

func TestAGuestMayBringABuiltInPacksFleet(t *testing.T) {
	h, plan := direct(t, host.Config{}), skirmish.Random(3, 400)
	g, faction := h.seated(offer(&plan, twoPeople...)), maps.BuiltInPacks()[0].Factions[0]
	fleet := faction.Fleet()
	fleet.Ships = []maps.FleetShip{{Name: "Guest", Hull: faction.HullIDs[0]}}
	g.seats[1].ok("/fleet", remote.Force{Fleet: fleet.Text()})
	g.untilUndo()
}
