package version

import (
	"flag"
	"fmt"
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
	for _, export := range listed {
		if _, kept := slices.BinarySearch(found, export); !kept {
			t.Errorf("gone or changed: %s", export)
		}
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
		if p.Name == "main" || strings.Contains(p.PkgPath, "/internal") {
			continue
		}
		for _, name := range p.Types.Scope().Names() {
			if object := p.Types.Scope().Lookup(name); object.Exported() {
				lines = append(lines, describe(strings.TrimPrefix(p.PkgPath, "voidwake/")+"."+name, object)...)
			}
		}
	}
	slices.Sort(lines)
	return lines
}

func describe(name string, object types.Object) (lines []string) {
	add := func(name string, t types.Type) { lines = append(lines, name+" "+written(t)) }
	if _, isType := object.(*types.TypeName); !isType {
		add(name, object.Type())
		return lines
	}
	receiver := types.Type(types.NewPointer(object.Type()))
	switch kind := object.Type().Underlying().(type) {
	case *types.Struct:
		lines = append(lines, name+" struct")
		for field := range kind.Fields() {
			if field.Exported() {
				add(name+"."+field.Name(), field.Type())
			}
		}
	case *types.Interface:
		lines, receiver = append(lines, name+" interface"), object.Type()
	default:
		add(name, kind)
	}
	for selection := range types.NewMethodSet(receiver).Methods() {
		method := selection.Obj()
		if promoted := len(selection.Index()) > 1; method.Exported() && !promoted {
			add(name+"."+method.Name(), method.Type())
		}
	}
	return lines
}

// written spells a type without the names of its parameters, which are free to change.
func written(t types.Type) string {
	signature, isFunc := t.(*types.Signature)
	if !isFunc {
		return types.TypeString(t, (*types.Package).Name)
	}
	list := func(tuple *types.Tuple) string {
		var names []string
		for v := range tuple.Variables() {
			names = append(names, written(v.Type()))
		}
		return strings.Join(names, ", ")
	}
	dots := map[bool]string{true: "..."}[signature.Variadic()]
	return strings.TrimSuffix(fmt.Sprintf("func(%s%s) (%s)", list(signature.Params()), dots, list(signature.Results())), " ()")
}
