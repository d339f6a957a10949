package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"voidwake/maps"
)

type listCommand struct {
	JSON  bool `help:"Print JSON."`
	Packs bool `help:"List the installed and built-in packs instead, with their files."`
}

type listing struct {
	ID    string   `json:"id"`
	Name  string   `json:"name"`
	Kind  string   `json:"kind"`
	Sides []string `json:"sides"`
}

func (c *listCommand) Run() error {
	if c.Packs {
		return listPacks(c.JSON)
	}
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

type packListing struct {
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	Version string   `json:"version"`
	Files   []string `json:"files"` // as other commands take them
}

// listPacks reports each broken pack's mistakes, and lists the rest.
func listPacks(asJSON bool) error {
	all := []packListing{}
	for _, p := range maps.Packs() {
		if p.Problems.Failed() {
			fmt.Fprintln(os.Stderr, p.Problems)
			continue
		}
		l := packListing{p.ID, p.Name, p.Version, []string{}}
		for _, path := range slices.Concat(p.Scenarios, p.Campaigns, p.Fleets) {
			l.Files = append(l.Files, p.ID+":"+strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
		}
		all = append(all, l)
	}
	if asJSON {
		return printJSON(all)
	}
	for _, l := range all {
		fmt.Println(strings.Join(append([]string{l.ID + "  " + l.Name + " " + l.Version}, l.Files...), "\n  "))
	}
	return nil
}
