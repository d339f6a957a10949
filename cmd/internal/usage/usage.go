// Package usage is what the programs' command lines share.
package usage

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"voidwake/cmd/internal/version"
	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/maps"
)

// The exit codes besides success.
const (
	exitFailed   = 1
	exitBadUsage = 2
)

// Error is a mistake on the command line.
type Error struct{ Err error }

func (e Error) Error() string { return e.Err.Error() }

// Errorf returns an [Error] with a message.
func Errorf(format string, args ...any) error { return Error{fmt.Errorf(format, args...)} }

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
	parser := kong.Must(flags, kong.Name(name), kong.Description(description), helpVars(), kong.Writers(c.out, c.errors), kong.Exit(c.exit))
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

// helpVars are what a flag's help may cite as ${name}.
func helpVars() kong.Vars {
	var modes []string
	for _, mode := range maps.Modes() {
		modes = append(modes, mode.String())
	}
	return kong.Vars{"version": version.String(), "modes": strings.Join(modes, ", "), "players": strings.Join(ai.Names(), ", "), "player": ai.Default}
}
