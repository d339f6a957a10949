package campaign

import (
	"context"
	"fmt"
	"runtime/debug"
	"strings"
	"time"

	"voidwake/game/campaign"
	"voidwake/rules"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// delegated waits while the computer fights a mission. Until it has, nothing else touches the campaign.
type delegated struct {
	session *session
	name    string
	stop    context.CancelFunc
	stopped bool
	done    chan error
}

func delegate(s *session) *delegated {
	ctx, stop := context.WithCancel(context.Background())
	d := &delegated{session: s, name: s.Battle().Scenario.Name, stop: stop, done: make(chan error, 1)}
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				d.done <- fmt.Errorf("a fault in Voidwake: %v\n\n%s", cause, debug.Stack())
			}
		}()
		d.done <- s.Delegate(ctx)
	}()
	return d
}

// Update implements [shell.Screen].
func (d *delegated) Update(f *ui.Frame) {
	const patience = 10 * time.Millisecond
	body, footer := shell.Page(f, d.name, "The computer has the fleet.")
	f.Aligned(body, "The battle is being fought…", ui.Heading, ui.Dim, ui.Centre)
	if shell.FooterButton(f, &footer, ui.Button{Label: "Take command", Key: ui.KeyEscape}) {
		d.stopped = true
		d.stop()
	}
	select {
	case err := <-d.done:
		d.stop()
		if s := d.session; err == nil {
			s.advance(s.Settle())
		} else if s.advance(nil); !d.stopped {
			s.host.Alert("The computer cannot play on", err.Error())
		}
	case <-time.After(patience):
	}
	f.Animate() // or with no input nothing would look for the result again
}

// stakes says what conceding in a position would risk.
func stakes(c *campaign.Campaign, s *rules.State, side rules.SideID) string {
	var risks []string
	for _, g := range c.Getaways(s, side) {
		fate := "takes a parting salvo"
		if g.Ship.Crippled() {
			fate = "is lost"
		}
		risks = append(risks, fmt.Sprintf("%s: %d%% to shake off %s, or it %s.", g.Ship.Spec.Name, g.Chance, g.Pursuer.Spec.Name, fate))
	}
	switch {
	case c.Plan.Defeat == nil:
		return ""
	case s.Terms.Duel != nil:
		return "Each pilot who is still flying has to pass a Pilot test to get away."
	case risks == nil:
		return "No enemy is close enough to catch your ships."
	}
	return "Your ships have to get away.\n" + strings.Join(risks, "\n")
}
