package scenes

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"time"

	"voidwake/maps/store"
	"voidwake/rules"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// recoverFromFault is deferred around each update and each drawing. After a panic it saves what it can, writes
// a report, says where both are, and goes to the title screen.
func (a *app) recoverFromFault() {
	cause := recover()
	if cause == nil {
		return
	}
	stamp := time.Now().Format("2006-01-02 15.04.05")
	message := fmt.Sprintf("%s\n\n%s", a.rescue(stamp), a.writeReport(stamp, fmt.Sprintf("%v\n\n%s", cause, debug.Stack())))
	fmt.Fprintf(os.Stderr, "Voidwake hit a fault: %v\n%s\n", cause, message)

	const mostFaults = 5 // any more, and the title screen itself is probably at fault
	if a.faults++; a.faults > mostFaults {
		os.Exit(1)
	}
	a.frame, a.alerts = ui.Frame{}, nil
	a.ShowTitle()
	a.Alert("Voidwake hit a fault", message)
}

// rescue saves what the screen holds, and says how that went. A battle may have been caught halfway
// through a step, so it goes to a file of its own and leaves its autosave alone.
func (a *app) rescue(stamp string) (outcome string) {
	const failed = "The emergency save failed, but earlier saves are unharmed: "
	defer func() {
		if cause := recover(); cause != nil {
			outcome = fmt.Sprint(failed, cause)
		}
	}()
	var err error
	switch screen := a.screen.(type) {
	case *play:
		path := a.folder.SavePath("Emergency " + stamp)
		outcome, err = "The battle is saved in "+path, screen.Match.Save(path)
	case shell.Keeper:
		outcome, err = "Your work is kept, and will be there when you go back to it.", screen.Keep()
	default:
		outcome = "There was nothing to save."
	}
	if err != nil {
		return failed + err.Error()
	}
	return outcome
}

func (a *app) writeReport(stamp, fault string) string {
	path := filepath.Join(string(a.folder), "faults", stamp+".txt")
	build, _ := debug.ReadBuildInfo()
	report := fmt.Sprintf("%s\n%s/%s, rules revision %d, screen %T\n\n%s", fault, runtime.GOOS, runtime.GOARCH, rules.Revision, a.screen, build)
	if err := store.Write(path, []byte(report)); err != nil {
		return "The report could not be written: " + err.Error()
	}
	return "A report is in " + path
}
