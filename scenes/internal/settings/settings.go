// Package settings reads and writes a player's preferences.
package settings

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"

	"github.com/pelletier/go-toml/v2"

	"voidwake/game"
	"voidwake/maps/store"
	"voidwake/rules/house"
	"voidwake/scenes/internal/playerfile"
)

const (
	format    = 1
	mostBytes = 64 << 10
)

// Settings is what lasts from one run of the game to the next.
type Settings struct {
	Scale         int               `toml:"scale" comment:"Interface scale in per cent of the system's, 100 to 200, or 0 to suit the window."`
	FullScreen    bool              `toml:"full-screen"`
	Speed         int               `toml:"speed" comment:"Animation speed in per cent, 50 to 400."`
	ReducedMotion bool              `toml:"reduced-motion"`
	ColourBlind   bool              `toml:"colour-blind"`
	AskToBrace    bool              `toml:"ask-to-brace" comment:"If not, the computer decides."`
	Volume        int               `toml:"volume" comment:"In per cent."`
	Lessons       []string          `toml:"lessons" comment:"The tutorial's lessons that are done."`
	Keys          map[string]string `toml:"keys" comment:"Each usual key, and the key to press in its place."`
	HouseRules    map[string]int    `toml:"house-rules,omitempty" comment:"For skirmishes, with the keys of a scenario's [rules]."`
}

type stored struct {
	Format int `toml:"format"`
	Settings
}

// defaults returns a new player's settings.
func defaults() Settings { return Settings{Speed: 100, Volume: 60} }

func pathIn(folder game.Folder) string { return filepath.Join(string(folder), "settings.toml") }

// Load returns the settings in a folder. With an error it returns the defaults.
func Load(folder game.Folder) (Settings, error) {
	data, err := textOf(pathIn(folder))
	if errors.Is(err, fs.ErrNotExist) {
		return defaults(), nil
	}
	if err != nil {
		return defaults(), err
	}
	s, err := parse(data)
	if err != nil {
		return defaults(), fmt.Errorf("%s: %w", pathIn(folder), err)
	}
	return s, nil
}

func textOf(path string) ([]byte, error) {
	file, err := store.OpenPlain(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, mostBytes+1))
	if len(data) > mostBytes {
		return nil, fmt.Errorf("%s: the file is over the limit of 64 KiB", path)
	}
	return data, err
}

func parse(data []byte) (Settings, error) {
	s := stored{format, defaults()}
	if err := playerfile.Decode(data, format, &s); err != nil {
		return Settings{}, err
	}
	return s.Settings, s.check()
}

// House returns the house rules for skirmishes.
func (s Settings) House() house.Rules {
	h, _ := house.FromTable(s.HouseRules) // checked as it was read
	return h
}

func (s *Settings) check() error {
	switch {
	case s.Scale != 0 && (s.Scale < 100 || s.Scale > 200):
		return errors.New("scale must be 0, or from 100 to 200")
	case s.Speed < 50 || s.Speed > 400:
		return errors.New("speed must be from 50 to 400")
	case s.Volume < 0 || s.Volume > 100:
		return errors.New("volume must be from 0 to 100")
	}
	_, err := house.FromTable(s.HouseRules)
	return err
}

// Save writes the settings into a folder. A file there that cannot be read is first copied to
// settings.toml.bak, since it may be a newer version's or one slip from right.
func (s *Settings) Save(folder game.Folder) error {
	data, err := toml.Marshal(stored{format, *s})
	if err != nil {
		return err
	}
	path := pathIn(folder)
	if _, unreadable := Load(folder); unreadable != nil {
		old, err := store.Read(path)
		if err == nil {
			err = store.Write(path+".bak", old)
		}
		if err != nil {
			return err
		}
	}
	return store.Write(path, data)
}
