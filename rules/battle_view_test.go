package rules_test

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"testing"

	"voidwake/rules"
)

// reach notes the address of all that can be changed through a value's exported fields, and a way to it.
func reach(v reflect.Value, way string, found map[uintptr]string) {
	if v.CanSet() {
		found[v.Addr().Pointer()] = way
	}
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if !v.IsNil() {
			reach(v.Elem(), way, found)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			reach(v.Index(i), way, found)
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				reach(value, way+"."+field.Name, found)
			}
		}
	case reflect.Map:
		found[v.Pointer()] = way
	default:
	}
}

func reachable[T any](root *T) map[uintptr]string {
	found := map[uintptr]string{}
	reach(reflect.ValueOf(root), "", found)
	return found
}

func TestAViewSharesNothingWithItsBattleButTheSetUp(t *testing.T) {
	for name, setup := range everyKindOfBattle(8) {
		t.Run(name, func(t *testing.T) {
			r, b, figures := rand.New(rand.NewPCG(1, 2)), rules.NewBattle(setup, nil), reachable(setup)
			var reused rules.View
			for inputs := 0; b.Next().Kind != rules.Over; inputs++ {
				want(t, "playing", b.Play(randomInput(&b.State, r), nil), nil)
				if reused.Update(b, blue); inputs%50 != 0 {
					continue
				}
				truth := reachable(b)
				// Events make new figures, which like the set-up's are never changed.
				maps.Copy(figures, reachable(b.Terms))
				maps.Copy(figures, reachable(b.Board))
				for i := range b.Ships {
					maps.Copy(figures, reachable(b.Ships[i].Spec))
				}
				for _, view := range []*rules.View{&reused, b.ViewFor(blue)} {
					for address, way := range reachable(view) {
						if truth[address] != "" && figures[address] == "" {
							t.Fatalf("view%s is the battle's own", way)
						}
					}
				}
			}
		})
	}
}

func TestUpdatingAViewUndoesChangesToIt(t *testing.T) {
	b, wing, _ := passing(t, rules.MissionStrike, carrier(blue, bomber), carrier(red, boat))
	view, squadron := b.ViewFor(blue), b.WingOf(wing.Unit()).Squadrons[0]
	view.WingOf(wing.Unit()).Squadrons[0]++
	want(t, "the battle's squadron", b.WingOf(wing.Unit()).Squadrons[0], squadron)
	view.Update(b.Battle, blue)
	want(t, "the view's", view.WingOf(wing.Unit()).Squadrons[0], squadron)
}
