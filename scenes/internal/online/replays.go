package online

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"time"

	"voidwake/game"
	"voidwake/game/remote"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/online/ledger"
)

// fetchReplay gets a finished game's save, plays it through as a check, and has the drawing thread keep it.
func (d *Desk) fetchReplay(ctx context.Context, link remote.Link) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	save, err := remote.Client{Link: link}.Save(ctx)
	if err != nil {
		return err
	}
	m, _, err := game.ResumeEnclosed(save)
	if err == nil && m.Next().Kind != rules.Over {
		err = errors.New("it stops before the end")
	}
	d.post(func() {
		if err != nil {
			d.window.Alert("The host's record of a battle does not check", d.entry(link).Name+": "+err.Error()+".")
		} else {
			d.keepReplay(link, m)
		}
	})
	return err
}

// keepReplay files a battle among the finished ones, once.
func (d *Desk) keepReplay(link remote.Link, m *game.Match) {
	if d.open != nil && d.open.link == link {
		d.open.record = m
	}
	entry := d.entry(link)
	if entry.Replay != "" {
		return
	}
	if entry.DiceHash != "" && entry.DiceHash != m.DiceHash() {
		d.window.Alert("The dice were changed", entry.Name+" was not played with the dice that its host sealed at the start.")
	}
	if err := d.window.Folder().Autosave(m); err != nil {
		d.window.Alert("The replay could not be saved", err.Error())
		return
	}
	outcome, ended := words.Verdict(&m.View(rules.NoSide).State), time.Now().Truncate(time.Second)
	d.amend(link, func(g *ledger.Game) { g.Replay, g.Outcome, g.Ended = filepath.Base(m.File()), outcome, ended })
}

// showReplay shows the results of a game from the replay that was kept, and reports whether that is still there.
func (d *Desk) showReplay(entry *ledger.Game) bool {
	finished, _ := d.window.Folder().Finished()
	for _, save := range finished {
		if filepath.Base(save.Path) != entry.Replay {
			continue
		}
		if m, _, err := game.Open(save.Path); err == nil && m.DiceHash() == entry.DiceHash && m.Next().Kind == rules.Over {
			players := slices.Clone(m.Players)
			copy(players, entry.Players)
			d.window.Show(d.window.Results(setUp{d.window.Host, d}, m, players))
			return true
		}
	}
	return false
}
