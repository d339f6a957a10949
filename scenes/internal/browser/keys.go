package browser

import (
	"slices"
	"strings"
)

// editing lists the keys that edit text or save work when they come with Ctrl, here as in any web page.
var editing = []string{"A", "C", "V", "X", "Y", "Z", "S", "ARROWLEFT", "ARROWRIGHT", "HOME", "END", "BACKSPACE", "DELETE"}

// Keeps reports whether a key, named as a page or Ebitengine names it, is left to the browser when it comes with Ctrl.
func Keeps(key string) bool { return Present && !slices.Contains(editing, strings.ToUpper(key)) }
