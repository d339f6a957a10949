package shell

import (
	"fmt"
	"strings"
	"testing"

	"voidwake/scenes/internal/ui"
)

func TestAJobsPanicComesToTheWindowsThread(t *testing.T) {
	var w Worker
	finished := false
	w.Do(func() func() { return func() { finished = true } })
	w.Do(func() func() { panic("a planted fault") })
	defer func() {
		if cause := fmt.Sprint(recover()); !finished || !strings.Contains(cause, "a planted fault") {
			t.Errorf("finished is %t, and the panic %s", finished, cause)
		}
	}()
	for !w.Idle() {
		w.Update(new(ui.Frame))
	}
}
