package usage

import (
	"os"
	"strings"

	"golang.org/x/sys/windows"
)

// openConsole finds the game somewhere to write, since Windows gives a program with a window no console.
// That is the one that it was started from, or failing that a message box as it ends.
func openConsole() console {
	const parentProcess = uintptr(^uint32(0))
	// Attaching may replace the standard handles, so look first at what they were.
	keptOut, keptErr := redirected(os.Stdout), redirected(os.Stderr)
	if attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess); attached != 0 {
		if screen, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
			if !keptOut {
				os.Stdout = screen
			}
			if !keptErr {
				os.Stderr = screen
			}
		}
	}
	if _, err := os.Stderr.Stat(); err == nil || keptOut {
		return standardConsole()
	}
	said := new(strings.Builder)
	return console{said, said, func(code int) {
		if said.Len() > 0 {
			_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(strings.ReplaceAll(said.String(), "\x00", "")), windows.StringToUTF16Ptr("Voidwake"), windows.MB_OK)
		}
		os.Exit(code)
	}}
}

func redirected(file *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(file.Fd()))
	return err == nil && (kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE)
}
