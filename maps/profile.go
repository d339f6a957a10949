package maps

import (
	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// profileFile is how a craft type flies in a chase.
type profileFile struct {
	Points    number                `key:"points" range:"0..9999" doc:"What one is worth in a duel. A mook is worth half."`
	HP        number                `key:"hp" range:"1..2000" doc:"Hit points."`
	HT        number                `key:"ht" range:"3..18" doc:"What it rolls against when badly hurt."`
	Size      number                `key:"size" range:"0..12" doc:"Added to attacks on it."`
	Flammable flag                  `key:"flammable" doc:"A major wound may set it on fire."`
	DR        number                `key:"dr" range:"0..999" doc:"Armour, taken off each hit."`
	Screen    number                `key:"screen" range:"0..2000" doc:"Its force screen, which refills each round."`
	Flight    document.Value[rig]   `key:"flight" range:"0..9999" doc:"Handling, speed and speed on afterburner; with swing wings, forward."`
	Swept     document.Value[rig]   `key:"swept" range:"0..9999" doc:"The same with wings swept. A speed of 0 means fixed wings."`
	Fuel      number                `key:"fuel" range:"0..200" doc:"Rounds of afterburner."`
	Shots     number                `key:"shots" range:"0..49" doc:"Its guns' rate of fire."`
	Accuracy  number                `key:"accuracy" range:"0..15" doc:"Added to its guns where the manoeuvre allows."`
	Gun       document.Value[punch] `key:"gun" range:"1..100" doc:"A gun hit's six-sided dice, their multiplier and its armour divisor."`
	Turret    flag                  `key:"turret" doc:"Its guns may shoot while it flees."`
	Missiles  number                `key:"missiles" range:"0..20" doc:"How many it carries."`
	Missile   document.Value[punch] `key:"missile" range:"1..100" doc:"A missile's six-sided dice, their multiplier and its armour divisor."`
	Lock      flag                  `key:"lock" doc:"A radar lock: +3 to its guns."`
	Computer  flag                  `key:"computer" doc:"A targeting computer: +2 to its guns."`
	ECM       number                `key:"ecm" range:"0..10" doc:"Taken off missiles and jamming aimed at it."`
	Decoys    flag                  `key:"decoys" doc:"+2 to dodge a missile."`
	ESM       flag                  `key:"esm" doc:"+1 to dodge a missile from a group that it is not pursuing."`
}

type (
	rig   [3]int
	punch [3]int
)

func (rig) Shape() string   { return "three whole numbers, [handling, speed, speed on afterburner]" }
func (punch) Shape() string { return "three whole numbers, [dice, multiplier, armour divisor]" }

// plainProfile is what a craft type has before the catalogue says anything: enough to divide by, and
// the usual warhead for any missiles that an author adds.
var plainProfile = rules.Profile{
	HP: 1, Gun: rules.Punch{Dice: 1, Times: 1, Divisor: 1}, Missile: rules.Punch{Dice: 6, Times: 10, Divisor: 1},
}

func (b *builder) applyProfile(p *rules.Profile, f *profileFile) {
	f.Points.Into(&p.Points)
	f.HP.Into(&p.HP)
	f.HT.Into(&p.HT)
	f.Size.Into(&p.Size)
	f.Flammable.Into(&p.Flammable)
	f.DR.Into(&p.DR)
	f.Screen.Into(&p.Screen)
	b.applyRig(&p.Forward, f.Flight)
	b.applyRig(&p.Swept, f.Swept)
	f.Fuel.Into(&p.Fuel)
	f.Shots.Into(&p.Shots)
	f.Accuracy.Into(&p.Accuracy)
	b.applyPunch(&p.Gun, f.Gun)
	f.Turret.Into(&p.Turret)
	f.Missiles.Into(&p.Missiles)
	b.applyPunch(&p.Missile, f.Missile)
	f.Lock.Into(&p.Lock)
	f.Computer.Into(&p.Computer)
	f.ECM.Into(&p.ECM)
	f.Decoys.Into(&p.Decoys)
	f.ESM.Into(&p.ESM)
}

func (b *builder) applyRig(r *rules.Rig, v document.Value[rig]) {
	const mostHandling = 10
	if !v.Set {
		return
	}
	switch *r = (rules.Rig{Handling: v.V[0], Speed: v.V[1], Boosted: v.V[2]}); {
	case r.Handling > mostHandling:
		b.Errorf(v.At, "Handling is %d, but the limit is from 0 to %d", r.Handling, mostHandling)
	case r.Boosted < r.Speed:
		b.Errorf(v.At, "the speed on afterburner, %d, is below the speed without it, %d", r.Boosted, r.Speed)
	}
}

func (b *builder) applyPunch(p *rules.Punch, v document.Value[punch]) {
	if !v.Set {
		return
	}
	if *p = (rules.Punch{Dice: v.V[0], Times: v.V[1], Divisor: v.V[2]}); p.Dice > rules.MostDamageDice {
		b.Errorf(v.At, "a hit has %d dice, but the limit is from 1 to %d", p.Dice, rules.MostDamageDice)
	}
}
