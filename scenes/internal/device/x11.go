//go:build !js && !windows && !darwin

package device

import (
	"io"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// display is a connection of our own to the X server, as Ebitengine shares neither its events nor its clipboard.
type display struct {
	*xgb.Conn
	root xproto.Window
}

func init() { xgb.Logger.SetOutput(io.Discard) } // it remarks on a display that needs no password

func connect() (display, error) {
	conn, err := xgb.NewConn()
	if err != nil {
		return display{}, err
	}
	return display{conn, xproto.Setup(conn).DefaultScreen(conn).Root}, nil
}

func (d display) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(d.Conn, false, uint16(len(name)), name).Reply()
	if err != nil {
		return xproto.AtomNone
	}
	return reply.Atom
}

// property returns a window's property, or nil if it has none or that is over 1 MiB.
func (d display) property(w xproto.Window, name xproto.Atom) *xproto.GetPropertyReply {
	const mostWords = 1 << 20 / 4
	reply, err := xproto.GetProperty(d.Conn, false, w, name, xproto.GetPropertyTypeAny, 0, mostWords).Reply()
	if err != nil || reply.Type == xproto.AtomNone || reply.BytesAfter > 0 {
		return nil
	}
	return reply
}
