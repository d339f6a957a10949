package tmx

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	mostBytes  = 64 << 20
	mostValues = 500_000 // decoded, a value of two bytes can take hundreds
)

var errTooLarge = errors.New("the map is over the limit of 64 MiB once unpacked")

// Opener opens a file that a map refers to, by a path from the map's own folder.
type Opener func(path string) (fs.File, error)

// Read parses a map.
func Read(file io.Reader) (*Map, error) {
	m := &Map{unread: mostBytes}
	return m, decode(m, file, m)
}

func decode[T Map | Tileset | Template](m *Map, file io.Reader, into *T) error {
	data, err := m.readAll(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return err
	}
	isJSON, separator := bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")), "<"
	if isJSON {
		separator = ","
	}
	if m.values += bytes.Count(data, []byte(separator)); m.values > mostValues {
		return fmt.Errorf("the map is over the limit of %d values; save its layers as Base64", mostValues)
	}
	if isJSON {
		err = json.Unmarshal(data, into)
	} else {
		decoder := xml.NewDecoder(bytes.NewReader(data))
		decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
		err = decoder.Decode(into)
	}
	if err != nil {
		return fmt.Errorf("this is not a file that Tiled wrote, or it is damaged: %s", plainly(err, data))
	}
	return nil
}

// plainly says why a text could not be decoded, without the names of Go's types.
func plainly(err error, data []byte) string {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Sprintf("line %d is not JSON: %v", 1+bytes.Count(data[:min(syntax.Offset, int64(len(data)))], []byte("\n")), err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Sprintf("%q cannot be a JSON %.40s", strings.ToLower(wrong.Field), wrong.Value)
	}
	if number, ok := errors.AsType[*strconv.NumError](err); ok {
		return fmt.Sprintf("%.20q is not the kind of value that its attribute takes", number.Num)
	}
	switch {
	case len(bytes.TrimSpace(data)) == 0:
		return "it is empty"
	case errors.Is(err, io.EOF):
		return "it begins neither with <, as XML does, nor with {, as JSON does"
	}
	return err.Error()
}

func (m *Map) readAll(from io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(from, m.unread+1))
	if m.unread -= int64(len(data)); m.unread < 0 {
		return nil, errTooLarge
	}
	return data, err
}

// Load fills in a tileset that is kept in a file of its own.
func (m *Map) Load(set *Tileset, open Opener) error {
	file, err := open(set.Source)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	first, source := set.FirstGID, set.Source
	err = decode(m, file, set)
	set.FirstGID, set.Source = first, source
	return err
}

// Plain returns a tile's id without its flips and rotations.
func Plain(gid uint32) uint32 { return gid << 4 >> 4 }

// Tile returns a tile and its tileset. What the map does not say of them is zero.
func (m *Map) Tile(gid uint32) (tile Tile, set Tileset) {
	gid = Plain(gid)
	for _, s := range m.Tilesets {
		if s.FirstGID <= gid && s.FirstGID >= set.FirstGID {
			set = s
		}
	}
	return set.tile(gid), set
}

func (s *Tileset) tile(gid uint32) Tile {
	if i := slices.IndexFunc(s.Tiles, func(t Tile) bool { return t.ID == Plain(gid)-s.FirstGID }); i >= 0 {
		return s.Tiles[i]
	}
	return Tile{}
}

// Kind returns the class.
func (c Classed) Kind() string { return cmp.Or(c.Type, c.Class) }

// Write returns a map or a tileset as XML.
func Write[T Map | Tileset](file *T) ([]byte, error) {
	text, err := xml.MarshalIndent(file, "", " ")
	return slices.Concat([]byte(xml.Header), text, []byte("\n")), err
}
