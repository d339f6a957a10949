package breath

import (
	"syscall/js"
	"time"
)

// longest is how long work may hold the page: half a frame.
const longest = 8 * time.Millisecond

// A timer fires only when every goroutine waits. So all who work wait for the same one, where sleeping
// would let them take turns for ever.
var (
	inPage = js.Global().Get("document").Truthy()
	began  time.Time
	turn   chan struct{} // closed when the page has had its turn; nil if no work has been done since
	timer  = js.FuncOf(func(js.Value, []js.Value) any {
		close(turn)
		turn = nil
		return nil
	})
)

// Take must not be called from a [js.Func].
func Take() {
	if turn != nil && time.Since(began) > longest {
		<-turn
	}
	if turn == nil && inPage {
		began, turn = time.Now(), make(chan struct{})
		js.Global().Call("setTimeout", timer)
	}
}
