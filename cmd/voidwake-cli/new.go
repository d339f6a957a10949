package main

import (
	"errors"
	"fmt"
	"io/fs"
	gomaps "maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"voidwake/cmd/internal/usage"
	"voidwake/maps"
	"voidwake/maps/store"
)

type newCommand struct {
	File string `arg:"" help:"The file to write, or with --pack the folder. Nothing is written over."`
	From string `xor:"kind" placeholder:"ID" help:"Copy this built-in scenario or campaign."`
	Pack bool   `xor:"kind" help:"Write a small pack: a faction with a weapon, a hull and a battle of its own."`
}

func (c *newCommand) Run() error {
	if c.Pack {
		return newPack(c.File)
	}
	source := maps.Starter
	if c.From != "" {
		var err error
		if source, _, err = load(c.From); err != nil {
			return err
		}
	}
	return create(c.File, []byte(source))
}

func newPack(folder string) error {
	whole, err := filepath.Abs(folder)
	if err != nil {
		return err
	}
	if strings.EqualFold(filepath.Ext(whole), maps.PackExtension) {
		return usage.Errorf("a pack begins as a folder, so leave out %s; the command pack zips it", maps.PackExtension)
	}
	files := maps.StarterPack(filepath.Base(whole))
	names := slices.Sorted(gomaps.Keys(files))
	for _, name := range slices.Backward(names) {
		if path := filepath.Join(folder, name); store.Exists(path) {
			return alreadyThere(path)
		}
	}
	for _, name := range names {
		if err := create(filepath.Join(folder, name), files[name]); err != nil {
			return err
		}
	}
	return nil
}

func alreadyThere(path string) error {
	return fmt.Errorf("%s already exists, and was left as it is", path)
}

func create(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return alreadyThere(path)
	}
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	fmt.Println("Wrote", path)
	return nil
}
