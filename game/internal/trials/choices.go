package main

import (
	"context"
	"fmt"
	"strings"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/bout"
	"voidwake/game/internal/habit"
	"voidwake/game/sim"
	"voidwake/game/skirmish"
	"voidwake/game/words"
	"voidwake/rules"
)

// A question is one kind of choice, and every fixed answer to it.
type question struct {
	name    string
	answers []answer
	modes   []rules.Mode // those that ask it, if not all do
	// unasked is set if the window never stops for it, unless a setting says to. It is measured, but has no band.
	unasked bool
}

type answer struct {
	name  string
	habit habit.Habit
	most  float64 // the share that it may take
}

const (
	mostForAHabit = 42
	mostUnordered = 35
)

// each makes an answer of every value of a keyword.
func each[T interface {
	~uint8
	fmt.Stringer
}](habitOf func(T) habit.Habit) (answers []answer) {
	for value := T(0); value.String() != ""; value++ {
		answers = append(answers, answer{strings.ToLower(words.Label(value)), habitOf(value), mostForAHabit})
	}
	return answers
}

func questions() []question {
	fixed := func(name string, h habit.Habit) answer { return answer{name, h, mostForAHabit} }
	orders := each(func(o rules.Order) habit.Habit { return habit.Habit{Special: &o} })
	orders[rules.NoOrder].most = mostUnordered
	feats := each(func(f rules.Feat) habit.Habit { return habit.Habit{Pilot: &habit.Pilot{Tries: true, Feat: f}} })
	return []question{
		{name: "special order", answers: orders},
		{name: "navigator", answers: each(func(a rules.NavAction) habit.Habit { return habit.Habit{Navigator: &a} })},
		{name: "engineer", answers: each(func(a rules.EngAction) habit.Habit { return habit.Habit{Engineer: &a} })},
		{name: "pilot", answers: append(feats, fixed("nothing", habit.Habit{Pilot: new(habit.Pilot)}))},
		{name: "target", answers: []answer{
			fixed("at will", habit.Habit{Target: new(habit.AtWill)}),
			fixed("at guns", habit.Habit{Target: new(habit.AtWill), System: rules.FaultBattery}),
			fixed("at bays", habit.Habit{Target: new(habit.AtWill), System: rules.FaultBay}),
			fixed("at engines", habit.Habit{Target: new(habit.AtWill), System: rules.FaultEngines}),
			fixed("nearest", habit.Habit{Target: new(habit.Nearest)}),
			fixed("weakest", habit.Habit{Target: new(habit.Weakest)}),
			fixed("dearest", habit.Habit{Target: new(habit.Dearest)}),
		}},
		{name: "brace", unasked: true, answers: []answer{fixed("always", habit.Habit{Braces: new(true)}), fixed("never", habit.Habit{Braces: new(false)})}},
		{name: "boarding", unasked: true, answers: []answer{fixed("always", habit.Habit{Boards: new(true)}), fixed("never", habit.Habit{Boards: new(false)})}},
		{name: "deck mission", unasked: true, answers: []answer{
			fixed("escort", habit.Habit{Fighters: new(rules.MissionStrike)}),
			fixed("intercept", habit.Habit{Fighters: new(rules.MissionIntercept)}),
			fixed("guard", habit.Habit{Fighters: new(rules.MissionPatrol)}),
		}},
		{
			name: "turret focus", unasked: true, modes: []rules.Mode{rules.ModePilotBS},
			answers: each(func(f rules.Focus) habit.Habit { return habit.Habit{Focus: &f} }),
		},
	}
}

// choices plays each fixed answer against a captain that thinks, and marks the best for each question.
func (t *trials) choices() error {
	fmt.Print("\n| Question | Fixed answer | Games | Share (95% interval) | Band |\n|---|---|--:|---|---|\n")
	for _, q := range questions() {
		if err := t.question(&q); err != nil {
			return fmt.Errorf("%s: %w", q.name, err)
		}
	}
	return t.orderShares()
}

func (t *trials) question(q *question) error {
	var played []answer
	var shares []sim.Share
	best := 0
	for _, a := range q.answers {
		if !t.wanted(q.name + ": " + a.name) {
			continue
		}
		share, err := t.against(a.habit, q.modes)
		if err != nil {
			return err
		}
		if played, shares = append(played, a), append(shares, share); share.Count > shares[best].Count {
			best = len(shares) - 1
		}
	}
	for i, a := range played {
		if i == best {
			a.name = "**" + a.name + "**"
		}
		verdict := "not asked"
		if want := (band{0, a.most}); !q.unasked {
			verdict = want.String() + t.mark(want.holds(shares[i]))
		}
		fmt.Printf("| %s | %s | %d | %v | %s |\n", q.name, a.name, shares[i].Games, shares[i], verdict)
	}
	return nil
}

// against returns the share of a captain with a habit. The two games of a pair have the same skirmish and
// dice and only the players swap, so a habit that changes nothing takes exactly half.
func (t *trials) against(h habit.Habit, modes []rules.Mode) (sim.Share, error) {
	if modes == nil {
		modes = t.Modes
	}
	return shareOf((t.Games+1)/2*2, func(ctx context.Context, i uint64) (float64, error) {
		m, players, err := t.clash(i/2, modes)
		if err != nil {
			return 0, err
		}
		subject := rules.SideID(i % 2)
		players[subject].(habit.Keeper).Keep(h)
		err = bout.Play(ctx, m, players)
		return bout.Score(m, subject), err
	})
}

// clash seats two captains for one of a series of skirmishes. The modes take turns.
func (t *trials) clash(i uint64, modes []rules.Mode) (*game.Match, []ai.Player, error) {
	scenario, err := generated(t.Seed+i, skirmish.Clash, modes[i%uint64(len(modes))], []int{0, 1})
	if err != nil {
		return nil, nil, err
	}
	m := game.New(scenario, captains[:], t.Seed+i)
	players, err := bout.Seat(m)
	return m, players, err
}
