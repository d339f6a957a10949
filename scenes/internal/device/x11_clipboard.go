//go:build !js && !windows && !darwin

package device

import (
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// clipboard is X's, which is no store: the program that copied last answers each request for its text.
// Libraries for it need xclip, xsel or the development package of X11, which few players have.
type clipboard struct {
	display
	window                   xproto.Window // unseen, to send and receive by
	selection, targets, utf8 xproto.Atom
	copied                   atomic.Pointer[string]
	answers                  chan xproto.Atom // the property that holds what was asked for
}

func (c *clipboard) open() error {
	if c.Conn != nil {
		return nil
	}
	d, err := connect()
	if err != nil {
		return err
	}
	if c.window, err = xproto.NewWindowId(d.Conn); err != nil {
		return err
	}
	xproto.CreateWindow(d.Conn, 0, c.window, d.root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil)
	c.display, c.answers = d, make(chan xproto.Atom, 1)
	c.selection, c.targets, c.utf8 = d.atom("CLIPBOARD"), d.atom("TARGETS"), d.atom("UTF8_STRING")
	go c.serve()
	return nil
}

func (c *clipboard) write(text string) error {
	if err := c.open(); err != nil {
		return err
	}
	c.copied.Store(&text)
	return xproto.SetSelectionOwnerChecked(c.Conn, c.window, c.selection, xproto.TimeCurrentTime).Check()
}

func (c *clipboard) read() (string, error) {
	const patience = 2 * time.Second
	if err := c.open(); err != nil {
		return "", err
	}
	if len(c.answers) > 0 {
		<-c.answers // it came too late
	}
	xproto.ConvertSelection(c.Conn, c.window, c.selection, c.utf8, c.selection, xproto.TimeCurrentTime)
	select {
	case property := <-c.answers:
		if text := c.property(c.window, property); text != nil && text.Format == 8 {
			return string(text.Value), nil
		}
	case <-time.After(patience):
	}
	return "", errors.New("the clipboard gave no text")
}

func (c *clipboard) serve() {
	for {
		switch event, err := c.WaitForEvent(); event := event.(type) {
		case xproto.SelectionRequestEvent:
			c.answer(event)
		case xproto.SelectionNotifyEvent:
			if len(c.answers) == 0 {
				c.answers <- event.Property
			}
		case nil:
			if err == nil {
				return // the connection has closed
			}
		}
	}
}

func (c *clipboard) answer(asked xproto.SelectionRequestEvent) {
	switch asked.Target {
	case c.targets:
		list := make([]byte, 8)
		xgb.Put32(list, uint32(c.targets))
		xgb.Put32(list[4:], uint32(c.utf8))
		xproto.ChangeProperty(c.Conn, xproto.PropModeReplace, asked.Requestor, asked.Property, xproto.AtomAtom, 32, 2, list)
	case c.utf8:
		text := *c.copied.Load()
		mode := byte(xproto.PropModeReplace)
		for piece := range slices.Chunk([]byte(text), 1<<16) { // a request has a greatest length
			xproto.ChangeProperty(c.Conn, mode, asked.Requestor, asked.Property, c.utf8, 8, uint32(len(piece)), piece)
			mode = xproto.PropModeAppend
		}
	default:
		asked.Property = xproto.AtomNone
	}
	done := xproto.SelectionNotifyEvent{Time: asked.Time, Requestor: asked.Requestor, Selection: asked.Selection, Target: asked.Target, Property: asked.Property}
	xproto.SendEvent(c.Conn, false, asked.Requestor, xproto.EventMaskNoEvent, string(done.Bytes()))
}
