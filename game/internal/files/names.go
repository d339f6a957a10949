// Package files names, lists and stamps the files in a player's folder.
package files

import (
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"voidwake/maps/store"
)

// unusableStart matches a name that Unix hides or that Windows takes for a device.
var unusableStart = regexp.MustCompile(`(?i)^(\.|(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$))`)

// Name makes any text into a name that every file system takes as one plain file. What some
// would refuse is percent-encoded, so that [GivenName] gives the text back.
func Name(text string) string {
	const mostBytes = 220
	if text = norm.NFC.String(strings.TrimSpace(text)); text == "" {
		return "Unnamed"
	}
	var name strings.Builder
	for i, letter := range text {
		piece := string(letter)
		if !unicode.IsPrint(letter) || strings.ContainsRune(`<>:"/\|?*%`, letter) || i == 0 && unusableStart.MatchString(text) {
			piece = strings.ReplaceAll(fmt.Sprintf(" % X", piece), " ", "%")
		}
		if name.Len()+len(piece) > mostBytes {
			break
		}
		name.WriteString(piece)
	}
	return name.String()
}

// Path returns the path of a file in a folder. If the folder has one whose name differs only in the
// form of its accents, it is that one.
func Path(folder, name string) string {
	if path := filepath.Join(folder, name); store.Exists(path) {
		return path
	}
	files, _ := store.List(folder) // whatever is wrong with the folder, writing to it will report
	composed := norm.NFC.String(name)
	if i := slices.IndexFunc(files, func(f fs.DirEntry) bool { return norm.NFC.String(f.Name()) == composed }); i >= 0 {
		name = files[i].Name()
	}
	return filepath.Join(folder, name)
}

// In returns the paths of a folder's files that have an extension, in any letter case. A missing folder has none.
func In(folder, extension string) (paths []string, err error) {
	files, err := store.List(folder)
	for _, file := range files {
		if strings.EqualFold(filepath.Ext(file.Name()), extension) {
			paths = append(paths, filepath.Join(folder, file.Name()))
		}
	}
	return paths, err
}

// GivenName is the reverse of [Name], for a path with an extension. A file that was named by hand keeps its name.
func GivenName(path string) string {
	file := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	if name, err := url.PathUnescape(file); err == nil {
		return name
	}
	return file
}
