package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"voidwake/maps"
)

type newCommand struct {
	File string `arg:"" help:"The file to write. It must not exist."`
	From string `placeholder:"ID" help:"Copy this built-in scenario or campaign."`
}

func (c *newCommand) Run() error {
	source := maps.Starter
	if c.From != "" {
		var err error
		if source, _, err = load(c.From); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(filepath.Dir(c.File), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(c.File, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, and was left as it is", c.File)
	}
	if err != nil {
		return err
	}
	_, err = file.WriteString(source)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(c.File))
	}
	fmt.Println("Wrote", c.File)
	return nil
}
