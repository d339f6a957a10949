package packs

import "voidwake/scenes/internal/ui"

// A job runs away from the window's thread, and returns what is then to be done on it.
type job func() (finish func())

// A worker does one job at a time, as a large pack takes a while to check.
type worker struct {
	waiting []job
	done    chan func() // of the job in hand, or nil
}

// do adds a job after those that are waiting.
func (w *worker) do(j job) { w.waiting = append(w.waiting, j) }

// doOnly drops those first.
func (w *worker) doOnly(j job) { w.waiting = []job{j} }

// update finishes the job in hand if it is ready, and starts the next.
func (w *worker) update(f *ui.Frame) {
	select {
	case finish := <-w.done:
		w.done = nil
		finish()
		f.Animate()
	default:
	}
	if w.done == nil && len(w.waiting) > 0 {
		next, done := w.waiting[0], make(chan func(), 1)
		w.waiting, w.done = w.waiting[1:], done
		go func() { done <- next() }()
	}
	if w.done != nil {
		f.Animate()
	}
}
