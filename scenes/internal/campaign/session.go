// Package campaign holds the screens of a campaign: choosing one, the port, the choice of missions,
// the after-action report, interludes and the ending.
package campaign

import (
	"voidwake/game/campaign"
	"voidwake/rules"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// A session is a campaign in play, and the file that it is kept in. Every screen of it is a [shell.Keeper].
type session struct {
	*campaign.Campaign
	host    shell.Host
	path    string
	unsaved bool
}

// resume opens a campaign's save and shows where it was left, or says why it cannot.
func resume(host shell.Host, path string) {
	c, recovery, err := campaign.Open(path)
	if err != nil {
		host.Alert("That campaign cannot be opened", err.Error())
		return
	}
	s := &session{Campaign: c, host: host, path: path}
	if s.show(); recovery.SetAside != "" {
		s.changed()
		host.Alert("Opened from the spare copy", "The campaign's file was damaged, so its spare copy was opened. The damaged one is kept as "+recovery.SetAside+".")
	}
	if recovery.Rewound {
		shell.TellRewound(host)
	}
}

// show goes to the screen for the campaign's stage.
func (s *session) show() {
	switch s.Stage() {
	case campaign.InPort:
		s.host.Show(newPort(s))
	case campaign.InBattle:
		s.host.Play(s.Battle(), shell.Outing{
			Keep:   s.save,
			Finish: func() { s.advance(s.Settle()) },
			Stakes: func(position *rules.State, side rules.SideID) string { return stakes(s.Campaign, position, side) },
		})
	case campaign.Reporting:
		if scene := s.Scene(); scene != nil {
			s.host.Show(&interlude{session: s, scene: scene})
		} else {
			s.host.Show(&report{session: s})
		}
	case campaign.Over:
		s.host.Show(&ending{session: s})
	}
}

// advance follows a step from one stage to the next, unless it failed.
func (s *session) advance(err error) {
	if err != nil {
		s.host.Alert("The campaign cannot go on that way", err.Error())
		return
	}
	s.changed()
	s.show()
}

// changed saves a step.
func (s *session) changed() {
	s.unsaved = true
	if err := s.Keep(); err != nil {
		s.host.Alert("The campaign could not be saved", err.Error())
	}
}

// Keep implements [shell.Keeper].
func (s *session) Keep() (err error) {
	if s.unsaved {
		err = s.save()
		s.unsaved = err != nil
	}
	return err
}

func (s *session) save() error {
	if s.Forked(s.path) {
		s.path = campaign.NewSavePath(s.host.Folder())
		s.host.Alert("This campaign is open twice", "Another copy of Voidwake has saved it too. This one goes on in a save of its own, and both are under Campaign.")
	}
	return s.Save(s.path)
}

func (s *session) leaveButton(f *ui.Frame, footer *ui.Rect) {
	if shell.FooterButton(f, footer, ui.Button{Label: "Title screen", Key: ui.KeyEscape, Tip: ui.Card{Note: "The campaign is saved after every step."}}) {
		s.leave()
	}
}

// leave goes to the title screen, unless that would lose a step.
func (s *session) leave() {
	if err := s.Keep(); err != nil {
		s.host.Alert("The campaign could not be saved", err.Error()+"\n\nTo leave without saving, close the window.")
		return
	}
	s.host.ShowTitle()
}

// sideOf returns the side whose colour a fleet wears in port.
func sideOf(fleet int) rules.SideID { return rules.SideID(fleet) }
