package main

import (
	"errors"
	"fmt"
	"os"

	"voidwake/maps"
)

type checkCommand struct {
	Files []string `arg:"" name:"file" help:"Scenario files, or built-in ids."`
}

func (c *checkCommand) Run() error {
	var failures []error
	for _, file := range c.Files {
		s, err := maps.Load(file)
		if err != nil {
			failures = append(failures, err)
			continue
		}
		for _, warning := range s.Warnings {
			fmt.Fprintln(os.Stderr, warning)
		}
		fmt.Printf("%s: ok\n", file)
	}
	return errors.Join(failures...)
}
