package rules

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
)

// receiversOf returns the types in this package's source that have a method on a value receiver.
func receiversOf(t *testing.T, method string) []string {
	var types []string
	paths, _ := filepath.Glob("*.go")
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok && file.Name.Name == "rules" && f.Recv != nil && f.Name.Name == method {
				if receiver, byValue := f.Recv.List[0].Type.(*ast.Ident); byValue {
					types = append(types, receiver.Name)
				}
			}
		}
	}
	return types
}

func wantListed[T any](t *testing.T, list []T, method string, name func(T) string) {
	declared, names := receiversOf(t, method), map[string]bool{}
	for _, value := range list {
		declared = slices.DeleteFunc(declared, func(kind string) bool { return kind == reflect.TypeOf(value).Name() })
		names[name(value)] = true
	}
	if len(declared) > 0 || len(names) != len(receiversOf(t, method)) {
		t.Errorf("%v are not listed, or two share a name", declared)
	}
}

func TestSavesKnowEveryStep(t *testing.T)    { wantListed(t, allSteps, "name", step.name) }
func TestSavesKnowEveryCommand(t *testing.T) { wantListed(t, allCommands, "apply", commandName) }
