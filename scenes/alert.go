package scenes

import (
	"slices"

	"voidwake/scenes/internal/ui"
)

// An alert is a message over the screen. With a choice, it offers that beside staying.
type alert struct {
	title, message string
	choice         string
	chosen         func()
	notice         ui.Notice
}

func (a *app) Alert(title, message string) { a.raise(alert{title: title, message: message}) }

func (a *app) raise(next alert) {
	if !slices.ContainsFunc(a.alerts, func(old alert) bool { return old.title == next.title }) {
		a.alerts = append(a.alerts, next)
	}
	a.frame.Animate()
}

// show reports whether the alert has been dismissed.
func (a *alert) show(f *ui.Frame) bool {
	if a.choice == "" {
		return f.Notice(&a.notice, a.title, a.message, "OK")
	}
	used := f.Ask(a.title, a.message, &a.notice.Scroll, ui.Button{Label: "Stay", Key: ui.KeyEnter, Primary: true}, ui.Button{Label: a.choice})
	if used == 1 {
		a.chosen()
	}
	return used >= 0 || f.Key(ui.KeyEscape)
}
