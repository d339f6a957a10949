package main

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"voidwake/maps"
)

type listCommand struct {
	JSON bool `help:"Print JSON."`
}

type listing struct {
	ID    string   `json:"id"`
	Name  string   `json:"name"`
	Kind  string   `json:"kind"`
	Sides []string `json:"sides"`
}

func (c *listCommand) Run() error {
	var all []listing
	for _, s := range maps.BuiltIn() {
		l := listing{ID: s.ID, Name: s.Name, Kind: "battle"}
		if s.Setup.Duel != nil {
			l.Kind = "duel"
		}
		for _, side := range s.Setup.Sides {
			l.Sides = append(l.Sides, side.ID)
		}
		all = append(all, l)
	}
	if c.JSON {
		return printJSON(all)
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, l := range all {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", l.ID, l.Name, l.Kind, strings.Join(l.Sides, ", "))
	}
	return table.Flush()
}
