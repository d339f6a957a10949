package table

import (
	"errors"
	"fmt"
	"strings"

	"voidwake/rules"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// A milestone is a point at which the battle is saved: each round, and the end.
type milestone struct {
	reached bool
	round   int
	over    bool
}

func (t *Table) milestone() milestone {
	return milestone{true, t.View.Round, t.View.Result.Ending != rules.EndingNone}
}

func (t *Table) autosave() {
	if now := t.milestone(); now != t.savedAt {
		t.savedAt = now
		t.report(t.Keep())
	}
}

// Keep writes the autosave.
func (t *Table) Keep() error { return t.outing.Keep() }

func (t *Table) report(saveErr error) {
	if saveErr != nil {
		t.Host.Alert("The battle could not be saved", saveErr.Error()+"\n\nAny earlier save is unharmed.")
	}
}

// leave saves the battle and goes elsewhere. If it cannot be saved the player chooses.
func (t *Table) leave(to func()) {
	t.match.Rest()
	t.pilot.Stop()
	err := t.Keep()
	if err == nil {
		to()
		return
	}
	t.confirm("The battle could not be saved", err.Error(), "Leave without saving", to)
}

func (t *Table) saveDialog() func(*ui.Frame) {
	const longestName = 60
	name := fmt.Sprintf("%.40s, round %d", t.Scenario.Name, max(t.View.Round, 1))
	return func(f *ui.Frame) {
		r, footer := f.DialogWithFooter("Save the battle", 520, ui.ButtonHeight)
		f.Field(r, &name, longestName, true)
		save := ui.Button{Label: "Save", Key: ui.KeyEnter, Primary: true}
		if strings.TrimSpace(name) == "" {
			save.Why = "It needs a name."
		}
		switch f.Buttons(footer, ui.Cancel, save) {
		case 0:
			t.Open(nil)
		case 1:
			t.saveAs(name)
		}
	}
}

func (t *Table) saveAs(name string) {
	t.Open(nil)
	if err := t.outing.SaveAs(name, false); !errors.Is(err, shell.ErrNameTaken) {
		t.report(err)
		return
	}
	t.confirm("Overwrite?", fmt.Sprintf("There is already a save called “%s”.", name), "Overwrite", func() { t.report(t.outing.SaveAs(name, true)) })
}
