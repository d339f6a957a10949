//go:build windows || darwin

package device

import native "github.com/atotto/clipboard"

func openKeyboard() keyboard { return pollKeyboard() }

type clipboard struct{}

func (clipboard) read() (string, error)   { return native.ReadAll() }
func (clipboard) write(text string) error { return native.WriteAll(text) }
