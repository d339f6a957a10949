package game

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"unicode"
)

// unusableStart matches a name that Unix hides or that Windows takes for a device.
var unusableStart = regexp.MustCompile(`(?i)^(\.|(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$))`)

// fileName makes any text into a name that every file system takes as one plain file. What some
// would refuse is percent-encoded, so that [givenName] gives the text back.
func fileName(text string) string {
	const mostBytes = 220
	if text = strings.TrimSpace(text); text == "" {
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

// givenName is the reverse of [fileName]. A file that was named by hand keeps its name.
func givenName(file string) string {
	if name, err := url.PathUnescape(file); err == nil {
		return name
	}
	return file
}
