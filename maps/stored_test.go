package maps_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"voidwake/maps"
)

// A save embeds its scenario, so whatever a stored text must satisfy is listed, and changed only by hand.
func TestNothingNewIsAskedOfAStoredText(t *testing.T) {
	ours, _ := filepath.Glob("*.go")
	decoder, _ := filepath.Glob("internal/document/*.go")
	var demands []string
	for _, path := range slices.Concat(ours, decoder) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if !strings.HasSuffix(path, "_test.go") {
				demands = append(demands, demandsOf(node)...)
			}
		}
	}
	for _, k := range maps.Format().Member("rules").Members() {
		demands = append(demands, fmt.Sprintf("key houseFile.%s range %d..%d", k.Name, k.Least, k.Most))
	}
	slices.Sort(demands)
	listed := strings.Split(strings.TrimSpace(sample(t, "stored-demands.txt")), "\n")
	if diff := cmp.Diff(listed, demands); diff != "" {
		t.Errorf("A save's scenario must open for good. To refuse what a release accepts, use Refusef, and leave the tags alone.\n"+
			"If no such text can fail or change by this, edit testdata/stored-demands.txt to match:\n%s", diff)
	}
}

// demandsOf lists the keys that a declaration adds to a format, or the check that a call makes.
func demandsOf(node ast.Node) (demands []string) {
	switch n := node.(type) {
	case *ast.CallExpr:
		if called := types.ExprString(n.Fun); strings.HasSuffix(called, ".Errorf") && called != "fmt.Errorf" && len(n.Args) > 1 {
			return []string{"check " + types.ExprString(n.Args[1])}
		}
	case *ast.TypeSpec:
		for inner := range ast.Preorder(n) {
			if field, ok := inner.(*ast.Field); ok && field.Tag != nil && strings.HasPrefix(field.Tag.Value, "`key:") {
				tag := reflect.StructTag(strings.Trim(field.Tag.Value, "`"))
				demand := fmt.Sprintf("key %s.%s", n.Name, tag.Get("key"))
				for _, term := range []string{"required", "range", "default", "long"} {
					if value, given := tag.Lookup(term); given {
						demand = strings.TrimSpace(demand + " " + term + " " + value)
					}
				}
				demands = append(demands, demand)
			}
		}
	}
	return demands
}

func TestAStoredTextOpensThoughItsFileIsRefused(t *testing.T) {
	source := accented("Epée", "Vigil", "Epée")
	if found := problems(t, source); len(found) != 1 {
		t.Fatalf("the file has the problems %v", found)
	}
	s, err := maps.Reread(source, read(t, maps.Starter).Figures)
	if err != nil || len(s.Setup.Ships) != 3 || len(s.Warnings) > 0 {
		t.Errorf("it is reread as %v (%v)", s, err)
	}
}
