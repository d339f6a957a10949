package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"text/tabwriter"

	"voidwake/cmd/internal/usage"
	"voidwake/game/words"
	"voidwake/rules"
)

type calcCommand struct {
	Rule     string   `arg:"" help:"The rule. An unknown one lists them all."`
	Settings []string `arg:"" optional:"" name:"key=value" help:"Its figures. An unknown key lists them all."`
	Dice     []int    `placeholder:"34" help:"One total for each roll. Without, the exact odds are printed."`
	Rules    string   `placeholder:"SCENARIO" help:"Use the house rules of a scenario."`
	JSON     bool     `help:"Print JSON."`
}

func (c *calcCommand) Run() error {
	terms := new(rules.Terms)
	if c.Rules != "" {
		s, err := usage.Load(c.Rules)
		if err != nil {
			return err
		}
		terms = &s.Setup.Terms
	}
	results, settled, err := terms.Calc(c.Rule, c.Settings, c.Dice)
	switch {
	case err != nil:
		return usage.Error{Err: err}
	case c.JSON && settled:
		return printValues(results)
	case c.JSON:
		return printOdds(results)
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, r := range results {
		fmt.Fprintf(table, "%s\t%s", r.Name, r.Value)
		if !settled {
			fmt.Fprintf(table, "\t%s\t%s", words.Percent(r.Chance), r.Chance)
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}

// printValues prints numbers and truth values as such, and any other value as a string.
func printValues(results []rules.CalcResult) error {
	values := map[string]json.RawMessage{}
	for _, r := range results {
		values[r.Name] = json.RawMessage(r.Value)
		if !json.Valid(values[r.Name]) {
			values[r.Name] = json.RawMessage(strconv.Quote(r.Value))
		}
	}
	return printJSON(values)
}

func printOdds(results []rules.CalcResult) error {
	odds := map[string]map[string]string{}
	for _, r := range results {
		if odds[r.Name] == nil {
			odds[r.Name] = map[string]string{}
		}
		odds[r.Name][r.Value] = r.Chance.String()
	}
	return printJSON(map[string]map[string]map[string]string{"odds": odds})
}
