package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

const (
	channels   = 2
	frameBytes = channels * 2
)

// A stream is the sounds that are playing, read as endless 16-bit stereo.
type stream struct {
	mutex   sync.Mutex
	gain    float64
	playing []playing
}

type playing struct {
	cue     cue
	samples []float64
	at      float64
	rate    float64 // samples a frame
}

// add starts a sound, unless the same has only just started or there is a din already.
func (s *stream) add(p playing) {
	const most, justNow = 10, 0.05 * sampleRate
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(s.playing) < most && !slices.ContainsFunc(s.playing, func(old playing) bool { return old.cue == p.cue && old.at < justNow }) {
		s.playing = append(s.playing, p)
	}
}

func (s *stream) setGain(gain float64) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.gain = gain
}

// Read implements [io.Reader].
func (s *stream) Read(out []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	out = out[:len(out)/frameBytes*frameBytes]
	for frame := range slices.Chunk(out, frameBytes) {
		sum := 0.0
		for i := range s.playing {
			sum += s.playing[i].next()
		}
		level := uint16(int16(math.Tanh(sum*s.gain) * (math.MaxInt16 - 1))) // tanh rounds off what would clip
		binary.LittleEndian.PutUint16(frame, level)
		binary.LittleEndian.PutUint16(frame[2:], level)
	}
	s.playing = slices.DeleteFunc(s.playing, playing.ended)
	return len(out), nil
}

func (p playing) ended() bool { return int(p.at)+1 >= len(p.samples) }

func (p *playing) next() float64 {
	if p.ended() {
		return 0
	}
	i, part := int(p.at), p.at-math.Floor(p.at)
	p.at += p.rate
	return p.samples[i]*(1-part) + p.samples[i+1]*part
}
