package version

import (
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

var update = flag.Bool("update", false, "add new exports to the list")

const promised = "testdata/exports.txt"

// A program written against one release has to build with every later one, so the list only grows.
func TestEveryExportIsListedAndNoneHasChanged(t *testing.T) {
	text, err := os.ReadFile(promised)
	if err != nil {
		t.Fatal(err)
	}
	listed, found := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' }), exports(t)
	for _, export := range broken(listed, found) {
		t.Errorf("gone or changed: %s", export)
	}
	for _, export := range found {
		if !*update && !slices.Contains(listed, export) {
			t.Errorf("unexport it, or promise it with go test ./cmd/internal/version -update: %s", export)
		}
	}
	if *update && !t.Failed() {
		if err := os.WriteFile(promised, []byte(strings.Join(found, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// exports describes, in order, every name that a program outside the module can use.
func exports(t *testing.T) (lines []string) {
	all, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, "voidwake/...")
	if err != nil || packages.PrintErrors(all) > 0 {
		t.Fatal("the packages do not load: ", err)
	}
	for _, p := range all {
		if p.Name != "main" && !strings.Contains(p.PkgPath, "/internal") {
			lines = append(lines, describePackage(p.Types)...)
		}
	}
	return slices.Sorted(slices.Values(lines))
}

// broken returns the promises that are not among those found.
func broken(promises, found []string) []string {
	return slices.DeleteFunc(slices.Clone(promises), func(promise string) bool { return slices.Contains(found, promise) })
}

func TestWhatWouldBreakAProgramBreaksAPromise(t *testing.T) {
	const (
		open   = "type Player interface{ Choose() }"
		sealed = "type Command interface{ apply() }"
		enum   = "const (A = iota; B)"
	)
	for name, c := range map[string]struct {
		before, after string
		breaks        bool
	}{
		"a name removed":                         {"func F() {}", "", true},
		"a parameter added":                      {"func F() {}", "func F(int) {}", true},
		"an array lengthened":                    {"type T struct{ Won [4]bool }", "type T struct{ Won [5]bool }", true},
		"a method added to an interface":         {open, "type Player interface{ Choose(); Name() }", true},
		"a method added to a sealed interface":   {sealed, "type Command interface{ apply(); Name() }", true},
		"a method added by embedding":            {open, "type Player interface{ Choose(); error }", true},
		"an interface sealed":                    {open, "type Player interface{ Choose(); name() }", true},
		"a constant put in the middle":           {enum, "const (A = iota; C; B)", true},
		"the end of a long text changed":         {`const S = "` + strings.Repeat("s", 99) + `a"`, `const S = "` + strings.Repeat("s", 99) + `b"`, true},
		"a constant put at the end":              {enum, "const (A = iota; B; C)", false},
		"a parameter renamed":                    {"func F(a int) {}", "func F(b int) {}", false},
		"a field and a method added to a struct": {"type T struct{}", "type T struct{ N int }; func (T) M() {}", false},
		"a sealed interface sealed further":      {sealed, "type Command interface{ apply(); check() }", false},
	} {
		if lost := broken(describeSource(t, c.before), describeSource(t, c.after)); len(lost) > 0 != c.breaks {
			t.Errorf("%s breaks %q", name, lost)
		}
	}
}

func describeSource(t *testing.T, source string) []string {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "p.go", "package p; "+source, 0)
	if err != nil {
		t.Fatal(err)
	}
	p, err := new(types.Config).Check("p", files, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return describePackage(p)
}
