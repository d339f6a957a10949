package skirmish

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/sheet"
	"voidwake/scenes/internal/ui"
)

const leastSkill, mostSkill = 3, 25

func (b *builder) editPilot(change func(*maps.FleetPilot)) {
	b.edit(func(fleet *maps.Fleet) { change(&fleet.Pilots[b.chosen]) })
}

// pilotSheet edits the chosen pilot.
func (b *builder) pilotSheet(f *ui.Frame, r ui.Rect) {
	if len(b.pilots) == 0 {
		f.Paragraph(&r, "Point at a craft to see its figures.", ui.Body, ui.Dim)
		return
	}
	f.Scroll(r, &b.sheetScroll, func(r *ui.Rect) {
		p, id := b.fleet().Pilots[b.chosen], int(b.flown(b.chosen)[0].Craft)
		top := r.CutTop(84)
		art.Face(f, art.FaceLook(maps.Character{Name: p.Name, Title: "pilot", Livery: b.faction().Livery}), top.CutLeft(84))
		top.CutLeft(12)
		b.craftPicture(f, top.CutRight(84), id)
		top.CutRight(12)
		b.shipName.draw(f, top.CutTop(34), p.Name, func(name string) { b.editPilot(func(p *maps.FleetPilot) { p.Name = name }) })
		top.CutTop(12)
		if f.Button(top.CutTop(34), ui.Button{Label: "Change craft", Centred: true}) {
			b.open(f, b.mountDialog)
		}
		r.CutTop(6)
		f.Name(r.CutTop(22), b.craft[id].Name, ui.Strong, ui.Ink, ui.Left)
		for _, figure := range sheet.Profile(&b.craft[id].Profile) {
			sheet.Row(f, r, figure.Label, figure.Value)
		}
		r.CutTop(10)
		if trained := b.training(f, r, p); !reflect.DeepEqual(trained, p) {
			b.editPilot(func(p *maps.FleetPilot) { *p = trained })
		}
	})
}

// training draws a pilot's figures and traits, and returns the pilot as they now are.
func (b *builder) training(f *ui.Frame, r *ui.Rect, p maps.FleetPilot) maps.FleetPilot {
	const leastQuarters, mostQuarters, mostHT = 4, 60, 20
	p.Pilot = figureRow(f, r, "Pilot", "For contests, stunts and terrain. Half of it dodges.", p.Pilot, leastSkill, mostSkill, fmt.Sprint(p.Pilot))
	p.Gunnery = figureRow(f, r, "Gunnery", "For guns, missiles and strikes.", p.Gunnery, leastSkill, mostSkill, fmt.Sprint(p.Gunnery))
	quarters, ht, count := cmp.Or(int(4*p.BasicSpeed), rules.UsualBasicSpeed), cmp.Or(p.HT, rules.UsualPilotHT), max(p.Count, 1)
	if n := figureRow(f, r, "Basic Speed", "The quicker declare later and shoot first.", quarters, leastQuarters, mostQuarters, words.BasicSpeed(quarters)); n != quarters {
		p.BasicSpeed = float64(n) / 4
	}
	if n := figureRow(f, r, "HT", "The pilot's own, for High-G stunts and dodges.", ht, leastSkill, mostHT, fmt.Sprint(ht)); n != ht {
		p.HT = n
	}
	p.Robot = robotRow(f, r, p.Robot)
	if n := figureRow(f, r, "Craft", "Alike, and starting as one group.", count, 1, count+maps.MostFleetPilots-len(b.pilots), fmt.Sprint(count)); n != count {
		p.Count = n
	}
	cells := fitting(f, r, "Traits")
	for i, trait := range [...]string{"ace", "daredevil"} {
		switch has := slices.Contains(p.Traits, trait); {
		case !traitButton(f, cells[i], trait, has):
		case has:
			p.Traits = slices.DeleteFunc(slices.Clone(p.Traits), func(t string) bool { return t == trait })
		default:
			p.Traits = append(slices.Clip(p.Traits), trait)
		}
	}
	p.Mook = p.Mook != traitButton(f, cells[2], "mook", p.Mook)
	return p
}

// figureRow draws a labelled stepper, and returns its value now.
func figureRow(f *ui.Frame, r *ui.Rect, label, note string, n, least, most int, text string) int {
	line := r.CutTop(30)
	r.CutTop(5)
	stepper := line.CutRight(150)
	f.Text(line, label, ui.Compact, ui.Dim)
	f.Tip(line, ui.Card{Note: note})
	return f.Stepper(stepper, n, least, most, text)
}

// robotRow steps between no robot and the skills that are of any use.
func robotRow(f *ui.Frame, r *ui.Rect, skill int) int {
	const note, least = "It restarts a system, or jams a gunner or a missile.", 10
	text := fmt.Sprint("Skill ", skill)
	if skill == 0 {
		text = "None"
	}
	switch n := figureRow(f, r, "Robot", note, skill, 0, mostSkill, text); {
	case n > skill:
		return max(n, least)
	case n < skill && n < least:
		return 0
	default:
		return n
	}
}

var traitNotes = map[string]string{
	"ace":       "Adds the guns' Accuracy in a Move and Attack, and may shoot in a stunt.",
	"daredevil": "Rerolls the first failed stunt of a chase.",
	"mook":      "Worth only half to the enemy, but one major wound puts it out.",
}

func traitButton(f *ui.Frame, r ui.Rect, trait string, on bool) bool {
	return f.Button(r, ui.Button{Label: words.Sentence(trait), On: on, Centred: true, Tip: ui.Card{Note: traitNotes[trait]}})
}

// mountDialog puts the chosen pilot in another craft.
func (b *builder) mountDialog(f *ui.Frame) {
	const columns, width = 4, 1000
	pilot := b.flown(b.chosen)[0]
	r, footer := f.DialogWithFooter("A craft for "+pilot.Name, width, 6*shipRowHeight)
	if f.Cancelled(footer, "") {
		b.close()
	}
	f.Scroll(r, &b.craftScroll, func(r *ui.Rect) {
		var cells []ui.Rect
		for id := range b.craft {
			if id%columns == 0 {
				cells = r.CutTop(shipRowHeight).Inset(0, 2).Columns(columns, gap)
			}
			mounted := slices.Clone(b.flown(b.chosen))
			for i := range mounted {
				mounted[i].Craft = rules.CraftID(id)
			}
			if b.offerCraft(f, cells[id%columns], mounted, mounted[0].Craft == pilot.Craft) {
				b.close()
				b.editPilot(func(p *maps.FleetPilot) { p.Craft = b.craft[id].ID })
			}
		}
	})
}
