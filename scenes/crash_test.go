package scenes

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/scenes/internal/ui"
)

func TestAPanicSavesTheBattleAndSaysWhere(t *testing.T) {
	d := drive(t, windowSizes[0])
	m := d.begin("first-blood", 1, game.Human, game.Human)
	d.awaitGo()
	d.table().Open(func(*ui.Frame) { panic("a planted fault") })
	d.frame.Animate()
	if err := d.Update(); err != nil {
		t.Fatal(err)
	}
	d.wait(2)
	d.wantText("Voidwake hit a fault", "The battle is saved in", "A report is in")

	reports, _ := filepath.Glob(filepath.Join(string(d.folder), "faults", "*.txt"))
	if len(reports) != 1 {
		t.Fatalf("reports: %q", reports)
	}
	if report, _ := os.ReadFile(reports[0]); !strings.Contains(string(report), "a planted fault") || !strings.Contains(string(report), "crash_test.go") {
		t.Errorf("the report lacks the cause or the stack:\n%s", report)
	}
	d.click("OK", "Continue")
	if resumed := d.table().Match; resumed.Inputs() != m.Inputs() {
		t.Errorf("the emergency save has %d inputs of %d", resumed.Inputs(), m.Inputs())
	}
}
