package maps

import (
	"fmt"
	"reflect"

	"voidwake/rules/house"
)

// houseFile is the [rules] table, in the order of [house.Figures].
type houseFile []number

// Tags implements [document.Listed].
func (houseFile) Tags() (tags []reflect.StructTag) {
	for _, f := range house.Figures() {
		s := f.Spec()
		tags = append(tags, reflect.StructTag(fmt.Sprintf(`key:%q default:"%d" range:"%d..%d" doc:%q`,
			s.Key, s.Usual, s.Least, s.Most, s.Meaning+" See "+s.Rule+".")))
	}
	return tags
}

func (h houseFile) rules() (r house.Rules) {
	for i, f := range house.Figures()[:len(h)] {
		r.Set(f, h[i].V)
	}
	return r
}
