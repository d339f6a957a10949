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
		if problems, ok := errors.AsType[maps.Problems](err); ok {
			err = errors.New(problems.Explain())
		}
		if err != nil {
			failures = append(failures, err)
			continue
		}
		if len(s.Warnings) > 0 {
			fmt.Fprintln(os.Stderr, s.Warnings.Explain())
		}
		fmt.Printf("%s: ok\n", file)
	}
	return errors.Join(failures...)
}
