package maps

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"voidwake/maps/internal/document"
	"voidwake/maps/internal/packid"
)

// A lexicon says what the ids and the pictures in one file stand for.
type lexicon struct {
	meanings map[designID][]string
	gallery  string // the pack that holds a picture for which none is named
}

// newLexicon knows some designs. An id in full means itself, and hides any pack's that ends in it.
func newLexicon(known []designID) lexicon {
	x := lexicon{meanings: map[designID][]string{}}
	for _, d := range known {
		if bare := (designID{d.kind, packid.Bare(d.id)}); packid.InPack(d.id) && !slices.Contains(x.meanings[bare], d.id) {
			x.meanings[bare] = append(x.meanings[bare], d.id)
		}
	}
	for _, d := range known {
		x.meanings[d] = []string{d.id}
	}
	return x
}

// inFull returns what a text refers to, with its pack. One that it does not know is left as it is.
func (x lexicon) inFull(kind, written string) (string, error) {
	switch kind {
	case "picture":
		return x.picture(written)
	case "battery":
		weapon, mount := splitBattery(written)
		full, err := x.inFull("weapon", weapon)
		if full == weapon {
			return written, nil
		}
		return full + " " + mount, err
	}
	id := document.Fold(written)
	switch meanings := x.meanings[designID{kind, id}]; {
	case len(meanings) > 1:
		return meanings[0], fmt.Errorf("more than one pack has a %s %q; write %s", kind, id, `"`+strings.Join(meanings, `" or "`)+`"`)
	case len(meanings) == 1 && meanings[0] != id:
		return meanings[0], nil
	}
	return written, nil
}

// reword is [lexicon.inFull] for a text whose mistakes have been reported.
func (x lexicon) reword(kind, written string) string {
	full, _ := x.inFull(kind, written)
	return full
}

func (x lexicon) picture(written string) (string, error) {
	pack, name, named := strings.Cut(strings.ReplaceAll(written, `\`, "/"), packid.Mark)
	if !named {
		pack, name = x.gallery, pack
	}
	switch name = path.Clean(strings.TrimSpace(name)); {
	case !fs.ValidPath(name) || packid.InPack(name):
		return "", fmt.Errorf("%s is outside the pack; a picture's path starts at the pack's own folder, as art/ship.png does", written)
	case pack == "":
		return name, nil
	}
	return document.Fold(pack) + packid.Mark + name, nil
}

// spellOut gives every id and picture in a decoded file its pack, and returns the pictures.
func spellOut[T any](r *document.Report, file *T, x lexicon) (pictures []text) {
	document.Mentions(file, func(kind string, written *string, at document.Place) {
		full, err := x.inFull(kind, *written)
		if err != nil {
			r.Errorf(at, "%s", err)
		} else if kind == "picture" {
			pictures = append(pictures, text{V: full, At: at})
		}
		*written = full
	})
	return pictures
}

// addPackDesigns adds the designs of a catalogue's packs to a decoded file's own, and returns what its ids mean.
// An id of its own that one pack has too is a change to that pack's design, as a standard id is to that.
func addPackDesigns(r *document.Report, own *designs, c *catalogue) (x lexicon, ok bool) {
	packed := new(designs)
	if c.packed != "" && (!document.DecodePart(r, "its packs", c.packed, formatVersion, packed) || !packed.withinLimits(r, "the sum of the packs")) {
		return x, false
	}
	taken := packed.inPacks()
	packs := newLexicon(slices.Concat(taken, own.inPacks()))
	known := c.keys()
	for _, h := range own.headings() {
		if meanings := packs.meanings[h.key()]; slices.Contains(taken, h.key()) {
			r.Errorf(h.at, "%s %q is a pack's; to change it, write [%[1]s.%[3]s]", h.kind, *h.id, packid.Bare(*h.id))
		} else if len(meanings) == 1 && !slices.Contains(known, h.key()) {
			*h.id = meanings[0]
		}
	}
	*own = *own.and(packed)
	if x = newLexicon(append(known, own.keys()...)); len(c.packs) > 0 {
		x.gallery = c.packs[0]
	}
	return x, true
}

func (d *designs) keys() (keys []designID) {
	for _, h := range d.headings() {
		keys = append(keys, h.key())
	}
	return keys
}

func (d *designs) inPacks() []designID {
	return slices.DeleteFunc(d.keys(), func(key designID) bool { return !packid.InPack(key.id) })
}
