package version

import (
	"fmt"
	"go/types"
	"strings"
)

// rising is the one constant whose value is meant to change.
const rising = "rules.Revision"

// describePackage returns a line for each thing that a program may rely on.
func describePackage(p *types.Package) (lines []string) {
	for _, name := range p.Scope().Names() {
		if object := p.Scope().Lookup(name); object.Exported() {
			lines = append(lines, describe(strings.TrimPrefix(p.Path(), "voidwake/")+"."+name, object)...)
		}
	}
	return lines
}

func describe(name string, object types.Object) (lines []string) {
	add := func(name string, t types.Type) { lines = append(lines, name+" "+written(t)) }
	if constant, ok := object.(*types.Const); ok && name != rising {
		lines = append(lines, name+" = "+constant.Val().ExactString())
	}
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
		lines, receiver = append(lines, name+" interface", name+" needs "+needs(kind)), object.Type()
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

// needs lists, in one line, all that a type must have to satisfy an interface, so that any addition
// changes the line. Once it has an unexported method no outsider can, and more of those are free.
func needs(i *types.Interface) string {
	var names []string
	for method := range i.Methods() {
		if method.Exported() {
			names = append(names, method.Name())
		}
	}
	if len(names) < i.NumMethods() {
		names = append(names, "unexported methods")
	}
	return strings.Join(names, ", ")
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
