package maps

import (
	"cmp"
	"embed"
	"io/fs"
	"strings"

	"voidwake/maps/internal/document"
)

//go:embed starter-pack
var starterPack embed.FS

// StarterPack returns the files of a small commented pack, by their paths in it. Its id is made from a name.
func StarterPack(name string) map[string][]byte {
	const placeholder = "starter-pack"
	words := strings.FieldsFunc(document.Fold(name), func(r rune) bool { return r == '-' || !validPackID(string(r)) })
	letters := []rune(cmp.Or(strings.Join(words, "-"), "my-pack"))
	id := string(letters[:min(len(letters), longestPackID)])
	naming := strings.NewReplacer(placeholder, id, document.Titled(placeholder), document.Titled(id))

	files, folder := map[string][]byte{}, must(fs.Sub(starterPack, placeholder))
	for _, path := range append(must(fs.Glob(folder, "*.toml")), must(fs.Glob(folder, "*/*"))...) {
		if files[path] = must(fs.ReadFile(folder, path)); !isPicture(path) {
			files[path] = []byte(naming.Replace(string(files[path])))
		}
	}
	return files
}
