package sound

// A cue is one of the game's sounds.
type cue uint8

const (
	silence cue = iota
	click
	newRound
	engines
	thrusters

	cannon
	lightCannon
	lance
	turrets
	torpedo
	guns
	missile

	shieldHit
	armourHit
	hullHit
	lanceHit
	blast
	bombs
	rocks
	flames
	collision
	craftLost
	shipLost
	reactor

	alarm
	knell
	grapple
	release
	melee
	capture
	mend

	launch
	landing
	swoop
	arrival
	departure
	scan
	contact
	mines

	dodge
	stunt
	spin
	jam
	advantage
	setback

	signal
	objective
	victory
	defeat
	cues // how many there are
)

// Weapons and impacts are noise and falling pitch. News is notes of one scale, rising if it is good.
var recipes = [cues]recipe{
	click:     mix(0.16, play(pure, 1250, 900, 0.04, 1), play(hiss, 3000, 3000, 0.012, 0.25)),
	newRound:  mix(0.2, tune(pure, 0.1, 0.5, -5, 2)...),
	engines:   mix(0.2, play(rumble, 130, 260, 0.5, 1).swelling(0.35), play(pure, 90, 120, 0.5, 0.5).swelling(0.3)),
	thrusters: mix(0.1, play(hiss, 700, 1200, 0.28, 1).swelling(0.35)),

	cannon:      mix(0.55, play(pure, 210, 50, 0.26, 1), play(rumble, 1700, 160, 0.28, 0.7)),
	lightCannon: mix(0.38, play(pure, 480, 150, 0.09, 1).repeated(2, 0.075)...).with(play(hiss, 2400, 800, 0.07, 0.5).repeated(2, 0.075)...),
	lance:       mix(0.3, play(reed, 1500, 420, 0.36, 1).swelling(0.05), play(pure, 1530, 430, 0.36, 0.6), play(hiss, 4200, 2000, 0.3, 0.15)),
	turrets:     mix(0.3, play(hiss, 1500, 650, 0.05, 1).repeated(6, 0.052)...).with(play(pure, 260, 150, 0.04, 0.7).repeated(6, 0.052)...),
	torpedo:     mix(0.45, play(pure, 150, 65, 0.16, 1.4), play(hiss, 350, 2000, 0.6, 0.6).swelling(0.3).after(0.04)),
	guns:        mix(0.26, play(reed, 1300, 480, 0.07, 1).repeated(5, 0.07)...),
	missile:     mix(0.32, play(hiss, 900, 3600, 0.6, 1).swelling(0.25), play(pure, 1760, 1760, 0.05, 0.7), play(pure, 1760, 1760, 0.05, 0.7).after(0.08)),

	shieldHit: mix(0.28, play(pure, 520, 760, 0.34, 1).pulsing(30), play(pure, 785, 1145, 0.3, 0.5).pulsing(30)),
	armourHit: mix(0.3, play(bell, 640, 610, 0.2, 1), play(hiss, 2600, 1800, 0.03, 0.6)),
	hullHit:   mix(0.55, play(rumble, 900, 120, 0.36, 1), play(bell, 170, 140, 0.26, 0.7)),
	lanceHit:  mix(0.42, play(hiss, 3600, 900, 0.34, 1).pulsing(55), play(pure, 240, 90, 0.24, 1)),
	blast:     mix(0.72, play(rumble, 1100, 70, 0.75, 1), play(pure, 115, 38, 0.55, 1.1)),
	bombs:     mix(0.6, play(rumble, 750, 110, 0.28, 1).repeated(3, 0.11)...).with(play(pure, 140, 60, 0.2, 1).repeated(3, 0.11)...),
	rocks:     mix(0.45, play(rumble, 520, 260, 0.42, 1).pulsing(21), play(hiss, 1300, 600, 0.3, 0.35).pulsing(13)),
	flames:    mix(0.28, play(rumble, 420, 900, 0.5, 1).swelling(0.25), play(hiss, 3400, 3000, 0.015, 0.9).after(0.1), play(hiss, 2700, 2500, 0.015, 0.9).after(0.27)),
	collision: mix(0.85, play(rumble, 120, 520, 0.5, 0.45).swelling(0.9), play(reed, 70, 150, 0.5, 0.2).swelling(0.9), play(pure, 110, 34, 0.6, 1.2).after(0.49),
		play(bell, 98, 72, 0.9, 1).after(0.49), play(bell, 233, 180, 0.7, 0.5).after(0.49), play(rumble, 1400, 180, 0.9, 0.9).pulsing(17).after(0.49)),
	craftLost: mix(0.42, play(rumble, 2400, 300, 0.32, 1), play(pure, 760, 140, 0.3, 0.5)),
	shipLost: mix(0.88, play(rumble, 1300, 140, 0.2, 0.45).repeated(4, 0.12)...).with(play(bell, 190, 120, 0.55, 0.25).swelling(0.8),
		play(rumble, 1500, 45, 1, 1).after(0.57), play(pure, 95, 30, 1, 1.2).after(0.57), play(hiss, 3000, 900, 0.8, 0.15).pulsing(23).after(0.7)),
	reactor: mix(0.85, play(pure, 200, 1400, 0.16, 0.3).swelling(0.85), play(rumble, 2600, 40, 1.3, 1).after(0.13), play(pure, 75, 28, 1.25, 1.4).after(0.13)),

	alarm:   mix(0.24, tune(reed, 0.12, 0.16, 15, 9, 15, 9)...),
	knell:   mix(0.32, tune(bell, 0.2, 0.6, -5, -9)...),
	grapple: mix(0.42, play(hiss, 1400, 2600, 0.14, 0.4).swelling(0.7), play(bell, 300, 290, 0.14, 1).after(0.14), play(bell, 200, 195, 0.26, 1).after(0.24)),
	release: mix(0.28, play(bell, 260, 250, 0.1, 1), play(hiss, 3200, 1400, 0.3, 0.4).after(0.06)),
	melee: mix(0.3, play(hiss, 1900, 900, 0.04, 1), play(hiss, 1100, 600, 0.05, 1).after(0.07), play(bell, 1150, 1120, 0.1, 0.5).after(0.17),
		play(hiss, 2200, 900, 0.04, 1).after(0.23), play(hiss, 900, 500, 0.07, 1).after(0.34)),
	capture: mix(0.55, play(hiss, 1900, 900, 0.04, 0.8).repeated(4, 0.08)...).with(tune(reed, 0.15, 0.2, -5, -5, 0, 2)...).with(chord(0.57, -12, -5, 0, 7)...),
	mend:    mix(0.18, tune(bell, 0.07, 0.2, 16, 19)...),

	launch:    mix(0.3, play(hiss, 500, 2200, 0.24, 0.8).swelling(0.4).repeated(2, 0.13)...).with(play(pure, 260, 780, 0.38, 0.6).swelling(0.4)),
	landing:   mix(0.24, play(pure, 700, 240, 0.28, 0.7).swelling(0.3), play(pure, 130, 80, 0.12, 1).after(0.24)),
	swoop:     mix(0.3, play(hiss, 2400, 500, 0.65, 1).swelling(0.45), play(reed, 520, 260, 0.65, 0.45).swelling(0.45)),
	arrival:   mix(0.36, play(pure, 1900, 160, 0.4, 0.6).swelling(0.7), play(rumble, 700, 90, 0.35, 1).after(0.3)),
	departure: mix(0.28, play(pure, 140, 2200, 0.6, 1).swelling(0.5), play(hiss, 300, 4000, 0.6, 0.4).swelling(0.5)),
	scan:      mix(0.17, play(pure, 1175, 1165, 0.55, 1), play(pure, 1175, 1165, 0.4, 0.25).after(0.24)),
	contact:   mix(0.25, tune(pure, 0.08, 0.3, 19, 19, 26)...),
	mines:     mix(0.18, play(reed, 1400, 1400, 0.04, 1).repeated(4, 0.08)...),

	dodge:     mix(0.24, play(hiss, 3400, 900, 0.24, 1).swelling(0.35)),
	stunt:     mix(0.26, play(hiss, 600, 2600, 0.5, 1).swelling(0.6).pulsing(9), play(pure, 330, 990, 0.5, 0.6).swelling(0.6)),
	spin:      mix(0.26, play(reed, 700, 170, 0.6, 1).swelling(0.1).pulsing(12)),
	jam:       mix(0.18, play(hiss, 2000, 2600, 0.32, 1).swelling(0.2).pulsing(40), play(reed, 180, 180, 0.32, 0.6).pulsing(40)),
	advantage: mix(0.24, tune(reed, 0.07, 0.2, 12, 16, 19)...),
	setback:   mix(0.2, tune(reed, 0.1, 0.22, 7, 3)...),

	signal:    mix(0.22, tune(pure, 0.09, 0.12, 21, 16, 21)...),
	objective: mix(0.3, tune(bell, 0.1, 0.5, 7, 12, 16)...),
	victory:   mix(0.42, tune(reed, 0.14, 0.4, -5, 0, 4)...).with(chord(0.44, -12, 0, 4, 7, 12)...),
	defeat:    mix(0.38, tune(reed, 0.22, 0.5, 3, 2)...).with(chord(0.46, -12, -5, 0, 3)...),
}

// chord holds notes for a second, after a delay.
func chord(delay float64, notes ...int) []voice {
	voices := tune(reed, 0, 1, notes...)
	for i := range voices {
		voices[i].gain, voices[i].delay, voices[i].swell = 0.5, delay, 0.04
	}
	return voices
}
