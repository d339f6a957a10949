package sim

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"voidwake/game/words"
	"voidwake/rules"
)

// FairShare is the least percentage that each of two teams takes of a fair battle.
const FairShare = 35

// String returns the report as text for an author.
func (r *Report) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s: %s\n", r.scenario.Name, words.Count(r.Games, "game"))
	for _, section := range []func(io.Writer){r.writeWins, r.writeLength, r.writeObjectives, r.writeEvents, r.writeDamage, r.writeUnits, r.writeCounts} {
		var text strings.Builder
		table := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
		section(table)
		if _ = table.Flush(); text.Len() > 0 {
			fmt.Fprint(&out, "\n", &text)
		}
	}
	fmt.Fprintf(&out, "\n%d inputs, digest %s\n", r.Inputs, r.Digest)
	return out.String()
}

func (r *Report) percent(games int) string {
	return fmt.Sprintf("%.0f%%", Share{float64(games), r.Games}.Percent())
}

func (r *Report) perGame(total int64) string {
	return fmt.Sprintf("%.1f", float64(total)/float64(max(r.Games, 1)))
}

func (r *Report) writeWins(w io.Writer) {
	fmt.Fprintln(w, "Side\tPlayer\tWins\tShare (95% interval)")
	for i, side := range r.scenario.Setup.Sides {
		fmt.Fprintf(w, "%s\t%s\t%d\t%v\n", side.ID, r.players[i], r.Wins[side.ID], Share{float64(r.Wins[side.ID]), r.Games})
	}
	fmt.Fprintf(w, "draws\t\t%d\t%v\n%s\n", r.Draws, Share{float64(r.Draws), r.Games}, r.Verdict())
}

// Verdict says in a sentence whether the scenario is even. It compares the strongest team's wins with
// an even share of the games that had a winner.
func (r *Report) Verdict() string {
	var teams []rules.SideSpec
	for i, side := range r.scenario.Setup.Sides {
		if side.Team == rules.SideID(i) {
			teams = append(teams, side)
		}
	}
	best := slices.MaxFunc(teams, func(a, b rules.SideSpec) int { return r.Wins[a.ID] - r.Wins[b.ID] })
	low, high := Share{float64(r.Wins[best.ID]), r.Games - r.Draws}.Interval()
	switch most := 2 * (100 - FairShare) / float64(len(teams)); {
	case 2*r.Draws > r.Games:
		return "Most games are drawn: add rounds, or something to fight over."
	case low > most:
		return fmt.Sprintf("Lopsided: %s wins more than the %.0f%% of decided games that an even battle allows.", best.ID, most)
	case high < most:
		return fmt.Sprintf("Even: no side wins over %.0f%% of the games that have a winner.", most)
	case low > 100/float64(len(teams)):
		return fmt.Sprintf("It leans to %s: play more games to tell how far.", best.ID)
	}
	return "Too few games to tell whether it is even: play more."
}

// percentile returns the round by which a percentage of some games were counted.
func (r *Report) percentile(games []int, percent int) int {
	sum := 0
	return slices.IndexFunc(games, func(n int) bool {
		sum += n
		return 100*int64(sum) >= int64(percent)*int64(r.Games)
	})
}

func (r *Report) writeLength(w io.Writer) {
	fmt.Fprintf(w, "Length\t%.1f of %s; four games in five last %d to %d\n",
		r.MeanRounds, words.Count(r.scenario.Setup.Rounds, "round"), r.percentile(r.Lengths, 10), r.percentile(r.Lengths, 90))
	switch bloodless := r.FirstDamage[0]; bloodless {
	case r.Games:
		fmt.Fprintln(w, "First damage\tnone in any game")
	case 0:
		fmt.Fprintf(w, "First damage\tround %.1f\n", r.MeanFirstDamage)
	default:
		fmt.Fprintf(w, "First damage\tround %.1f; none in %s of games\n", r.MeanFirstDamage, r.percent(bloodless))
	}
	var endings []string
	for _, ending := range slices.Sorted(maps.Keys(r.Endings)) {
		endings = append(endings, ending+" "+r.percent(r.Endings[ending]))
	}
	fmt.Fprintf(w, "Endings\t%s\n", strings.Join(endings, ", "))
}

func (r *Report) writeObjectives(w io.Writer) {
	for i, o := range r.scenario.Setup.Objectives {
		if i == 0 {
			fmt.Fprintln(w, "Objective\tSide\tMet")
		}
		fmt.Fprintf(w, "%d %v\t%s\t%s\n", i+1, o.Goal, r.scenario.Setup.Sides[o.Side].ID, r.percent(r.Objectives[i]))
	}
}

func (r *Report) writeDamage(w io.Writer) {
	totals := map[string]int64{}
	for _, byCause := range r.Damage {
		for cause, n := range byCause {
			totals[cause] += n
		}
	}
	if len(totals) == 0 {
		return
	}
	row := func(title string, cell func(side string) string) {
		for _, side := range r.scenario.Setup.Sides {
			title += "\t" + cell(side.ID)
		}
		fmt.Fprintln(w, title)
	}
	row("Damage taken a game", func(side string) string { return side })
	for _, cause := range slices.SortedFunc(maps.Keys(totals), func(a, b string) int {
		return cmp.Or(cmp.Compare(totals[b], totals[a]), cmp.Compare(a, b))
	}) {
		row(cause, func(side string) string { return r.perGame(r.Damage[side][cause]) })
	}
}

// writeUnits has a column only for the fates that something met.
func (r *Report) writeUnits(w io.Writer) {
	fates := slices.DeleteFunc(slices.Clone(fateNames[:]), func(name string) bool {
		return !slices.ContainsFunc(r.Units, func(u UnitReport) bool { return u.Fates[name] > 0 })
	})
	fmt.Fprintf(w, "Name\tSide\t%s\tDamage dealt a game\n", strings.Join(fates, "\t"))
	for _, unit := range r.Units {
		fmt.Fprintf(w, "%s\t%s\t", unit.Name, unit.Side)
		for _, name := range fates {
			fmt.Fprint(w, r.percent(unit.Fates[name]), "\t")
		}
		fmt.Fprintln(w, r.perGame(unit.Dealt))
	}
}

func (r *Report) writeCounts(w io.Writer) {
	fmt.Fprintln(w, "Count\tIn all\tA game")
	for _, name := range countNames {
		fmt.Fprintf(w, "%s\t%d\t%s\n", name, r.Counts[name], r.perGame(r.Counts[name]))
	}
}
