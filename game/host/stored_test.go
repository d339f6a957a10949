package host_test

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"

	"voidwake/game"
	"voidwake/game/host"
	"voidwake/game/internal/must"
	"voidwake/game/internal/wire"
	"voidwake/game/remote"
	"voidwake/game/skirmish"
)

var newSample = flag.String("new-sample", "", "write a sample of the database to this file, which must not exist")

// A sample is a database, and the tokens of the seats at each game in it.
type sample struct {
	Database                     []byte
	Playing, Finished, Mustering sampleGame
	Step                         int // of Playing's first seat
}

type sampleGame struct {
	ID     string
	Tokens []string
}

func sampleOf(g *table) sampleGame {
	return sampleGame{g.ID, []string{g.seats[0].token, g.seats[1].token}}
}

func (g sampleGame) at(l *line) *table {
	return &table{line: l, seats: []seat{{l, g.ID, g.Tokens[0]}, {l, g.ID, g.Tokens[1]}}}
}

// untilUndo plays a game up to a command that can be taken back, and returns the seat that gave it.
func (g *table) untilUndo() seat {
	for {
		if asked, _ := g.turn(); asked.accept().NoUndo == "" {
			return asked
		}
	}
}

func writeSample(t *testing.T, path string) {
	h, plan := direct(t, host.Config{}), skirmish.Random(3, 200)
	playing, finished := h.seated(withClock(86400)), h.firstBlood()
	playing.untilUndo()
	playing.seats[1].ok("/chat", wire.Say{Text: "Good hunting"})
	asked, _ := finished.turn()
	asked.ok("/concede", "{}")
	asked.until(over)
	s := sample{Playing: sampleOf(playing), Finished: sampleOf(finished), Mustering: sampleOf(h.seated(offer(&plan, twoPeople...))), Step: playing.seats[0].state().Step}
	h.stop()
	s.Database = must.Get(os.ReadFile(filepath.Join(h.config.Data, "games.db")))
	file := must.Get(os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644))
	packed := gzip.NewWriter(file)
	must.Succeed(t, errors.Join(json.NewEncoder(packed).Encode(s), packed.Close(), file.Close()))
}

func TestTheSampleOfEachVersionOpensWhole(t *testing.T) {
	long(t)
	if *newSample != "" {
		writeSample(t, *newSample)
	}
	paths := must.Get(filepath.Glob("testdata/games-*.json.gz"))
	if len(paths) == 0 {
		t.Fatal("there is no sample")
	}
	for _, path := range paths {
		var s sample
		must.Succeed(t, json.Unmarshal(must.Get(io.ReadAll(must.Get(gzip.NewReader(bytes.NewReader(must.Get(os.ReadFile(path))))))), &s))
		synctest.Test(t, func(t *testing.T) { // whose date is too early for any game to be cleared
			data := t.TempDir()
			must.Succeed(t, os.WriteFile(filepath.Join(data, "games.db"), s.Database, 0o600))
			h := direct(t, host.Config{Data: data})

			playing := s.Playing.at(h.line)
			state, room := playing.seats[0].state(), playing.seats[0].room()
			if state.Step < s.Step || len(state.Log) == 0 || room.Clock != 86400 || len(room.Chat) != 1 || room.Chat[0].From != "Ben" {
				t.Errorf("%s: the game in play is at step %d, in the room %+v", path, state.Step, room)
			}
			playing.untilUndo()

			finished := s.Finished.at(h.line).seats[0]
			saved, _, err := game.ResumeEnclosed(finished.ok("/save", nil).body)
			if must.Succeed(t, err); saved.DiceHash() != finished.room().DiceHash || len(finished.state().Winners) != 1 {
				t.Errorf("%s: the finished game has other dice, or no winner", path)
			}

			mustering, plan := s.Mustering.at(h.line), skirmish.Random(3, 200)
			mustering.seats[1].ok("/fleet", remote.ForceOf(&plan.Seats[1]))
			mustering.untilUndo()
		})
	}
}

// alter changes the database of a host, between stopping it and starting it.
func (h *testHost) alter(script string) {
	h.stop()
	db := must.Get(sql.Open("sqlite", filepath.Join(h.config.Data, "games.db")))
	must.Get(db.Exec(script))
	must.Succeed(h.t, db.Close())
	h.open()
}

func TestAGameFromOtherRulesGoesOnFromWhereItStood(t *testing.T) {
	long(t)
	const refused = `UPDATE moves SET input = '{"Answer": {}}' WHERE number = (SELECT max(number) FROM moves);`
	for name, script := range map[string]string{
		"another revision":               `UPDATE checkpoints SET revision = revision - 1`,
		"a move that would now be wrong": refused,
		"steps that would now differ":    `UPDATE games SET header = json_set(header, '$.watchers.step', 99)`,
	} {
		t.Run(name, func(t *testing.T) {
			h := direct(t, host.Config{})
			g := h.firstBlood()
			mover := g.untilUndo()
			before := mover.state()
			h.alter(script)
			if after := mover.state(); after.Step != before.Step || !bytes.Equal(after.View, before.View) {
				t.Errorf("step %d becomes step %d, or its position another", before.Step, after.Step)
			}
			mover = g.untilUndo()
			h.restart()
			mover.ok("/undo", wire.Play{Step: new(mover.state().Step)})
			if log := h.log.String(); strings.Count(log, "carried over") != 1 || !strings.Contains(log, "moves_lost=0") {
				t.Errorf("the host has logged:\n%s", log)
			}
		})
	}
	t.Run("a move that would now be wrong, after a kill", func(t *testing.T) {
		h := direct(t, host.Config{})
		g := h.firstBlood()
		g.untilUndo()
		h.alter(refused + `DELETE FROM checkpoints WHERE NOT exact`)
		g.seats[0].state()
		if g.untilUndo(); !strings.Contains(h.log.String(), "moves_lost=1") {
			t.Errorf("the host has logged:\n%s", &h.log)
		}
	})
}

func TestASeatThatHasUsedAllItsCommandsCanStillConcede(t *testing.T) {
	h := direct(t, host.Config{})
	asked, _ := h.firstBlood().turn()
	h.alter(`UPDATE games SET header = json_set(header, '$.seats[0].requests', 100000, '$.seats[1].requests', 100000)`)
	h.want(http.StatusUnprocessableEntity, asked.call("/commands", asked.suggestion()), "100000")
	asked.ok("/concede", "{}")
	asked.until(over)
}

func TestADamagedGameHarmsNoOther(t *testing.T) {
	h := direct(t, host.Config{})
	damaged, sound := h.firstBlood(), h.firstBlood()
	h.alter(`UPDATE checkpoints SET battle = x'00' WHERE game = '` + damaged.ID + `'`)
	h.want(http.StatusInternalServerError, damaged.watcher.call("", nil), "log")
	if sound.untilUndo(); !strings.Contains(h.log.String(), "damaged") {
		t.Errorf("the host has logged:\n%s", &h.log)
	}
	h.log.text.Reset()
}
