package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"voidwake/game"
)

func printReport(report fmt.Stringer, asJSON bool) error {
	if asJSON {
		return printJSON(report)
	}
	_, err := fmt.Print(report)
	return err
}

func printJSON[T any](value T) error {
	out := json.NewEncoder(os.Stdout)
	out.SetIndent("", "  ")
	out.SetEscapeHTML(false)
	return out.Encode(value)
}

// demandExtension guards against an -o that names the wrong file.
func demandExtension(path, extension string) error {
	if !strings.EqualFold(filepath.Ext(path), extension) {
		return fmt.Errorf("the output's name must end in %s", extension)
	}
	return nil
}

// replace writes a file that its author may have edited, keeping what was there.
func replace(path string, data []byte) error {
	backup, err := game.ReplaceFile(path, data)
	switch {
	case err != nil:
	case backup != "":
		fmt.Printf("Wrote %s; the old one is now %s\n", path, backup)
	default:
		fmt.Println("Wrote", path)
	}
	return err
}

func encodePNG(picture image.Image) ([]byte, error) {
	var data bytes.Buffer
	err := png.Encode(&data, picture)
	return data.Bytes(), err
}
