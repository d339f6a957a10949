package workshop

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"voidwake/game"
	"voidwake/game/campaign"
	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/maps/store"
)

var missions = draft.Path{"mission"}

// Mission returns the index of the campaign's mission whose battle is open, or -1.
func (w *Workshop) Mission() int { return w.mission }

// OpenMission narrows a campaign's Draft and Scenario to a mission. With none of that index it is whole again.
func (w *Workshop) OpenMission(i int) {
	whole := w.Draft.Mission(-1)
	if w.mission = i; whole.Get(missions.At(i)) == nil {
		w.mission = -1
	}
	w.Draft = whole.Mission(w.mission)
	w.Scenario, _ = maps.Inspect(w.origin(), sketch(whole, w.mission))
	w.learn()
}

// Recheck looks at the text again, after a change to a file that it names.
func (w *Workshop) Recheck() { w.show(w.Draft.Text()) }

// home returns the folder that a campaign is in, or will be.
func (w *Workshop) home() string {
	if w.file.path == "" {
		return campaign.Folder(w.folder)
	}
	return filepath.Dir(w.file.path)
}

// name is what a campaign's own problems call its file.
func (w *Workshop) name() string { return cmp.Or(w.file.path, filepath.Join(w.home(), "(unsaved)")) }

func (w *Workshop) checkCampaign(source string) (*maps.Campaign, maps.Problems) {
	c, err := maps.ReadCampaign(w.name(), strings.NewReader(source))
	if problems, ok := errors.AsType[maps.Problems](err); ok {
		return nil, problems
	} else if err != nil {
		return nil, maps.Problems{{File: w.name(), Line: 1, Column: 1, Message: err.Error()}}
	}
	return c, c.Warnings
}

// Locate returns the path, from the top of the text, of the value that a problem is about. One in a
// mission's own file is put down to that mission's board.
func (w *Workshop) Locate(p maps.Problem) draft.Path {
	for i := range w.Draft.Mission(-1).Get(missions).Items() {
		if path := w.ScenarioFile(i); path != "" && path == p.File {
			return missions.At(i).To("board")
		}
	}
	return w.Draft.Locate(p)
}

// ScenarioFile returns the path of the file that a mission takes its battle from, or "".
func (w *Workshop) ScenarioFile(mission int) string {
	name := strings.ReplaceAll(w.Draft.Mission(-1).Get(missions.At(mission).To("scenario")).Text(), `\`, "/")
	if !filepath.IsLocal(name) {
		return ""
	}
	return filepath.Join(w.home(), name)
}

// ScenarioFiles lists the files beside a campaign that a mission could take its battle from.
func (w *Workshop) ScenarioFiles() (names []string) {
	files, _ := store.List(w.home())
	for _, file := range files {
		if strings.EqualFold(filepath.Ext(file.Name()), game.ScenarioExtension) && !maps.IsCampaign(filepath.Join(w.home(), file.Name())) {
			names = append(names, file.Name())
		}
	}
	return names
}

// Battle returns the scenario, or one of a campaign's missions with the fleets as they start. There must be no mistakes.
func (w *Workshop) Battle(mission int) (*maps.Scenario, error) {
	if w.campaign == nil {
		return w.Scenario, nil
	}
	s, _, err := (&campaign.Config{Campaign: w.campaign, Mission: w.campaign.Missions[mission].ID}).Rehearsal()
	return s, err
}

// newPath returns a path for the work that no file has yet.
func (w *Workshop) newPath() string {
	path := w.folder.NewScenarioPath(w.Name())
	if !w.Draft.IsCampaign() {
		return path
	}
	stem := filepath.Join(w.home(), strings.TrimSuffix(filepath.Base(path), game.ScenarioExtension))
	path = stem + game.ScenarioExtension
	for n := 2; store.Exists(path); n++ {
		path = fmt.Sprint(stem, "-", n, game.ScenarioExtension)
	}
	return path
}

// sketch writes a mission as a scenario without the fleets' ships, mistakes and all. As in play, the
// fleets that it does not list come before its own sides. With no mission it has only what they all share.
func sketch(whole draft.Draft, mission int) string {
	m, text := whole.Mission(mission), "format = 1\n"
	for _, k := range maps.Format().Members() {
		n, shared := m.Get(draft.Path{k.Name}), draft.IsDesign(k.Name) || k.Name == "packs"
		if n != nil && (mission >= 0 || shared) && k.Name != "side" && k.Name != "format" && k.Name != "character" {
			text += draft.Field{Key: k.Name, Value: n.Literal()}.String() + "\n"
		}
	}
	var cast []string
	for _, who := range slices.Concat(m.Get(draft.Path{"character"}).Items(), whole.Get(draft.Path{"character"}).Items()) {
		if id := draft.Folded(who.Key()); !slices.Contains(cast, id) {
			cast, text = append(cast, id), text+"character."+draft.Field{Key: who.Key(), Value: who.Literal()}.String()+"\n"
		}
	}
	if mission < 0 {
		return text
	}
	fleets, listed := whole.Get(draft.Path{"fleet"}).Items(), m.Get(draft.Path{"side"}).Items()
	twin := func(n *draft.Node, among []*draft.Node) *draft.Node {
		if i := slices.IndexFunc(among, func(o *draft.Node) bool { return draft.Same(o.Get("id").Text(), n.Get("id").Text()) }); i >= 0 {
			return among[i]
		}
		return nil
	}
	side := func(own, fleet *draft.Node) {
		text += "[[side]]\n"
		for _, field := range own.Fields() {
			text += field.String() + "\n"
		}
		for _, key := range [...]string{"id", "name", "faction"} {
			if own.Get(key) == nil && fleet.Get(key) != nil {
				text += draft.Field{Key: key, Value: fleet.Get(key).Literal()}.String() + "\n"
			}
		}
	}
	for _, fleet := range fleets {
		if twin(fleet, listed) == nil {
			side(nil, fleet)
		}
	}
	for _, own := range listed {
		side(own, twin(own, fleets))
	}
	return text
}
