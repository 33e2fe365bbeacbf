package pen

import (
	"reflect"
	"testing"

	"switchback/core/scenario"
)

func TestAnyTwoAlgorithmsDifferAndKeepTheirOwnPens(t *testing.T) {
	for _, kind := range scenario.Kinds() {
		algorithms := scenario.Algorithms(kind)
		for _, a := range algorithms {
			for _, b := range algorithms {
				shared := Share(kind, []scenario.Choice{{Name: a.Name}, {Name: b.Name}})
				if shared[0].Light == shared[1].Light || (a.Name == b.Name) != reflect.DeepEqual(shared[0].Dashes, shared[1].Dashes) {
					t.Errorf("on %s, %s and %s have %v", kind, a.Name, b.Name, shared)
				}
				if a.Pen != nil && !reflect.DeepEqual(shared[0], Of(a)) || b.Pen != nil && a.Name != b.Name && !reflect.DeepEqual(shared[1], Of(b)) {
					t.Errorf("on %s, %s or %s has lost its pen", kind, a.Name, b.Name)
				}
			}
		}
	}
}
