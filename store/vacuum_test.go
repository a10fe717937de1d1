package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"duelbot/rules/server"
)

const crowd = 300

func memberNumber(number int) server.Member {
	return server.Member{Guild: "1", ID: server.MemberID(fmt.Sprintf("member%03d!", number))}
}

// crowded returns a database whose rows have grown and moved between pages, as those of duels do.
// Every third member has then been deleted.
func crowded(t *testing.T) (*DB, string) {
	path := filepath.Join(t.TempDir(), "a.db")
	db, random := served(t, path), rand.New(rand.NewPCG(1, 1))
	must(t, db.Write(t.Context(), func(tx *Tx) (err error) {
		for range 6000 {
			collection := Collection{memberNumber(random.IntN(crowd)), NPCs}
			body := strings.Repeat("x", 100+random.IntN(400))
			err = errors.Join(err, tx.SaveSheets(collection, []SheetRow{{Key: fmt.Sprint(random.IntN(10)), Body: body}}, false))
		}
		for number := 0; number < crowd; number += 3 {
			err = errors.Join(err, tx.DeleteMember(memberNumber(number), 1))
		}
		return err
	}))
	return db, path
}

// traces counts the deleted members whose id is in the files.
func traces(t *testing.T, path string) (count int) {
	file, err := os.ReadFile(path)
	must(t, err)
	log, err := os.ReadFile(path + "-wal")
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

func wantOwed(t *testing.T, db *DB, want bool) {
	t.Helper()
	if owed, _, err := db.VacuumOwed(t.Context()); err != nil || owed != want {
		t.Errorf("a VACUUM is owed: %t, want %t; %v", owed, want, err)
	}
}

func sizeOf(t *testing.T, path string) int64 {
	t.Helper()
	info, err := os.Stat(path)
	must(t, err)
	return info.Size()
}

func onWriter(t *testing.T, db *DB, statement string) {
	t.Helper()
	_, err := db.writer.Exec(statement)
	must(t, err)
}

// wantVacuumToClear runs a VACUUM, which must leave the rows as they were, no trace of the deleted, and a small log.
func wantVacuumToClear(t *testing.T, db *DB, path, contents string) {
	t.Helper()
	wantOwed(t, db, true)
	must(t, db.Vacuum(t.Context(), nil))
	wantOwed(t, db, false)
	if left := traces(t, path); left > 0 {
		t.Errorf("%d members have left traces", left)
	}
	if soundContents(t, db) != contents {
		t.Error("the rows have changed")
	}
	if size := sizeOf(t, path+"-wal"); size > 16<<10 {
		t.Errorf("the log has %d bytes", size)
	}
}

func TestAVacuumClearsWhatACheckpointLeaves(t *testing.T) {
	db, path := crowded(t)
	must(t, db.Checkpoint(t.Context()))
	if sizeOf(t, path+"-wal") > 0 || traces(t, path) == 0 {
		t.Fatal("the checkpoint has left a log, or SQLite has left no trace to clear")
	}
	wantVacuumToClear(t, db, path, soundContents(t, db))
}

func TestAReaderPutsOffAVacuumAndACheckpoint(t *testing.T) {
	db, path := crowded(t)
	contents := soundContents(t, db)
	must(t, db.Read(t.Context(), func(tx *Tx) error {
		_, err := tx.Settings("1")
		must(t, put(t, db, "newer than the reader"))
		must(t, db.Checkpoint(t.Context()))
		logBefore := sizeOf(t, path+"-wal")
		onWriter(t, db, `PRAGMA busy_timeout = 0`)
		if err := db.Vacuum(t.Context(), nil); !errors.Is(err, ErrUnavailable) || sizeOf(t, path+"-wal") != logBefore {
			t.Errorf("got %v, or the log has grown", err)
		}
		return err
	}))
	wantVacuumToClear(t, db, path, contents)
}

func TestAVacuumIsStillOwedIfAReaderKeepsTheOldPages(t *testing.T) {
	db, path := crowded(t)
	contents := soundContents(t, db)
	must(t, db.Checkpoint(t.Context()))
	onWriter(t, db, `PRAGMA busy_timeout = 0`)
	// A reader that begins with an empty log blocks only the checkpoint after the VACUUM.
	must(t, db.Read(t.Context(), func(tx *Tx) error {
		_, err := tx.Settings("1")
		if err := db.Vacuum(t.Context(), nil); !errors.Is(err, ErrUnavailable) || sizeOf(t, path+"-wal") == 0 {
			t.Errorf("got %v, or the VACUUM has not run", err)
		}
		return err
	}))
	wantVacuumToClear(t, db, path, contents)
}

func TestAVacuumThatRunsOutOfTimeIsStillOwed(t *testing.T) {
	db, path := crowded(t)
	contents := soundContents(t, db)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := db.Vacuum(ctx, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	wantVacuumToClear(t, db, path, contents)
}

// A VACUUM writes the new pages to the log and commits with the last. This opens the files as a kill would leave them.
func TestAKillDuringAVacuumLosesNothing(t *testing.T) {
	db, path := crowded(t)
	contents := soundContents(t, db)
	must(t, db.Checkpoint(t.Context()))
	onWriter(t, db, `PRAGMA wal_autocheckpoint = 0; VACUUM`)
	file, err := os.ReadFile(path)
	must(t, err)
	log, err := os.ReadFile(path + "-wal")
	must(t, err)
	for name, written := range map[string]int{"half way": len(log) / 2, "before the checkpoint": len(log)} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "killed.db")
			must(t, errors.Join(os.WriteFile(path, file, 0o600), os.WriteFile(path+"-wal", log[:written], 0o600)))
			restarted := served(t, path)
			must(t, restarted.Checkpoint(t.Context()))
			if size := sizeOf(t, path+"-wal"); size > 0 {
				t.Errorf("the log still has %d bytes", size)
			}
			wantVacuumToClear(t, restarted, path, contents)
		})
	}
}

func TestWritesOutwaitAVacuumAndReadsGoOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := served(t, filepath.Join(t.TempDir(), "a.db"))
		must(t, put(t, db, "before"))
		ctx, cancel := db.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		var writing sync.WaitGroup
		must(t, db.Vacuum(t.Context(), func() {
			for range 3 {
				writing.Go(func() {
					if err := db.Write(ctx, func(tx *Tx) error { return tx.DeleteMember(memberNumber(0), 1) }); err != nil {
						t.Error(err)
					}
				})
			}
			time.Sleep(10*time.Minute - time.Second)
			wantSettings(t, db, "before")
		}))
		writing.Wait()
		wantOwed(t, db, true) // The erasures came after the VACUUM.
		if time.Sleep(time.Minute); ctx.Err() != nil {
			t.Error("the writes had less than their whole time after the VACUUM")
		}
		if time.Sleep(time.Minute); !errors.Is(context.Cause(ctx), context.DeadlineExceeded) {
			t.Error("the time never runs out")
		}
	})
}

func TestWhatCountsAsAnErasure(t *testing.T) {
	const now = 7
	owner := memberNumber(0)
	npcs := Collection{owner, NPCs}
	for name, c := range map[string]struct {
		change func(*Tx) error
		owed   bool
	}{
		"a member":          {func(tx *Tx) error { return tx.DeleteMember(owner, now) }, true},
		"a member's duel":   {func(tx *Tx) error { return tx.DeleteMemberFrom(1, owner, now) }, true},
		"a server":          {func(tx *Tx) error { return tx.DeleteGuild("1", now) }, true},
		"a sheet":           {func(tx *Tx) error { return tx.DeleteSheet(npcs, "orc", now) }, true},
		"gear":              {func(tx *Tx) error { return tx.DeleteGear("1", "axe", now) }, true},
		"an expired import": {func(tx *Tx) error { return tx.DeleteOlderThan(6, now) }, true},
		"a replaced import": {func(tx *Tx) error { return tx.PutPendingImport(owner, "3", []byte("{}"), now) }, true},
		"a theme's file": {func(tx *Tx) error {
			return errors.Join(tx.RetireTheme("1", "noir", now), tx.RetireTheme("1", "another", now))
		}, true},
		"two, of which the first counts": {func(tx *Tx) error {
			return errors.Join(tx.DeleteGear("1", "axe", now), tx.DeleteSheet(npcs, "orc", now+1))
		}, true},
		"a sheet that is not there": {func(tx *Tx) error { return tx.DeleteSheet(npcs, "imp", now) }, false},
		"old interactions":          {func(tx *Tx) error { return tx.DeleteOlderThan(2, now) }, false},
		"an undo without speech":    {func(tx *Tx) error { return tx.DropUndoneWords(1, now) }, false},
	} {
		t.Run(name, func(t *testing.T) {
			db := served(t, filepath.Join(t.TempDir(), "a.db"))
			must(t, db.Write(t.Context(), func(tx *Tx) error {
				_, err := tx.RecordInteraction("1", 1)
				return errors.Join(err, tx.SaveSheets(npcs, []SheetRow{{Key: "orc"}}, false), tx.PutGear("1", Gear{Key: "axe"}),
					tx.PutPendingImport(owner, "2", []byte("{}"), 5), tx.PutTheme("1", Theme{ID: "a", Key: "noir"}, []byte("x"), 5),
					c.change(tx))
			}))
			if owed, since, err := db.VacuumOwed(t.Context()); err != nil || owed != c.owed || owed && since != now {
				t.Errorf("owed: %t, since %d; %v", owed, since, err)
			}
		})
	}
}

func TestAnUpgradeOwesAVacuum(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old.db")
	writeFormat2(t, path, nil, `INSERT INTO pulses VALUES (0, 42)`)
	if owed, since, err := served(t, path).VacuumOwed(t.Context()); err != nil || !owed || since != 42 {
		t.Errorf("owed: %t, since %d; %v", owed, since, err)
	}
}
