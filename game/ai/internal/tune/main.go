// Tune looks for better weights for the captain, by self-play. docs/opponents.md says how to run it.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"

	"voidwake/game/ai/internal/tactics"
	"voidwake/maps/store"
)

type tuner struct {
	File   string `arg:"" type:"path" help:"Where the search is kept. If the file is there, the search goes on from it."`
	Pairs  int    `default:"20000" help:"Pairs of games to have searched with, in all."`
	Checks int    `default:"2000" help:"Pairs of games that the result then plays against the weights in the source."`
	Seed   uint64 `default:"1" help:"The seed of a new search's first pair."`
}

func main() {
	t := new(tuner)
	kong.Parse(t).FatalIfErrorf(t.run(os.Stdout))
}

// The searches take seeds below firstCheck, the checks those from there, and the strength trial those from a million.
const firstCheck, firstTrial = 500_000, 1_000_000

func (t *tuner) run(out io.Writer) error {
	s, err := t.resume()
	if err != nil {
		return err
	}
	if t.Pairs < 0 || s.Seed >= firstCheck || t.Pairs > firstCheck-int(s.Seed) || t.Checks < 1 || t.Checks > firstTrial-firstCheck {
		return fmt.Errorf("the search must keep to seeds below %d, and the checks must number from 1 to %d", firstCheck, firstTrial-firstCheck)
	}
	for s.Pairs < t.Pairs {
		if err := errors.Join(s.step(), t.keep(s)); err != nil {
			return err
		}
	}
	found := s.weights(nil)
	share, err := check(found, &tactics.Tuned, t.Checks)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "After %d pairs, on seeds that the search has not seen, these weights take %v of %d games:\n\n%#v\n\n", s.Pairs, share, share.Games, *found)
	if low, _ := share.Interval(); low > 50 {
		fmt.Fprintln(out, "They are better. Put them in tactics/weights.go.")
	} else {
		fmt.Fprintln(out, "They are not clearly better. Keep the old ones, or go on with more pairs.")
	}
	return nil
}

// resume returns the search in the file, or a new one.
func (t *tuner) resume() (*search, error) {
	s := newSearch(t.Seed)
	if !store.Exists(t.File) {
		return s, nil
	}
	data, err := store.Read(t.File)
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(data, s); err != nil {
		return nil, fmt.Errorf("%s is not a search: %w", t.File, err)
	}
	return s, nil
}

func (t *tuner) keep(s *search) error {
	data, err := json.MarshalIndent(s, "", "\t")
	if err != nil {
		return err
	}
	return store.Write(t.File, data)
}
