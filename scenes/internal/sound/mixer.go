// Package sound synthesises the game's sounds and plays them.
package sound

import (
	"io"
	"math/rand/v2"
	"time"

	"voidwake/rules"
	"voidwake/scenes/internal/browser"
)

// quietAfter outlasts the longest sound. Then the device is put to sleep, and costs nothing.
const quietAfter = 2 * time.Second

// Mixer plays sounds. No method waits or fails: with no device, as with a nil Mixer, there is only
// silence. Call them from one goroutine.
type Mixer struct {
	ear    ear
	volume int
	wanted chan cue
	stream stream
}

// A device plays a stream while it is awake.
type device interface {
	Resume() error
	Suspend() error
}

// Open returns the program's one mixer, silent until it is given a volume. The device is opened in
// the background, when there is first something to play.
func Open() *Mixer { return start(openSpeaker) }

func start(open func(io.Reader) (device, error)) *Mixer {
	const backlog = 16
	m := &Mixer{wanted: make(chan cue, backlog)}
	go m.serve(open)
	return m
}

// SetVolume sets the volume, from 0 to 100.
func (m *Mixer) SetVolume(percent int) {
	if m != nil {
		m.volume = min(max(percent, 0), 100)
		m.stream.setGain(float64(m.volume*m.volume) / (100 * 100)) // even steps then sound even
	}
}

// Click plays the sound of a control being used.
func (m *Mixer) Click() { m.want(click) }

// Event plays the sound of an event, if it has one, as it starts to be shown in a view.
func (m *Mixer) Event(v *rules.View, e *rules.Event) {
	if m != nil {
		m.want(m.ear.hear(v, e))
	}
}

func (m *Mixer) want(c cue) {
	if m == nil || m.volume == 0 || c == silence {
		return
	}
	select {
	case m.wanted <- c:
	default:
	}
}

// serve plays what is wanted until the device fails. After that nobody takes from the queue, and it stays full.
func (m *Mixer) serve(open func(io.Reader) (device, error)) {
	var rendered [cues][]float64
	c := click
	if !browser.Present { // there it has to be waiting when the first click comes, or may not sound
		c = <-m.wanted
	}
	speaker, err := open(&m.stream)
	for browser.Present && len(m.wanted) > 0 {
		c = <-m.wanted // all but the last are stale
	}
	for err == nil {
		if rendered[c] == nil {
			rendered[c] = recipes[c].render()
		}
		m.stream.add(playing{cue: c, samples: rendered[c], rate: c.rate()})
		if speaker.Resume() != nil {
			return
		}
		select {
		case c = <-m.wanted:
		case <-time.After(quietAfter):
			err = speaker.Suspend()
			c = <-m.wanted
		}
	}
}

// rate varies the pitch of weapons and impacts a little, so that a broadside is not one shot over and over.
func (c cue) rate() float64 {
	if c < cannon || c > reactor {
		return 1
	}
	return 0.94 + 0.12*rand.Float64()
}
