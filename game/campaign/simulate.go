package campaign

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"text/tabwriter"

	"golang.org/x/sync/errgroup"

	"voidwake/game/ai"
	"voidwake/game/sim"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
)

// mostSimulated is the number of missions after which [Simulate] stops a campaign that has not ended.
const mostSimulated = 30

// Config says what to simulate. Run i, from 0, uses the seed Seed + i.
type Config struct {
	Campaign *maps.Campaign
	Players  []string // one for all, or one for each fleet and then one for their opponents; by default captain
	Mode     *rules.Mode
	Runs     int
	Seed     uint64
	Jobs     int
	Progress func() // if set, called after each run

	Difficulty string
	// These are for [Config.Rehearsal].
	Mission string
	Flags   map[string]int
}

func (c *Config) options(seats []string, run int) Options {
	return Options{Seed: c.Seed + uint64(run), Players: seats[:len(seats)-1], Opponent: seats[len(seats)-1], Mode: c.Mode, Difficulty: c.Difficulty}
}

// Summary is how simulated campaigns went for their first fleet. It is ready for json.Marshal, and
// its String is a report for an author.
type Summary struct {
	Runs     int `json:"runs"`
	Wins     int `json:"wins"`
	Losses   int `json:"losses"`
	Unended  int `json:"unended"`
	Missions int `json:"missions-played"`

	// These are totals over all runs, of what the fleet had at the end.
	Ships   int `json:"ships"`
	Credits int `json:"credits"`
	Wealth  int `json:"wealth"`
	Elite   int `json:"crews-promoted-to-elite"`

	ByMission []MissionTally `json:"missions"`

	// These count the runs that came to each part of the story. What none came to is listed with 0.
	Endings    map[string]int `json:"endings"`      // by interlude, or by mission and result: "den/won"
	Interludes map[string]int `json:"interludes"`   // and their choices, counted from 1: "terms/2"
	Events     map[string]int `json:"events_fired"` // by id, or "mission/id" where several missions have that id
	Flags      map[string]int `json:"flags"`        // that ended the run not 0

	name      string
	eventKeys map[missionEvent]string // into Events
}

// MissionTally counts one mission's results. A patrol's missions are counted together.
type MissionTally struct {
	ID     string `json:"id"`
	Played int    `json:"played"`
	Won    int    `json:"won"`
}

// Seats returns the computer player of each fleet and then of their opponents, or why it cannot.
func (c *Config) Seats() ([]string, error) {
	seats := len(c.Campaign.Fleets) + 1
	if n := len(c.Players); n > 1 && n != seats {
		return nil, fmt.Errorf("the campaign needs %d players, one for each fleet and one for their opponents, but %d are named", seats, n)
	}
	return ai.Seats(c.Players, seats, ai.Default)
}

// Simulate plays a campaign through many times. The summary is the same whatever Jobs is.
func Simulate(ctx context.Context, c Config) (*Summary, error) {
	seats, err := c.Seats()
	if err != nil {
		return nil, err
	}
	if _, err := New(c.Campaign, c.options(seats, 0)); err != nil {
		return nil, err
	}
	s := &Summary{name: c.Campaign.Name}
	s.listStory(c.Campaign)
	for _, m := range c.Campaign.Missions {
		s.ByMission = append(s.ByMission, MissionTally{ID: m.ID})
	}
	if c.Campaign.Patrol != nil {
		s.ByMission = []MissionTally{{ID: "patrol"}}
	}
	var adding sync.Mutex
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(max(c.Jobs, 1))
	for i := 0; i < c.Runs && running.Err() == nil; i++ {
		o, fired := c.options(seats, i), map[string]bool{}
		group.Go(func() error {
			run, err := New(c.Campaign, o)
			for err == nil && !run.playedOut(mostSimulated) {
				if run.battleOver() {
					s.noteEvents(run, fired)
				}
				err = run.step(running)
			}
			if err != nil {
				return fmt.Errorf("seed %d: %w", o.Seed, err)
			}
			adding.Lock()
			defer adding.Unlock()
			s.addStory(run, fired)
			if s.add(run); c.Progress != nil {
				c.Progress()
			}
			return nil
		})
	}
	return s, cmp.Or(group.Wait(), ctx.Err())
}

func (s *Summary) add(c *Campaign) {
	switch c.Ending {
	case Won:
		s.Wins++
	case Lost:
		s.Losses++
	default:
		s.Unended++
	}
	f := c.Fleets[0]
	s.Runs, s.Missions = s.Runs+1, s.Missions+len(c.Record)
	s.Ships, s.Credits, s.Wealth = s.Ships+len(f.Ships), s.Credits+f.Credits, s.Wealth+f.Wealth
	crews := slices.Clone(f.Idle)
	for _, ship := range f.Ships {
		if ship.Crew != nil {
			crews = append(crews, *ship.Crew)
		}
	}
	for _, crew := range crews {
		if crew.Hired < rules.Elite && crew.Quality() == rules.Elite {
			s.Elite++
		}
	}
	for _, entry := range c.Record {
		tally := &s.ByMission[max(slices.IndexFunc(s.ByMission, func(t MissionTally) bool { return t.ID == entry.Mission }), 0)]
		if tally.Played++; entry.Result == Won {
			tally.Won++
		}
	}
}

// String returns the summary as text.
func (s *Summary) String() string {
	var out strings.Builder
	share := func(n, of int) sim.Share { return sim.Share{Count: float64(n), Games: of} }
	mean := func(total int) float64 { return float64(total) / float64(max(s.Runs, 1)) }
	w := tabwriter.NewWriter(&out, 0, 0, 3, ' ', 0)
	fmt.Fprintf(w, "%s: %s\n\nEnding\tRuns\tShare (95%% interval)\n", s.name, words.Count(s.Runs, "run"))
	fmt.Fprintf(w, "won\t%d\t%v\nlost\t%d\t%v\n", s.Wins, share(s.Wins, s.Runs), s.Losses, share(s.Losses, s.Runs))
	if s.Unended > 0 {
		fmt.Fprintf(w, "still going after %d missions\t%d\t%v\n", mostSimulated, s.Unended, share(s.Unended, s.Runs))
	}
	fmt.Fprintln(w, "\nMission\tPlayed\tWon (95% interval)")
	for _, t := range s.ByMission {
		if t.Played == 0 {
			fmt.Fprintf(w, "%s\t0\t\n", t.ID)
		} else {
			fmt.Fprintf(w, "%s\t%d\t%v\n", t.ID, t.Played, share(t.Won, t.Played))
		}
	}
	s.writeStory(w)
	fmt.Fprintf(w, "\nA run averages %.1f missions, and ends with %.1f ships, %.0f credits, Wealth %.0f and %.1f crews promoted to elite.\n",
		mean(s.Missions), mean(s.Ships), mean(s.Credits), mean(s.Wealth), mean(s.Elite))
	_ = w.Flush() // it writes to memory
	return out.String()
}
