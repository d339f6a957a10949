// Package usage is what the programs' command lines share.
package usage

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"

	"voidwake/cmd/internal/version"
	"voidwake/game"
	"voidwake/maps"
	"voidwake/rules"
)

// The exit codes besides success.
const (
	exitFailed   = 1
	exitBadUsage = 2
)

// Error is a mistake on the command line.
type Error struct{ Err error }

func (e Error) Error() string { return e.Err.Error() }

// A console is where a program's help and its last error go.
type console struct {
	out, errors io.Writer
	exit        func(code int)
}

func standardConsole() console { return console{os.Stdout, os.Stderr, os.Exit} }

// Main parses the command line into flags, calls the Run method that it selects, and exits.
func Main[T any](name, description string, flags *T) {
	if folder, err := game.UserFolder(); err == nil {
		maps.KeepPacksIn(folder.PackFolder())
	}
	c := openConsole()
	parser := kong.Must(flags, kong.Name(name), kong.Description(description), kong.Vars{"version": version.String()},
		kong.Writers(c.out, c.errors), kong.Exit(c.exit))
	command, err := parser.Parse(os.Args[1:])
	if err != nil {
		err = Error{err}
	} else {
		err = command.Run()
	}
	if _, bad := errors.AsType[Error](err); bad {
		fmt.Fprintf(c.errors, "%s: %s\nSee %[1]s --help.\n", name, err)
		c.exit(exitBadUsage)
	}
	if err != nil {
		fmt.Fprintln(c.errors, err)
		c.exit(exitFailed)
	}
}

// Mode is the value of a --mode flag.
type Mode struct {
	mode  rules.Mode
	Given bool
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *Mode) UnmarshalText(name []byte) (err error) {
	m.mode, err = maps.ParseMode(string(name))
	m.Given = true
	return err
}

// Load returns a built-in scenario or a file, in the flag's mode if it was given.
func (m Mode) Load(idOrPath string) (*maps.Scenario, error) {
	s, err := maps.Load(idOrPath)
	if err != nil || !m.Given {
		return s, err
	}
	return s.InMode(m.mode), nil
}

// Override returns the flag's mode, or nil if it was not given.
func (m Mode) Override() *rules.Mode {
	if !m.Given {
		return nil
	}
	return &m.mode
}
