package campaign

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"voidwake/game"
	"voidwake/game/internal/files"
	"voidwake/game/internal/packed"
	"voidwake/maps"
	"voidwake/maps/store"
)

// saveExtension ends the name of a campaign's save.
const saveExtension = ".vwcampaign"

// IsSave reports whether a path is named as a campaign's save.
func IsSave(path string) bool { return strings.EqualFold(filepath.Ext(path), saveExtension) }

const (
	saveFormat  = 2
	mostValues  = 500_000
	spareSuffix = ".spare"
)

// A save is this as JSON, packed.
type saveFile struct {
	Format  int               `json:"voidwake-campaign"`
	Name    string            `json:"name"`
	ID      string            `json:"id,omitempty"`
	Source  string            `json:"source"`
	Figures string            `json:"figures"`
	Files   map[string]string `json:"files,omitempty"`
	State   *Campaign         `json:"state"`
	Battle  []byte            `json:"battle,omitempty"` // a battle's own save
}

// Save writes the campaign, with any battle that is being fought, to path and then to a spare copy
// beside it. Each is replaced whole or not at all.
func (c *Campaign) Save(path string) error {
	data, err := c.encode()
	if err == nil {
		err = store.Write(path, data)
	}
	if err == nil {
		c.stamp, err = files.StampOf(path), store.Write(path+spareSuffix, data)
	}
	if err != nil {
		return fmt.Errorf("%s was not saved: %w", path, err)
	}
	return nil
}

// Forked reports whether another copy of the game has written the save at path since this one read or wrote it.
func (c *Campaign) Forked(path string) bool { return c.stamp.Overtaken(path) }

func (c *Campaign) encode() (data []byte, err error) {
	f := saveFile{Format: saveFormat, Name: c.Plan.Name, ID: c.Plan.ID, Source: c.Plan.Source, Figures: c.Plan.Figures, Files: c.Plan.Files, State: c}
	if c.battle != nil {
		if f.Battle, err = c.battle.Enclose(); err != nil {
			return nil, err
		}
	}
	text, err := json.Marshal(f)
	if err != nil {
		return nil, err
	}
	return packed.Pack(text, mostValues)
}

// Recovery says what [Open] had to do.
type Recovery struct {
	SetAside string // where a copy of the damaged file was put, if the spare was opened in its place
	Rewound  bool   // the battle is back at the start of its phase, as in [game.Open]
}

// Open reads a campaign's save, or its spare if that is damaged. It changes neither.
func Open(path string) (*Campaign, Recovery, error) {
	var r Recovery
	c, spare, err := eitherCopy(path, func(f *saveFile) (c *Campaign, err error) {
		c, r.Rewound, err = f.restore()
		return c, err
	})
	if err == nil {
		c.stamp = files.StampOf(path)
	}
	if spare {
		r.SetAside, err = setAside(path)
	}
	return c, r, err
}

// eitherCopy makes something of a save, or if that is damaged of its spare.
func eitherCopy[T any](path string, from func(*saveFile) (T, error)) (made T, spare bool, err error) {
	try := func(path string) (made T, err error) {
		f, err := readSave(path)
		if err != nil {
			return made, err
		}
		return from(f)
	}
	if made, err = try(path); err == nil {
		return made, false, nil
	}
	if errors.Is(err, game.ErrDamaged) {
		if made, err := try(path + spareSuffix); err == nil {
			return made, true, nil
		}
	}
	return made, false, fmt.Errorf("%s: %w", path, err)
}

// setAside copies a damaged file to where the next save will not replace it.
func setAside(path string) (string, error) {
	data, err := store.Read(path)
	if err != nil {
		return "", err
	}
	return path + ".damaged", store.Write(path+".damaged", data)
}

func readSave(path string) (*saveFile, error) {
	file, err := store.OpenPlain(path)
	if unopened, ok := errors.AsType[*fs.PathError](err); ok {
		err = unopened.Err
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	text, err := packed.Unpack(file, mostValues)
	var header struct {
		Format int `json:"voidwake-campaign"`
	}
	switch {
	case err != nil:
		return nil, err
	case json.Unmarshal(text, &header) != nil || header.Format < 1:
		return nil, errors.New("this is not a Voidwake campaign's save")
	case header.Format > saveFormat:
		return nil, packed.Newer(header.Format, saveFormat)
	}
	f := &saveFile{State: new(Campaign)}
	if err := json.Unmarshal(text, f); err != nil || f.State == nil {
		return nil, packed.Damaged(cmp.Or(err, errors.New("it holds no campaign")))
	}
	return f, nil
}

func (f *saveFile) restore() (c *Campaign, rewound bool, err error) {
	c = f.State
	if c.Plan, err = maps.RereadCampaignWith(f.Source, f.Figures, f.Files); err != nil {
		return nil, false, packed.Damaged(err)
	}
	if c.Plan.ID = f.ID; f.Battle != nil {
		if c.battle, rewound, err = game.ResumeEnclosed(f.Battle); err != nil {
			return nil, false, err
		}
	}
	if err := c.check(); err != nil {
		return nil, false, packed.Damaged(err)
	}
	return c, rewound, nil
}
