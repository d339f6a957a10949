package campaign

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/game/campaign"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/maps/store"
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// Chooser lists the campaigns that can be continued, and those that can be begun.
type Chooser struct {
	host     shell.Host
	saves    []campaign.SaveEntry
	listings []campaign.Listing
	chosen   int // among the saves, and then the listings
	setup    setup
	dialog   func(*ui.Frame)

	listScroll, pageScroll ui.Scroll
}

// New returns the screen, with the latest saved campaign chosen.
func New(host shell.Host) *Chooser {
	c := &Chooser{host: host}
	c.setup = newSetup(func(dialog func(*ui.Frame)) { c.dialog = dialog })
	c.read()
	return c
}

// Open shows a campaign's save where it was left, or offers to begin a campaign file. It reports
// whether the path is either.
func Open(host shell.Host, path string) bool {
	switch {
	case campaign.IsSave(path):
		resume(host, path)
	case maps.IsCampaign(path):
		c := New(host)
		c.offer(path)
		host.Show(c)
	default:
		return false
	}
	return true
}

// Latest returns the campaign in progress that was played last.
func Latest(player game.Folder) (save campaign.SaveEntry, found bool) {
	saves, _ := campaign.Saves(player)
	if i := slices.IndexFunc(saves, func(s campaign.SaveEntry) bool { return s.Err == nil && s.Ending == "" }); i >= 0 {
		return saves[i], true
	}
	return save, false
}

func (c *Chooser) read() {
	var unsaved, unlisted error
	c.saves, unsaved = campaign.Saves(c.host.Folder())
	c.listings, unlisted = campaign.Listings(c.host.Folder())
	c.setup.readPacks()
	if c.chosen = 0; cmp.Or(unsaved, unlisted) != nil {
		c.host.Alert("Your campaigns cannot be listed", cmp.Or(unsaved, unlisted).Error())
	}
}

// PacksChanged implements [shell.PackUser].
func (c *Chooser) PacksChanged() {
	chosen, shown := c.chosen, c.listings[max(c.chosen-len(c.saves), 0)]
	if c.read(); chosen < len(c.saves) || shown.Path == "" {
		c.chosen = min(chosen, len(c.saves)+len(c.listings)-1)
	} else if store.Exists(shown.Path) || c.listed(shown.Path) >= 0 {
		c.offer(shown.Path)
	}
	c.dialog = nil
}

func (c *Chooser) listed(path string) int {
	return slices.IndexFunc(c.listings, func(l campaign.Listing) bool { return l.Path == path })
}

// offer chooses the campaign with a path or an id, and lists it if need be.
func (c *Chooser) offer(path string) {
	plan, err := maps.LoadCampaign(path)
	i := max(c.listed(path), slices.IndexFunc(c.listings, func(l campaign.Listing) bool { return err == nil && l.Plan == plan }))
	if i < 0 {
		i, c.listings = 0, slices.Insert(c.listings, 0, campaign.Listing{Path: path, Plan: plan, Err: err})
	}
	c.chosen = len(c.saves) + i
}

// Update implements [shell.Screen].
func (c *Chooser) Update(f *ui.Frame) { f.Under(c.dialog, c.page) }

func (c *Chooser) askToDelete(save campaign.SaveEntry) {
	message := fmt.Sprintf("%s (%s) will be gone for good.", titleOf(save), progress(save))
	c.dialog = shell.AskToDelete("Delete this campaign?", message, func() { c.dialog = nil }, func() {
		if err := campaign.Delete(save.Path); err != nil {
			c.host.Alert("The campaign could not be deleted", err.Error())
		}
		c.read()
	})
}

func (c *Chooser) page(f *ui.Frame) {
	body, footer := shell.Page(f, "Campaigns", "Fleets that last: damage, prizes, crews and credits go from one battle to the next.")
	left := body.CutLeft(340)
	body.CutLeft(22)
	f.Scroll(left, &c.listScroll, func(r *ui.Rect) { c.list(f, r) })
	r := shell.Pane(f, body)
	if c.chosen < len(c.saves) {
		c.resume(f, r, &footer, c.saves[c.chosen])
	} else {
		c.begin(f, r, &footer, c.listings[c.chosen-len(c.saves)])
	}
	if shell.Back(f, &footer) {
		c.host.ShowTitle()
	}
}

func (c *Chooser) list(f *ui.Frame, r *ui.Rect) {
	item := func(i int, title, detail string, err error) {
		draw := shell.Item
		if err != nil {
			draw = shell.FaultyItem
		}
		if draw(f, r, title, detail, i == c.chosen) {
			c.chosen, c.pageScroll = i, ui.Scroll{}
		}
	}
	for i, save := range c.saves {
		if i == 0 {
			f.Section(r, "Continue")
		}
		item(i, titleOf(save), progress(save)+" · "+save.Saved.Format("2 Jan, 15:04"), save.Err)
	}
	f.Section(r, "Begin")
	for i, l := range c.listings {
		if l.Err != nil {
			item(len(c.saves)+i, filepath.Base(l.Path), "It has mistakes", l.Err)
		} else {
			item(len(c.saves)+i, l.Plan.Name, summary(l.Plan), nil)
		}
	}
	f.Paragraph(r, "Campaign files of your own go in "+shell.Where(campaign.Folder(c.host.Folder())), ui.Tiny, ui.Faint)
}

func titleOf(save campaign.SaveEntry) string { return cmp.Or(save.Name, filepath.Base(save.Path)) }

func progress(save campaign.SaveEntry) string {
	switch {
	case save.Err != nil:
		return "Cannot be read"
	case save.Ending != "":
		return fmt.Sprintf("%s in %s", words.Sentence(string(save.Ending)), words.Count(len(save.Record), "mission"))
	case save.InBattle:
		return fmt.Sprint("In the battle of mission ", len(save.Record)+1)
	}
	return fmt.Sprint("Before mission ", len(save.Record)+1)
}

func summary(plan *maps.Campaign) string {
	players := [...]string{"one player", "two players"}[len(plan.Fleets)-1]
	if plan.Patrol != nil {
		return "Endless · " + players
	}
	return fmt.Sprintf("A story with %s · %s", words.Count(len(plan.Missions), "mission"), players)
}

func (c *Chooser) resume(f *ui.Frame, r ui.Rect, footer *ui.Rect, save campaign.SaveEntry) {
	f.Name(r.CutTop(34), titleOf(save), ui.Heading, ui.Ink, ui.Left)
	f.Text(r.CutTop(24), progress(save), ui.Body, ui.Dim)
	next := ui.Button{Label: "Continue", Key: ui.KeySpace, Primary: true}
	f.Scroll(r, &c.pageScroll, func(r *ui.Rect) {
		if save.Err == nil {
			chronicle(f, r, save.Record)
			return
		}
		next.Why = "This file cannot be read."
		f.Paragraph(r, save.Err.Error(), ui.Body, ui.Bad)
	})
	switch f.Buttons(footer.CutRight(400), ui.Button{Label: "Delete…", Key: ui.Press(ebiten.KeyDelete)}, next) {
	case 0:
		c.askToDelete(save)
	case 1:
		resume(c.host, save.Path)
	}
}

func (c *Chooser) begin(f *ui.Frame, r ui.Rect, footer *ui.Rect, l campaign.Listing) {
	next := ui.Button{Label: "Begin the campaign", Key: ui.KeySpace, Primary: true}
	f.Scroll(r, &c.pageScroll, func(r *ui.Rect) {
		if l.Err == nil {
			c.setup.describe(f, r, l.Plan)
			return
		}
		next.Why = "This file cannot be played until it is mended."
		f.Name(r.CutTop(34), filepath.Base(l.Path), ui.Heading, ui.Ink, ui.Left)
		choose.Problems(f, r, shell.Faults(l.Err), filepath.Base(l.Path))
	})
	if f.Button(footer.CutRight(230), next) {
		begun, err := campaign.New(l.Plan, c.setup.options(l.Plan))
		(&session{Campaign: begun, host: c.host, path: campaign.NewSavePath(c.host.Folder())}).advance(err)
	}
}
