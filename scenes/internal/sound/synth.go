package sound

import (
	"math"
	"math/rand/v2"
	"slices"
)

const sampleRate = 48000

// A timbre is what a voice is made of.
type timbre uint8

const (
	pure   timbre = iota // a sine
	reed                 // a few odd harmonics, like a soft square wave
	bell                 // partials that are out of tune, like struck metal
	rumble               // the noise below a pitch
	hiss                 // the noise around a pitch
)

// A voice glides from one pitch to another while it rises and dies away.
type voice struct {
	timbre   timbre
	from, to float64 // in hertz
	seconds  float64
	gain     float64
	delay    float64
	swell    float64 // the part of its length that it takes to rise; with none it is struck
	flutter  float64 // how many times a second it pulses
}

func play(t timbre, from, to, seconds, gain float64) voice {
	return voice{timbre: t, from: from, to: to, seconds: seconds, gain: gain}
}

func (v voice) after(delay float64) voice   { v.delay = delay; return v }
func (v voice) swelling(part float64) voice { v.swell = part; return v }
func (v voice) pulsing(rate float64) voice  { v.flutter = rate; return v }

// repeated returns n of a voice, a gap apart.
func (v voice) repeated(n int, gap float64) []voice {
	voices := make([]voice, n)
	for i := range voices {
		voices[i] = v.after(v.delay + float64(i)*gap)
	}
	return voices
}

// tune returns notes, given in semitones from middle C, a gap apart. Each rings for some seconds.
func tune(t timbre, gap, seconds float64, notes ...int) []voice {
	voices := make([]voice, len(notes))
	for i, note := range notes {
		pitch := 261.63 * math.Exp2(float64(note)/12)
		voices[i] = play(t, pitch, pitch, seconds, 1).after(float64(i) * gap)
	}
	return voices
}

// loudness is the voice's envelope, a fraction t through. It starts and ends at zero, so never clicks.
func (v voice) loudness(t float64) float64 {
	const strike = 0.002 // seconds
	rise := max(v.swell, strike/v.seconds)
	level := math.Pow(math.Sin(t/rise*math.Pi/2), 2)
	if t > rise {
		fall := (t - rise) / (1 - rise)
		level = math.Exp(-3*fall) * (1 - fall)
	}
	return v.gain * level * (0.6 + 0.4*math.Cos(2*math.Pi*v.flutter*t*v.seconds))
}

func (v voice) addTo(samples []float64, noise *rand.Rand) {
	var phase, low, band float64
	samples = samples[int(v.delay*sampleRate):][:int(v.seconds*sampleRate)]
	for i := range samples {
		t := float64(i) / float64(len(samples))
		turn := 2 * math.Pi * v.from * math.Pow(v.to/v.from, t) / sampleRate
		phase += turn
		var wave float64
		switch v.timbre {
		case pure:
			wave = math.Sin(phase)
		case reed:
			wave = math.Sin(phase) + math.Sin(3*phase)/4 + math.Sin(5*phase)/12
		case bell:
			wave = math.Sin(phase) + (1-t)*math.Sin(2.76*phase)/2 + (1-t)*(1-t)*math.Sin(5.4*phase)/5
		case rumble, hiss: // a state-variable filter, with noise as loud at any pitch
			low += turn * band
			band += turn * (noise.NormFloat64()*0.5/math.Sqrt(turn) - low - 0.6*band)
			if wave = low; v.timbre == hiss {
				wave = band
			}
		}
		samples[i] += wave * v.loudness(t)
	}
}

// A recipe is voices played together, and how loud they are at their peak, from 0 to 1.
type recipe struct {
	peak   float64
	voices []voice
}

func mix(peak float64, voices ...voice) recipe { return recipe{peak, voices} }

func (r recipe) with(voices ...voice) recipe { return recipe{r.peak, slices.Concat(r.voices, voices)} }

func (r recipe) render() []float64 {
	var seconds, loudest float64
	for _, v := range r.voices {
		seconds = max(seconds, v.delay+v.seconds)
	}
	samples, noise := make([]float64, int(seconds*sampleRate)+2), rand.New(rand.NewPCG(1, 1))
	for _, v := range r.voices {
		v.addTo(samples, noise)
	}
	for _, sample := range samples {
		loudest = max(loudest, math.Abs(sample))
	}
	for i := range samples {
		samples[i] *= r.peak / loudest
	}
	return samples
}
