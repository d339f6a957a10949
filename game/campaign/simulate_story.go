package campaign

import (
	"fmt"
	"io"
	"maps"
	"slices"

	plans "voidwake/maps"
	"voidwake/rules"
)

type missionEvent struct{ mission, event string }

// listStory starts the count of every ending, interlude, choice, event and flag at 0.
func (s *Summary) listStory(plan *plans.Campaign) {
	s.Endings, s.Interludes, s.Events, s.Flags = map[string]int{}, map[string]int{}, map[string]int{}, map[string]int{}
	s.eventKeys = map[missionEvent]string{}
	for _, id := range plan.Endings {
		s.Endings[id] = 0
	}
	for _, in := range plan.Interludes {
		s.Interludes[in.ID] = 0
		for i := range in.Choices {
			s.Interludes[fmt.Sprint(in.ID, "/", i+1)] = 0
		}
	}
	for _, name := range plan.Flags {
		_, written := plan.Flag(name)
		s.Flags[written] = 0
	}
	uses := map[string]int{}
	for _, m := range plan.Missions {
		for _, id := range m.Events {
			uses[id]++
		}
	}
	for _, m := range plan.Missions {
		for _, id := range m.Events {
			key := id
			if uses[id] > 1 {
				key = m.ID + "/" + id
			}
			s.Events[key], s.eventKeys[missionEvent{m.ID, id}] = 0, key
		}
	}
}

// noteEvents adds to fired the events of a campaign's battle.
func (s *Summary) noteEvents(c *Campaign, fired map[string]bool) {
	mission, end := c.underWay().ID, c.battle.View(rules.NoSide)
	for i, t := range c.battle.Scenario.Setup.Triggers {
		if key, named := s.eventKeys[missionEvent{mission, t.ID}]; named && end.Fired(i) {
			fired[key] = true
		}
	}
}

func (s *Summary) addStory(c *Campaign, fired map[string]bool) {
	for key := range fired {
		s.Events[key]++
	}
	played := map[string]bool{}
	for _, d := range c.Decisions {
		if played[d.Interlude] = true; d.Choice > 0 {
			played[fmt.Sprint(d.Interlude, "/", d.Choice)] = true
		}
	}
	for key := range played {
		s.Interludes[key]++
	}
	for name, value := range c.Flags {
		if _, written := c.Plan.Flag(name); value != 0 {
			s.Flags[written]++
		}
	}
	switch finale := c.Finale(); {
	case finale != nil:
		s.Endings[finale.Interlude.ID]++
	case c.Ending != "" && c.Plan.Patrol == nil && len(c.Record) > 0:
		last := c.Record[len(c.Record)-1]
		s.Endings[last.Mission+"/"+string(last.Result)]++
	}
}

func (s *Summary) writeStory(w io.Writer) {
	for _, table := range []struct {
		title  string
		counts map[string]int
	}{{"Ended at", s.Endings}, {"Interlude or choice", s.Interludes}, {"Event", s.Events}, {"Flag not 0 at the end", s.Flags}} {
		for i, key := range slices.Sorted(maps.Keys(table.counts)) {
			if i == 0 {
				fmt.Fprintf(w, "\n%s\tRuns\n", table.title)
			}
			if n := table.counts[key]; n == 0 {
				fmt.Fprintf(w, "%s\t0 (never)\n", key)
			} else {
				fmt.Fprintf(w, "%s\t%d\n", key, n)
			}
		}
	}
}
