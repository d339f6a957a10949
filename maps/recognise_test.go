package maps_test

import (
	"os"
	"path/filepath"
	"testing"

	"voidwake/maps"
)

func TestAFileIsKnownByItsTopLevelTables(t *testing.T) {
	type kind struct{ fleet, campaign bool }
	for text, want := range map[string]kind{
		"[[ship]]\n[craft.old]\nchase.missiles = 1":        {fleet: true},
		"\ufeff\"Ship\" = [{ name = 'A' }]\r\n":            {fleet: true},
		"[[pilot]]\nname = no quotes":                      {fleet: true},
		"[[ship]]\n[[side]]":                               {},
		"briefing = '''\n[Fleet] Stand by.\n[[ship]]\n'''": {},
		"mission = 'Hold the gate'":                        {},
		"[['mission']]":                                    {campaign: true},
		"[[fleet]\n[[fleet.ship]]":                         {campaign: true},
	} {
		path := filepath.Join(t.TempDir(), "file.toml")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := (kind{maps.IsFleet(path), maps.IsCampaign(path)}); got != want {
			t.Errorf("%q is %+v, want %+v", text, got, want)
		}
	}
}
