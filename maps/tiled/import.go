// Package tiled turns the Tiled editor's hex maps into scenarios, and back.
package tiled

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"voidwake/maps/internal/document"
	"voidwake/maps/store"
	"voidwake/maps/tiled/internal/tmx"
	"voidwake/rules"
)

// Imported is the text of a scenario made from a map. It has yet to be checked.
type Imported struct {
	Source   string
	Warnings []string
}

// Import reads the map at a path. Terrain says what tiles are, by id, whatever their tileset says.
func Import(mapPath string, terrain map[uint32]rules.Terrain) (*Imported, error) {
	file, err := store.Open(mapPath)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	open := func(path string) (fs.File, error) {
		if path = filepath.FromSlash(path); !filepath.IsAbs(path) {
			path = filepath.Join(filepath.Dir(mapPath), path)
		}
		if info, err := store.Stat(path); err != nil || !info.Mode().IsRegular() {
			return nil, fs.ErrNotExist
		}
		return store.Open(path)
	}
	imported, err := convert(strings.TrimSuffix(filepath.Base(mapPath), filepath.Ext(mapPath)), file, open, terrain)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", mapPath, err)
	}
	return imported, nil
}

type importer struct {
	*tmx.Map
	ground
	things   []*thing
	byID     map[int]*thing // every object, whatever its class
	loose    []*thing       // named objects that have no class
	unnamed  map[int]thing  // the shapes that objectives and events need areas for
	depth    int            // of the property being read
	tried    int            // hexes tried against the edges of shapes so far
	covered  int            // hexes listed for areas so far
	warnings []string
}

func convert(name string, file io.Reader, open tmx.Opener, terrain map[uint32]rules.Terrain) (*Imported, error) {
	m, err := tmx.Read(file)
	if err != nil {
		return nil, err
	}
	if m.Orientation == "" {
		return nil, errors.New("this is not a map, as it has no orientation; if it is a tileset, import the map that uses it")
	}
	if document.Fold(m.Orientation) != "hexagonal" {
		return nil, fmt.Errorf("the map is %s, not hexagonal; in Tiled, set its orientation to Hexagonal (Staggered)",
			document.Plain(fmt.Sprintf("%.20s", m.Orientation)))
	}
	im := &importer{Map: m, byID: map[int]*thing{}, unnamed: map[int]thing{}}
	im.loadTilesets(open)
	if err := im.readObjects(open); err != nil {
		return nil, err
	}
	if err := im.readGround(terrain); err != nil {
		return nil, err
	}
	source, err := im.scenario(name)
	im.warnOfLoose()
	return &Imported{source, im.warnings}, err
}

func (im *importer) warnf(format string, args ...any) {
	const mostWarnings = 100
	if len(im.warnings) < mostWarnings {
		im.warnings = append(im.warnings, document.Plain(fmt.Sprintf(format, args...)))
	}
}

func (im *importer) loadTilesets(open tmx.Opener) {
	for i := range im.Tilesets {
		set := &im.Tilesets[i]
		if set.Source != "" {
			if err := im.Load(set, open); err != nil {
				im.warnf("the tileset %q could not be read: %v", set.Source, err)
			}
		}
		images := []*tmx.Image{set.Image}
		for _, tile := range set.Tiles {
			images = append(images, tile.Image)
		}
		for _, image := range images {
			if image == nil {
				continue
			}
			file, err := open(path.Join(path.Dir(set.Source), image.Source))
			if err != nil {
				im.warnf("the image %q of tileset %q is missing", image.Source, set.Name)
				break
			}
			_ = file.Close()
		}
	}
}
