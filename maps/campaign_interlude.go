package maps

import (
	"cmp"
	"slices"
	"strings"

	"voidwake/maps/internal/document"
)

// Interlude is a scene between missions.
type Interlude struct {
	ID, Name   string
	If         Requirement // for it to be played
	Lines      []Line
	Change     FlagChange
	Choices    []Choice
	Interludes []*Interlude // these and Next follow unless a choice is taken
	Next       []*Mission
	Ending     Ending
}

// Line is something said in an interlude.
type Line struct {
	Speaker string // a character's id, or "" for the narrator
	Text    string
	If      Requirement
}

// Choice is an answer to an interlude.
type Choice struct {
	Text       string
	If         Requirement // for it to be shown
	Change     FlagChange
	Credits    int // negative for a price
	Ships      []CampaignShip
	Interludes []*Interlude
	Next       []*Mission
}

// Ending says whether an interlude ends its campaign, and how.
type Ending uint8

// The endings.
const (
	GoesOn Ending = iota
	EndsWon
	EndsLost
)

// String returns the name that files use for e, or "" if there is no such ending.
func (e Ending) String() string {
	if e > EndsLost {
		return ""
	}
	return [...]string{"none", "won", "lost"}[e]
}

// Interlude returns the interlude with an id, or nil.
func (c *Campaign) Interlude(id string) *Interlude {
	if i := slices.IndexFunc(c.Interludes, func(in *Interlude) bool { return in.ID == id }); i >= 0 {
		return c.Interludes[i]
	}
	return nil
}

// nameInterludes lists the interludes by their ids, so that anything may lead to one.
func (b *campaignBuilder) nameInterludes() {
	for _, v := range b.file.Interludes {
		id := b.Fold(v.V.ID.V)
		if v.V.ID.Set && slices.Contains(b.ids, id) {
			b.Errorf(v.V.ID.At, "there is already a mission or an interlude %q", id)
		}
		b.ids, b.out.Interludes = append(b.ids, id), append(b.out.Interludes, &Interlude{ID: id, Name: cmp.Or(v.V.Name.V, document.Titled(id))})
	}
}

func (b *campaignBuilder) interlude(in *Interlude, f *interludeFile, at document.Place) {
	const mostLines, mostChoices = 40, 6
	if !within(b.Report, theCampaign, f.Lines, mostLines, "lines in an interlude") || !within(b.Report, theCampaign, f.Choices, mostChoices, "choices in an interlude") {
		return
	}
	in.If, in.Change, in.Ending = b.requirement(f.If), b.flagChange(f.Set, f.Add), f.Ending.V
	in.Interludes, in.Next = b.following(f.Next)
	if speaker := b.speaker(f.Speaker); f.Text.Set {
		in.Lines = []Line{{Speaker: speaker, Text: strings.TrimSpace(f.Text.V)}}
	}
	for _, line := range f.Lines {
		in.Lines = append(in.Lines, Line{b.speaker(line.V.Speaker), strings.TrimSpace(line.V.Text.V), b.requirement(line.V.If)})
	}
	for _, v := range f.Choices {
		c := &v.V
		choice := Choice{strings.TrimSpace(c.Text.V), b.requirement(c.If), b.flagChange(c.Set, c.Add), c.Credits.V, b.gifts(c.Ships), in.Interludes, in.Next}
		if c.Next.Set {
			choice.Interludes, choice.Next = b.following(c.Next)
		}
		if in.Choices = append(in.Choices, choice); in.Ending != GoesOn && c.Next.Set {
			b.Errorf(c.Next.At, "this interlude ends the campaign, so nothing comes next")
		}
	}
	switch {
	case f.Text.At == 0 && len(f.Lines) == 0:
		b.Errorf(at, "an interlude needs a text, or an [[interlude.line]]")
	case in.Ending != GoesOn && f.Next.Set:
		b.Errorf(f.Next.At, "this interlude ends the campaign, so nothing comes next")
	}
}

// following reads a list of what comes next.
func (b *campaignBuilder) following(list names) (interludes []*Interlude, missions []*Mission) {
	const mostOffers, mostScenes = 6, 20
	var offers, scenes []text
	var listed []int
	for _, id := range list.V {
		i := slices.Index(b.ids, b.Fold(id.V))
		switch n := len(b.out.Missions); {
		case i < 0:
			b.Errorf(id.At, "%s", document.Unknown(b.nodeNoun(), id.V, b.ids))
		case slices.Contains(listed, i):
			b.Errorf(id.At, "%s is listed twice", id.V)
		case i < n:
			missions, offers, listed = append(missions, b.out.Missions[i]), append(offers, id), append(listed, i)
		default:
			interludes, scenes, listed = append(interludes, b.out.Interludes[i-n]), append(scenes, id), append(listed, i)
		}
	}
	within(b.Report, theCampaign, offers, mostOffers, "missions offered at once")
	within(b.Report, theCampaign, scenes, mostScenes, "interludes in one list")
	return interludes, missions
}

func (b *campaignBuilder) nodeNoun() string {
	if len(b.out.Interludes) > 0 {
		return "mission or interlude"
	}
	return "mission"
}

// speaker returns the id of the character that a key names, or "".
func (b *campaignBuilder) speaker(id text) string {
	return b.yard.speaker(id).ID
}
