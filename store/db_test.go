package store

import (
	"bytes"
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"duelbot/rules/server"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func served(t *testing.T, path string) *DB {
	t.Helper()
	db, err := Open(t.Context(), Config{Path: path, Serve: true})
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

func put(t *testing.T, db *DB, settings string) error {
	return db.Write(t.Context(), func(tx *Tx) error { return tx.PutSettings("1", settings) })
}

func wantSettings(t *testing.T, db *DB, want string) {
	t.Helper()
	must(t, db.Read(t.Context(), func(tx *Tx) error {
		got, err := tx.Settings("1")
		if got != want {
			t.Errorf("settings: %.20q, want %.20q", got, want)
		}
		return err
	}))
}

func TestANewDatabaseIsPrivateAndDurable(t *testing.T) {
	path := filepath.Join(t.TempDir(), "odd ?name#%20.db")
	db := served(t, path)
	must(t, put(t, db, "kept"))
	for _, file := range []string{path, path + "-wal"} {
		if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 || info.Size() == 0 {
			t.Errorf("%s: %v, %v", file, info, err)
		}
	}
	var pragmas string
	must(t, db.writer.QueryRow(`SELECT journal_mode || synchronous || foreign_keys FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys`).Scan(&pragmas))
	if pragmas != "wal21" {
		t.Errorf("journal mode, synchronous and foreign keys are %q", pragmas)
	}
}

func TestANewerOrForeignDatabaseIsRefusedUntouched(t *testing.T) {
	for script, want := range map[string]string{`PRAGMA user_version = 99`: "upgrade duelbot", `CREATE TABLE recipes (name)`: "another program's"} {
		path := filepath.Join(t.TempDir(), "other.db")
		other, err := sql.Open("sqlite3", path)
		must(t, err)
		_, err = other.Exec(script)
		must(t, errors.Join(err, other.Close()))
		before, _ := os.ReadFile(path)
		_, err = Open(t.Context(), Config{Path: path, Serve: true})
		if after, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), want) || !bytes.Equal(before, after) {
			t.Errorf("%s: %v", script, err)
		}
	}
}

func TestOnlyOneProcessServes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.db")
	served(t, path)
	must(t, os.Symlink(path, path+".link"))
	if _, err := Open(t.Context(), Config{Path: path + ".link", Serve: true}); err == nil || !strings.Contains(err.Error(), "already using it") {
		t.Error(err)
	}
}

func TestAFullDiskLosesNothing(t *testing.T) {
	db := served(t, filepath.Join(t.TempDir(), "a.db"))
	must(t, put(t, db, "kept"))
	limit := func(pages string) {
		_, err := db.writer.Exec(`PRAGMA max_page_count = ` + pages)
		must(t, err)
	}
	limit("1")
	large := strings.Repeat("x", 1<<16)
	if err := put(t, db, large); !errors.Is(err, ErrUnavailable) {
		t.Errorf("got %v", err)
	}
	wantSettings(t, db, "kept")
	limit("100000")
	must(t, put(t, db, large))
}

func TestABackupRestoresAndOverwritesNothing(t *testing.T) {
	folder := t.TempDir()
	path, backup := filepath.Join(folder, "a.db"), filepath.Join(folder, "backup.db")
	db := served(t, path)
	must(t, put(t, db, "before"))
	must(t, Backup(t.Context(), path, backup))
	must(t, put(t, db, "after"))
	for _, existing := range []string{path, backup} {
		if err := Backup(t.Context(), path, existing); !errors.Is(err, os.ErrExist) {
			t.Errorf("a backup over %s: %v", existing, err)
		}
	}
	wantSettings(t, served(t, backup), "before")
	wantSettings(t, db, "after")
}

func TestAFailedWriteTakesNothingOfItsBatchWithIt(t *testing.T) {
	db := served(t, filepath.Join(t.TempDir(), "a.db"))
	refusal := errors.New("refused")
	var writing sync.WaitGroup
	for i := range 300 {
		writing.Go(func() {
			defer func() {
				if cause := recover(); (cause != nil) != (i%3 == 2) {
					t.Errorf("write %d: panic %v", i, cause)
				}
			}()
			err := db.Write(t.Context(), func(tx *Tx) error {
				err := tx.PutSettings(server.GuildID(fmt.Sprint(i)), "kept")
				if i%3 == 2 {
					panic("a bug")
				}
				return cmp.Or(err, []error{nil, refusal}[i%3])
			})
			if errors.Is(err, refusal) != (i%3 == 1) {
				t.Errorf("write %d: %v", i, err)
			}
		})
	}
	writing.Wait()
	var kept, wrong int
	must(t, db.readers.QueryRow(`SELECT count(*), sum(guild % 3) FROM guilds`).Scan(&kept, &wrong))
	if kept != 100 || wrong != 0 {
		t.Errorf("%d kept, with remainders of %d", kept, wrong)
	}
}

func TestABackupHasItsNameOnlyOnceItIsWhole(t *testing.T) {
	folder := t.TempDir()
	must(t, createWhole(filepath.Join(folder, "backup.db"), func(partial string) error {
		files, err := os.ReadDir(folder)
		if len(files) != 1 || !strings.HasSuffix(files[0].Name(), ".partial") {
			t.Errorf("a kill would leave %v", files)
		}
		if _, err := Open(t.Context(), Config{Path: partial}); err == nil {
			t.Error("the unfinished copy opens")
		}
		return err
	}))
	if files, _ := os.ReadDir(folder); len(files) != 1 || files[0].Name() != "backup.db" {
		t.Errorf("the folder has %v", files)
	}
}

func TestABackupOfAnOlderFormatMigratesNeitherFile(t *testing.T) {
	old, err := os.ReadFile("../bot/testdata/format-1/duelbot.db")
	path, backup := filepath.Join(t.TempDir(), "a.db"), filepath.Join(t.TempDir(), "backup.db")
	must(t, errors.Join(err, os.WriteFile(path, old, 0o600)))
	must(t, Backup(t.Context(), path, backup))
	for _, file := range []string{path, backup} {
		if condition, err := Check(t.Context(), file); err != nil || !condition.Outdated {
			t.Errorf("%s: %+v, %v", file, condition, err)
		}
	}
}

func TestNothingIsHandedOnFromAWriteThatFails(t *testing.T) {
	db := served(t, releasedCopy(t, "../bot/testdata/format-10/duelbot.db"))
	// Each write raises the version to the same number, and only the first is undone.
	write := func(channel server.ChannelID, handsOn bool, outcome error) error {
		return db.Write(t.Context(), func(tx *Tx) error {
			snapshot, err := tx.LoadSnapshot(1)
			if err != nil {
				return err
			}
			changed := *snapshot.Data()
			changed.Channel = channel
			err = tx.SaveDuel(snapshot.Data(), &changed)
			if handsOn {
				tx.HandOn(1, snapshot.WithData(changed))
			}
			return cmp.Or(err, outcome)
		})
	}
	if err := write("undone", true, errors.New("refused")); err == nil {
		t.Fatal("the write has not failed")
	}
	must(t, write("stored", false, nil))
	must(t, db.Read(t.Context(), func(tx *Tx) error {
		head, err := tx.DuelHead(1)
		must(t, err)
		snapshot, err := tx.Snapshot(head)
		if must(t, err); snapshot.Data().Channel != "stored" {
			t.Errorf("the duel is in %q", snapshot.Data().Channel)
		}
		return nil
	}))
}
