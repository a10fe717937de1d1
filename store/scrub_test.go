package store

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"duelbot/rules/server"
)

const crowd = 300

func memberNumber(number int) server.Member {
	return server.Member{Guild: "1", ID: server.MemberID(fmt.Sprintf("member%03d!", number))}
}

// crowded returns a database whose rows have grown and moved between pages, as those of duels do.
// Every third member has then been deleted.
func crowded(t *testing.T) *DB {
	db, random := served(t, filepath.Join(t.TempDir(), "a.db")), rand.New(rand.NewPCG(1, 1))
	must(t, db.Write(t.Context(), func(tx *Tx) (err error) {
		for range 15_000 {
			shelf := Shelf{memberNumber(random.IntN(crowd)), NPCs}
			// The longest spill into pages of their own.
			body := strings.Repeat("\x0d", 100+random.IntN(400)*random.IntN(15))
			err = errors.Join(err, tx.PutSheet(shelf, fmt.Sprint(random.IntN(30)), body))
		}
		for number := 0; number < crowd; number += 3 {
			err = errors.Join(err, tx.DeleteMember(memberNumber(number), 1))
		}
		return err
	}))
	return db
}

// traces counts the deleted members whose id is in the files.
func traces(t *testing.T, db *DB) (count int) {
	file, err := os.ReadFile(db.path)
	must(t, err)
	log, err := os.ReadFile(db.path + "-wal")
	must(t, err)
	for number := 0; number < crowd; number += 3 {
		if id := []byte(memberNumber(number).ID); bytes.Contains(file, id) || bytes.Contains(log, id) {
			count++
		}
	}
	return count
}

func soundContents(t *testing.T, db *DB) (contents string) {
	var verdict string
	must(t, db.readers.QueryRow(`PRAGMA integrity_check`).Scan(&verdict))
	must(t, db.readers.QueryRow(`SELECT group_concat(owner || key || body) FROM sheets`).Scan(&contents))
	if verdict != "ok" {
		t.Fatal(verdict)
	}
	return contents
}

func TestAScrubLeavesNoTraceAndChangesNoRowWhileWritesGoOn(t *testing.T) {
	db := crowded(t)
	before := soundContents(t, db)
	must(t, db.withFileAtRest(t.Context(), func() error { return nil }))
	if traces(t, db) == 0 {
		t.Fatal("SQLite has left nothing, so nothing is tested")
	}
	// This changes every row's page, and so would bring back any leftover from the writer's cache.
	touch := func(tx *Tx) error { return tx.exec(`UPDATE sheets SET wounds = wounds + 1`) }
	var writing sync.WaitGroup
	writing.Go(func() {
		for range 10 {
			if err := db.Write(t.Context(), touch); err != nil {
				t.Error(err)
			}
		}
	})
	must(t, db.Scrub(t.Context(), 1))
	writing.Wait()
	must(t, db.Write(t.Context(), touch))
	if left := traces(t, db); left > 0 || soundContents(t, db) != before {
		t.Errorf("%d members have left traces, or the rows have changed", left)
	}
}

func TestAScrubThatAReaderBlocksIsDoneLater(t *testing.T) {
	db := crowded(t)
	must(t, db.Read(t.Context(), func(tx *Tx) error {
		_, err := tx.Settings("1")
		must(t, put(t, db, "newer than the reader"))
		if err := db.Scrub(t.Context(), 1); !errors.Is(err, ErrUnavailable) {
			t.Errorf("got %v", err)
		}
		return err
	}))
	must(t, db.Scrub(t.Context(), math.MaxInt64))
	if left := traces(t, db); left > 0 {
		t.Errorf("%d members have left traces", left)
	}
}

func TestAScrubRefusesAFileWithAutoVacuum(t *testing.T) {
	db := served(t, filepath.Join(t.TempDir(), "a.db"))
	_, err := db.writer.Exec(`PRAGMA auto_vacuum = INCREMENTAL; VACUUM`)
	must(t, errors.Join(err, db.Write(t.Context(), func(tx *Tx) error { return tx.DeleteMember(memberNumber(0), 1) })))
	if err := db.Scrub(t.Context(), 1); !errors.Is(err, errAutoVacuum) {
		t.Errorf("got %v", err)
	}
}
