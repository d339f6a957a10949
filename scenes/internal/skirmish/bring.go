package skirmish

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/skirmish"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// bringing is the page on which a guest chooses a fleet for a skirmish whose terms another has set.
// The plan's other fleets only stand in for those that are not known, and are never shown.
type bringing struct {
	*Screen
	seat    int
	back    func()
	send    func(skirmish.Seat)
	preview board.Preview
	scroll  ui.Scroll
}

// Bring returns the screen on which one seat of a plan chooses its fleet and posts, and then sends them.
func Bring(host shell.Host, plan skirmish.Plan, mine int, back func(), send func(skirmish.Seat)) (*Screen, error) {
	if mine >= len(plan.Seats) || len(plan.Seats) > rules.MaxSides || plan.Teams() < 2 {
		return nil, errors.New("its seats make no battle")
	}
	factions := maps.Factions()
	plan.Seats = slices.Clone(plan.Seats)
	for i := range plan.Seats {
		plan.Seats[i].Fleet = maps.Fleet{Faction: factions[choose.FreshSeed()%uint64(len(factions))].ID}
	}
	s := &Screen{host: host, plan: plan, seats: slices.Repeat([]seat{{player: ai.Default}}, len(plan.Seats))}
	s.seats[mine].player = game.Human
	s.guest = &bringing{Screen: s, seat: mine, back: back, send: send}
	s.showSetUp()
	s.replan()
	return s, nil
}

// distant reports whether the battle is to be played online.
func (s *Screen) distant() bool {
	_, online := s.host.(shell.Distant)
	return online || s.guest != nil
}

// awaited reports whether a seat's fleet is chosen at another screen.
func (s *Screen) awaited(seat int) bool {
	return s.distant() && seat != s.people()[0] && (s.guest != nil || s.seats[seat].player == game.Human)
}

func (b *bringing) Update(f *ui.Frame) {
	body, footer := shell.Page(f, "Your "+b.force(), "Bring this "+b.force()+" as it is, change it, or load one of your own. Nobody sees it until all are ready.")
	b.describeFleet(f, shell.Pane(f, body.CutLeft(440)))
	body.CutLeft(18)
	b.describeTerms(f, shell.Pane(f, body))
	if shell.Back(f, &footer) {
		b.leave(b.back)
	}
	if shell.FooterButton(f, &footer, ui.Button{Label: "Build my " + b.force(), Key: ui.Press(ebiten.KeyF)}) {
		b.showBuilder(b.seat)
	}
	if !b.duel() && shell.FooterButton(f, &footer, ui.Button{Label: "Deploy", Key: ui.Press(ebiten.KeyD), Why: b.obstacle}) {
		b.showDeployment()
	}
	b.beginButton(f, &footer)
}

func (b *bringing) describeFleet(f *ui.Frame, r ui.Rect) {
	fleet, spent := &b.plan.Seats[b.seat].Fleet, fmt.Sprintf("%d of %d points", b.spent[b.seat], b.plan.Limit(b.seat))
	f.Pair(r.CutTop(30), fleet.Name, spent, ui.Large, ui.SideColour(sideOf(b.seat)), ui.Gold)
	r.CutTop(gap)
	if b.factionButton(f, r.CutTop(seatHeight), b.seat) {
		b.changeFaction(b.seat)
	}
	f.Paragraph(&r, b.obstacle, ui.Strong, ui.Bad)
	r.CutTop(gap)
	f.Scroll(r, &b.scroll, func(r *ui.Rect) {
		if b.duel() {
			for _, p := range fleet.Pilots {
				f.Pair(r.CutTop(26), p.Name, fmt.Sprintf("Pilot %d, Gunnery %d", p.Pilot, p.Gunnery), ui.Body, ui.Ink, ui.Dim)
			}
			return
		}
		ships, _, _ := fleet.Outfit()
		for _, ship := range ships {
			shipRow(f, r.CutTop(shipRowHeight), fleetLine(&ship, b.seat, false))
		}
	})
}

func (b *bringing) describeTerms(f *ui.Frame, r ui.Rect) {
	s := b.scenario
	if s == nil {
		return
	}
	f.Name(r.CutTop(34), s.Name, ui.Heading, ui.Ink, ui.Left)
	b.preview.Hides = func(side rules.SideID) bool { return b.awaited(int(side)) }
	if !b.duel() {
		b.preview.Draw(f, r.CutTop(r.H*0.7).Inset(0, 6), &s.Setup)
	}
	r.CutTop(6)
	f.Paragraph(&r, s.Briefing, ui.Body, ui.Ink)
	for _, change := range words.HouseRules(&s.Setup.House) {
		f.Paragraph(&r, change, ui.Small, ui.Gold)
	}
}
