// Package version says which Voidwake this is.
package version

import (
	"fmt"

	"voidwake/rules"
)

const number = "0.2.0"

// String is the answer to --version.
func String() string { return fmt.Sprintf("Voidwake %s (rules revision %d)", number, rules.Revision) }
