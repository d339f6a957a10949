//go:build !windows

package usage

func openConsole() console { return standardConsole() }
