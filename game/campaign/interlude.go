package campaign

import (
	"fmt"
	"slices"

	"voidwake/maps"
)

// Decision is an interlude that has been played.
type Decision struct {
	Interlude string `json:"interlude"`
	Choice    int    `json:"choice"` // counted from 1, or 0 if it had none
	After     int    `json:"after"`  // missions
}

func (d Decision) fits(plan *maps.Campaign) bool {
	in := plan.Interlude(d.Interlude)
	return in != nil && within(d.Choice, 0, len(in.Choices))
}

// Scene is an interlude as things now stand. The first fleet chooses, pays and is given any ships.
type Scene struct {
	Interlude *maps.Interlude
	Lines     []maps.Line
	Options   []Option // with none that is open, the scene only goes on
}

// Option is one of an interlude's choices whose condition holds.
type Option struct {
	*maps.Choice
	Number  int   // for [Campaign.Choose]
	Refusal error // why it cannot be taken, or nil
}

// Scene returns the interlude that the campaign is waiting on, or nil. It comes after the reports.
func (c *Campaign) Scene() *Scene {
	if c.Unread || len(c.Due) == 0 {
		return nil
	}
	return c.sceneOf(c.Plan.Interlude(c.Due[0]))
}

// Finale returns the interlude with which the campaign ended, or nil.
func (c *Campaign) Finale() *Scene {
	if n := len(c.Decisions); n > 0 && c.Ending != "" && c.Decisions[n-1].After == len(c.Record) {
		return c.sceneOf(c.Plan.Interlude(c.Decisions[n-1].Interlude))
	}
	return nil
}

func (c *Campaign) sceneOf(in *maps.Interlude) *Scene {
	s, memory := &Scene{Interlude: in}, c.memory()
	for _, line := range in.Lines {
		if line.If.Holds(memory) && !c.Plan.Silenced(line.Speaker, memory) {
			s.Lines = append(s.Lines, line)
		}
	}
	for i := range in.Choices {
		o := Option{Choice: &in.Choices[i], Number: i + 1}
		if short := -o.Credits - c.Fleets[0].Credits; short > 0 {
			o.Refusal = shortOf(short)
		}
		if o.If.Holds(memory) {
			s.Options = append(s.Options, o)
		}
	}
	return s
}

// Open returns the numbers that [Campaign.Choose] takes: those of the options that are not refused, or else 0.
func (s *Scene) Open() (numbers []int) {
	for _, o := range s.Options {
		if o.Refusal == nil {
			numbers = append(numbers, o.Number)
		}
	}
	if numbers == nil {
		return []int{0}
	}
	return numbers
}

// Read puts the after-action reports away, which leads to any [Campaign.Scene].
func (c *Campaign) Read() { c.Unread = false }

// Dismiss puts the after-action reports away, and chooses by lot in any interludes that follow.
func (c *Campaign) Dismiss() {
	c.Read()
	for s := c.Scene(); s != nil; s = c.Scene() {
		open := s.Open()
		c.decide(s.Interlude, open[c.roll(len(open), fmt.Sprint("interlude ", len(c.Decisions)))-1])
	}
}

// Choose ends the [Campaign.Scene] with one of [Scene.Open].
func (c *Campaign) Choose(number int) error {
	s := c.Scene()
	if s == nil || !slices.Contains(s.Open(), number) {
		return errNotNow
	}
	c.decide(s.Interlude, number)
	return nil
}

func (c *Campaign) decide(in *maps.Interlude, number int) {
	c.Due, c.Decisions = c.Due[1:], append(c.Decisions, Decision{in.ID, number, len(c.Record)})
	c.change(in.Change)
	interludes, missions := in.Interludes, in.Next
	if number > 0 {
		choice, f := &in.Choices[number-1], c.Fleets[0]
		c.change(choice.Change)
		f.Credits += choice.Credits
		for _, gift := range choice.Ships {
			gift.Given = gift.Name
			f.welcome(gift, true, "joins the fleet")
		}
		interludes, missions = choice.Interludes, choice.Next
	}
	switch in.Ending {
	case maps.EndsWon:
		c.end(Won)
	case maps.EndsLost:
		c.end(Lost)
	case maps.GoesOn:
		c.lead(interludes, missions)
		c.moveOn()
	}
}

// lead puts interludes before those that are due, and missions among those to be offered.
func (c *Campaign) lead(interludes []*maps.Interlude, missions []*maps.Mission) {
	var due []string
	for _, in := range interludes {
		due = append(due, in.ID)
	}
	c.Due = slices.Concat(due, slices.DeleteFunc(c.Due, func(id string) bool { return slices.Contains(due, id) }))
	for _, m := range missions {
		if !slices.Contains(c.Next, m.ID) {
			c.Next = append(c.Next, m.ID)
		}
	}
}

// moveOn goes to the next interlude whose condition holds, or else to port, or else to the end (CAMPAIGN-6).
func (c *Campaign) moveOn() {
	memory := c.memory()
	for ; len(c.Due) > 0 && !c.trapped(); c.Due = c.Due[1:] {
		if c.Plan.Interlude(c.Due[0]).If.Holds(memory) {
			return
		}
	}
	c.Due, c.Next = nil, slices.DeleteFunc(c.Next, func(id string) bool { return !c.mission(id).If.Holds(memory) })
	switch n := len(c.Record); {
	case c.Offers() > 0:
	case n > 0 && c.Record[n-1].Result == Won:
		c.end(Won)
	default:
		c.end(Lost)
	}
	for _, f := range c.Fleets {
		if c.Ending == "" && !f.makePort() {
			f.note(Loss, f.Name, "No ship is left with a crew. The campaign is over.")
			c.end(Lost)
		}
	}
}

// trapped reports whether interludes have gone round for longer than any story means them to.
func (c *Campaign) trapped() bool {
	const mostInARow = 1000
	n := len(c.Decisions)
	return n >= mostInARow && c.Decisions[n-mostInARow].After == len(c.Record)
}

func (c *Campaign) end(r Result) { c.Ending, c.Due, c.Next = r, nil, nil }
