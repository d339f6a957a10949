package draft_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"voidwake/maps"
	"voidwake/maps/draft"
)

// saga has two missions that use the same names for things of their own.
const saga = `format = 1
name = "Saga"
first = ["dawn"]

[character.vex]

[[fleet]]
id = "home"
ship = [{ name = "Resolute", hull = "destroyer", officer = [{ name = "Okoro" }] }]

[[mission]]
id = "dawn"
name = "Dawn"
board.size = [20, 12]
area.gate = { centre = [3, 5], radius = 3 }
deploy = [{ area = "gate" }]
side = [{ id = "red", ship = [
  { name = "Tooth", hull = "scout", at = [15, 3], facing = "w", group = "pack", orders = { do = "guard", area = "gate" } }, # first
  { name = "Claw", hull = "scout", at = [15, 5], facing = "w", group = "pack" },
] }]
objective = [{ id = "hunt", side = "home", kind = "destroy", ships = ["pack"], points = 5 }]
won = { next = ["talk", "dusk"], add = { glory = 1 } }

[[mission.event]]
id = "turn"
if = [{ any = [{ not = { ships = ["Tooth", "Resolute"], in = "gate" } }, { objective = "hunt" }] }]
speaker = "vex"
message = "Enough."
defect = { ships = ["red"], to = "home" }

[[mission.event]]
if = [{ after = "turn" }, { flag = "glory", at-most = 0 }]
set = { glory = 2 }

[[mission]]
id = "dusk"
name = "Dusk"
board.size = [20, 12]
area.gate.corners = [[0, 0], [5, 5]]
deploy = [{ area = "gate" }]
side = [{ id = "red", ship = [{ name = "Tooth", hull = "scout", at = [15, 3], facing = "w" }] }]
event = [{ destroyed = "Tooth", speaker = "vex", message = "Again?" }]

[[interlude]]
id = "talk"
if = [{ flag = "glory" }, { ships = ["Okoro"] }]
speaker = "vex"
text = "Well."
`

func wantCampaign(t *testing.T, d draft.Draft) {
	t.Helper()
	if _, err := maps.ReadCampaign("saga", strings.NewReader(d.Text())); err != nil || d.Err() != nil {
		t.Errorf("%v %v in\n%s", d.Err(), err, d.Text())
	}
}

func TestARenameIsFollowedAsFarAsTheNameIsKnown(t *testing.T) {
	const campaign, dawn = -1, 0
	for _, c := range []struct {
		mission int
		at, old string
	}{
		{campaign, "mission.1.id", "dusk"}, {campaign, "interlude.0.id", "talk"}, {campaign, "fleet.0.id", "home"}, {campaign, "character.vex", "vex"},
		{campaign, "fleet.0.ship.0.name", "Resolute"}, {campaign, "fleet.0.ship.0.officer.0.name", "Okoro"}, {dawn, "flag.glory", "glory"},
		{dawn, "area.gate", "gate"}, {dawn, "group.pack", "pack"}, {dawn, "side.0.ship.0.name", "Tooth"}, {dawn, "side.0.id", "red"},
		{dawn, "objective.0.id", "hunt"}, {dawn, "event.0.id", "turn"},
	} {
		d := draft.New(saga).Mission(c.mission)
		if at := path(c.at); len(at) == 2 {
			d.RenameDesign(at, "other")
		} else {
			d.Type(at, "other")
		}
		known := len(saga)
		if c.mission == dawn && c.old != "glory" {
			known = strings.Index(saga, "[[mission]]\nid = \"dusk\"")
		}
		if diff := cmp.Diff(strings.ReplaceAll(saga[:known], c.old, "other")+saga[known:], d.Text()); diff != "" {
			t.Errorf("%s: %s", c.at, diff)
		}
		wantCampaign(t, d)
	}
}

func TestAnIdThatIsTakenGetsANumber(t *testing.T) {
	d := draft.New(saga)
	d.Type(path("interlude.0.id"), "dusk")
	if got := d.Get(path("mission.0.won.next")).Literal(); got != `["dusk-2", "dusk"]` {
		t.Error(got)
	}
}

func TestAListOffersWhatItMayName(t *testing.T) {
	d := draft.New(saga)
	for _, c := range []struct {
		d        draft.Draft
		at, want string
	}{
		{d, "first", "dawn dusk talk"},
		{d, "interlude.0.if.1.ships", "Resolute Okoro"},
		{d.Mission(0), "objective.0.ships", "Tooth Claw flagship pack home red"},
		{d.Mission(1), "event.0.if.0.ships", "Tooth flagship Resolute Okoro home red"},
		{d.Mission(0), "event.0.open", "hunt"},
	} {
		if got := strings.Join(c.d.ListChoices(path(c.at)), " "); got != c.want {
			t.Errorf("%s offers %q, want %q", c.at, got, c.want)
		}
	}
}

func TestADeletedNodeTakesTheLinksToItAlong(t *testing.T) {
	d := draft.New(saga)
	d.Delete(path("mission.1"))
	d.Delete(path("interlude.0"))
	if got := d.Get(path("mission.0.won")).Literal(); got != "{ add = { glory = 1 } }" || !slices.Contains(d.Comments(), "# first") {
		t.Error(d.Text())
	}
	wantCampaign(t, d)
}

func TestWhatIsAddedToACampaignIsSoundAsItStands(t *testing.T) {
	for _, source := range []string{saga, draft.NewCampaign()} {
		d := draft.New(source)
		for _, list := range []string{"mission", "interlude", "interlude.0.choice", "interlude.0.line", "interlude.0.choice.0.ship", "mission.0.lost.ship", "mission.0.task", "fleet.0.ship", "character"} {
			d.Add(path(list))
			wantCampaign(t, d)
		}
		d.AddDuel()
		wantCampaign(t, d)
		for _, list := range []string{"objective", "event", "event.0.choice", "character", "hull"} {
			d.Mission(0).Add(path(list))
			wantCampaign(t, d)
		}
	}
}

func TestAMissionTradesItsBattleForAFileAndBack(t *testing.T) {
	d := draft.New(saga)
	d.Type(path("mission.1.scenario"), "dusk.toml")
	if got := d.Get(path("mission.1")).Literal(); got != `{ id = "dusk", name = "Dusk", scenario = "dusk.toml" }` {
		t.Error(got)
	}
	d.Type(path("mission.1.scenario"), "")
	wantCampaign(t, d)
}

func BenchmarkRenamingAFlagThatEveryEventNames(b *testing.B) {
	source := draft.EmptyBattle + strings.Repeat("\n[[event]]\nif = [{ flag = \"old\" }]\nadd = { old = 1 }\n", 2000)
	for b.Loop() {
		d := draft.New(source)
		if d.RenameDesign(path("flag.old"), "new"); strings.Contains(d.Text(), "old") {
			b.Fatal(d.Err())
		}
	}
}
