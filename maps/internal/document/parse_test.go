package document

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

func TestATableIsDefinedOnlyAsOftenAsTOMLAllows(t *testing.T) {
	source := rand.New(rand.NewPCG(1, 0))
	oneOf := func(choices ...string) string { return choices[source.IntN(len(choices))] }
	for range 5000 {
		var text strings.Builder
		for i := range 2 + source.IntN(5) {
			path := oneOf("a", "b") + oneOf("", ".a", ".b") + oneOf("", ".a")
			fmt.Fprintln(&text, oneOf("["+path+"]", "[["+path+"]]", fmt.Sprintf("%s.k%d = 1", path, i)))
		}
		r := NewReport(text.String())
		parse(r)
		if err := toml.Unmarshal([]byte(text.String()), new(map[string]any)); (err == nil) != (len(r.found) == 0) {
			t.Fatalf("the library says %v, and we say %v, of\n%s", err, r.found, &text)
		}
	}
}
