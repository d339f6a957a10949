package shell

import (
	"errors"
	"slices"
	"strings"

	"voidwake/game/words"
	"voidwake/maps"
)

// Reason returns an error as a sentence. Of a file's problems it gives the first mistake, without its place.
func Reason(err error) string {
	return strings.TrimSuffix(words.Sentence(Faults(err)[0].Message), ".") + "."
}

// Faults lists why a file cannot be played. There is at least one.
func Faults(err error) maps.Problems {
	problems, _ := errors.AsType[maps.Problems](err)
	if !problems.Failed() {
		return maps.Problems{{Message: err.Error()}}
	}
	return slices.DeleteFunc(slices.Clone(problems), func(p maps.Problem) bool { return p.Warning })
}

// CannotOpen says why a file cannot be opened.
func CannotOpen(host Host, err error) { host.Alert("That file cannot be opened", err.Error()) }

// TellRewound says why a saved battle does not resume quite where it was left.
func TellRewound(host Host) {
	host.Alert("Back to the start of the phase", "This battle was saved in the middle of a step that has since changed, so it resumes at the start of that phase.")
}
