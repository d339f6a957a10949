package sound

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/dice"
)

func TestEverySoundIsShortAudibleAndClean(t *testing.T) {
	var all [][]float64
	for c := click; c < cues; c++ {
		samples := recipes[c].render()
		var sum, power float64
		for _, sample := range samples {
			sum, power = sum+sample, power+sample*sample
		}
		n := float64(len(samples))
		for fault, found := range map[string]bool{
			"is too long":              n/sampleRate > 0.8*quietAfter.Seconds(),
			"is all but silent":        !(math.Sqrt(power/n) > 0.01),
			"clips":                    max(slices.Max(samples), -slices.Min(samples)) > 0.9,
			"is off centre":            math.Abs(sum/n) > 0.01,
			"starts or ends in a tick": math.Abs(samples[0])+math.Abs(samples[len(samples)-3]) > 0.001,
			"is the same as another":   slices.ContainsFunc(all, func(other []float64) bool { return slices.Equal(other, samples) }),
		} {
			if found {
				t.Errorf("sound %d %s", c, fault)
			}
		}
		all = append(all, samples)
	}
}

// loudest reads some seconds of a stream, and returns their peak.
func loudest(t *testing.T, source io.Reader, seconds float64) (peak int) {
	t.Helper()
	frames := make([]int16, int(seconds*sampleRate)*channels)
	if err := binary.Read(source, binary.LittleEndian, frames); err != nil {
		t.Fatal(err)
	}
	return max(int(slices.Max(frames)), -int(slices.Min(frames)))
}

func TestADinDoesNotClipAndEnds(t *testing.T) {
	s := &stream{gain: 1}
	for c := reactor; c >= cannon; c-- {
		s.add(playing{cue: c, samples: recipes[c].render(), rate: 0.94})
	}
	if peak := loudest(t, s, quietAfter.Seconds()); peak < math.MaxInt16/2 || peak >= math.MaxInt16 {
		t.Errorf("the peak is %d", peak)
	}
	if peak := loudest(t, s, 0.1); peak != 0 || len(s.playing) > 0 {
		t.Errorf("afterwards the peak is %d, with %d sounds playing", peak, len(s.playing))
	}
}

type fakeSpeaker struct {
	source        io.Reader
	awake, broken bool
}

func (f *fakeSpeaker) open(source io.Reader) (device, error) { f.source = source; return f, nil }
func (f *fakeSpeaker) Suspend() error                        { f.awake = false; return nil }

func (f *fakeSpeaker) Resume() error {
	if f.awake = true; f.broken {
		return errors.New("unplugged")
	}
	return nil
}

func TestTheDeviceIsAwakeOnlyForSounds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		speaker := new(fakeSpeaker)
		m := start(speaker.open)
		clickAt := func(volume int) {
			m.SetVolume(volume)
			m.Click()
			synctest.Wait()
		}
		if clickAt(0); speaker.source != nil {
			t.Fatal("the device was opened with the volume off")
		}
		clickAt(100)
		loud := loudest(t, speaker.source, 0.1)
		clickAt(50)
		if soft := loudest(t, speaker.source, 0.1); !speaker.awake || soft == 0 || soft > loud/2 {
			t.Errorf("awake is %v, and the peaks at 100 and 50 are %d and %d", speaker.awake, loud, soft)
		}
		time.Sleep(quietAfter)
		if synctest.Wait(); speaker.awake {
			t.Error("the device is awake in the quiet")
		}
		speaker.broken = true
		if clickAt(50); !speaker.awake {
			t.Error("the device did not wake")
		}
	})
}

// If a call waited, the bubble would report a deadlock.
func TestNothingWaitsForAMissingOrStuckDevice(t *testing.T) {
	synctest.Test(t, func(*testing.T) {
		stuck := make(chan struct{})
		for _, m := range []*Mixer{nil, start(func(io.Reader) (device, error) { <-stuck; return nil, errors.New("no device") })} {
			m.SetVolume(100)
			for i := range 200 {
				if m.Click(); i == 100 && m != nil {
					close(stuck)
					synctest.Wait()
				}
			}
		}
	})
}

func TestAHitSoundsOfTheWeaponThatFired(t *testing.T) {
	heard := map[cue]bool{}
	for _, id := range []string{"first-blood", "ghosts", "the-narrows", "two-against-five"} {
		fired := silence
		listen(t, id, func(e *rules.Event, c cue) {
			heard[c] = true
			if e.Kind == rules.EventRolled && e.Test.Purpose == dice.ForShot {
				fired = c
			}
			if e.Kind == rules.EventDamaged && (e.Cause == rules.CauseLance && fired != lance || e.Cause == rules.CauseCannon && fired == lance) {
				t.Errorf("%s: a hit by %v followed sound %d", id, e.Cause, fired)
			}
		})
	}
	for _, c := range []cue{newRound, engines, cannon, lightCannon, lance, guns, shieldHit, hullHit, victory} {
		if !heard[c] {
			t.Errorf("sound %d was never heard", c)
		}
	}
}

// listen plays a battle, and hears each event as the window would.
func listen(t *testing.T, id string, heard func(*rules.Event, cue)) {
	s, err1 := maps.Load(id)
	cadet, err2 := ai.New("cadet")
	if err := errors.Join(err1, err2); err != nil {
		t.Fatal(err)
	}
	var ear ear
	for m, told := game.New(s, make([]string, len(s.Setup.Sides)), 1), 0; m.Next().Kind != rules.Over; {
		if !m.Roll() && m.Do(cadet.Choose(t.Context(), m.View(m.Next().Side), m.Whim())) != nil {
			t.Fatal("a command was refused")
		}
		for view := m.View(rules.NoSide); told < len(m.History()); told++ {
			heard(&m.History()[told], ear.hear(view, &m.History()[told]))
		}
	}
}

func TestEveryCauseOfDamageHasASound(t *testing.T) {
	for cause := rules.CauseCannon; cause.String() != ""; cause++ {
		if impact(&rules.Event{Kind: rules.EventDamaged, Amount: 1, Cause: cause}) == silence {
			t.Errorf("%v has none", cause)
		}
	}
}
