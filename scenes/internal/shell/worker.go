package shell

import (
	"fmt"
	"runtime/debug"

	"voidwake/scenes/internal/ui"
)

// A Job runs away from the window's thread, and returns what is then to be done on it.
type Job func() (finish func())

// Worker does a screen's slow jobs, one at a time.
type Worker struct {
	waiting []Job
	done    chan func() // of the job in hand, or nil
}

// Do adds a job after those that are waiting.
func (w *Worker) Do(j Job) { w.waiting = append(w.waiting, j) }

// DoOnly drops those first.
func (w *Worker) DoOnly(j Job) { w.waiting = []Job{j} }

// Idle reports whether there is no job in hand or waiting.
func (w *Worker) Idle() bool { return w.done == nil && len(w.waiting) == 0 }

// Update finishes the job in hand if it is ready, and starts the next. A job that panicked does so
// again here, where the game can save and report it.
func (w *Worker) Update(f *ui.Frame) {
	if w.Idle() {
		return
	}
	f.Animate()
	select {
	case finish := <-w.done:
		w.done = nil
		finish()
	default:
	}
	if w.done == nil && len(w.waiting) > 0 {
		w.done = make(chan func(), 1)
		go w.waiting[0].run(w.done)
		w.waiting = w.waiting[1:]
	}
}

func (j Job) run(done chan<- func()) {
	defer func() {
		if cause := recover(); cause != nil {
			fault := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
			done <- func() { panic(fault) }
		}
	}()
	done <- j()
}
