package main

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"voidwake/cmd/internal/usage"
	"voidwake/maps"
	"voidwake/maps/store"
)

type checkCommand struct {
	Files []string `arg:"" name:"file" help:"Scenario, campaign or fleet files, packs' folders or .vwpack files, or built-in ids."`
}

func (c *checkCommand) Run() error {
	var failures []error
	for _, file := range c.Files {
		warnings, err := check(file)
		if err != nil {
			failures = append(failures, explained(err))
			continue
		}
		warn(warnings)
		fmt.Printf("%s: ok\n", file)
	}
	return errors.Join(failures...)
}

// explained gives an error's problems, if it has any, their lines of the file.
func explained(err error) error {
	if problems, ok := errors.AsType[maps.Problems](err); ok {
		return errors.New(problems.Explain())
	}
	return err
}

func warn(warnings maps.Problems) {
	if len(warnings) > 0 {
		fmt.Fprintln(os.Stderr, warnings.Explain())
	}
}

func check(idOrPath string) (warnings maps.Problems, err error) {
	switch {
	case maps.IsPack(idOrPath) || isPackID(idOrPath):
		problems := maps.CheckPack(idOrPath).Problems
		if problems.Failed() {
			return nil, problems
		}
		return problems, nil
	case maps.IsFleet(idOrPath):
		fleet, err := maps.LoadFleet(idOrPath)
		if err != nil {
			return nil, err
		}
		return fleet.Warnings, nil
	}
	_, warnings, err = load(idOrPath)
	return warnings, err
}

// isPackID reports whether a word is the id of a pack, and of nothing else.
func isPackID(word string) bool {
	if store.Exists(word) || !slices.ContainsFunc(maps.Packs(), func(p *maps.Pack) bool { return p.ID == word }) {
		return false
	}
	_, _, err := load(word)
	return err != nil
}

// load checks a scenario or a campaign, whichever an id or a path is.
func load(idOrPath string) (source string, warnings maps.Problems, err error) {
	if maps.IsCampaign(idOrPath) {
		c, err := maps.LoadCampaign(idOrPath)
		if err != nil {
			return "", nil, err
		}
		return c.Source, c.Warnings, nil
	}
	s, err := usage.Load(idOrPath)
	if err != nil {
		return "", nil, err
	}
	return s.Source, s.Warnings, nil
}
