package store

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"duelbot/rules/server"
)

// releasedCopy returns the path of a copy of a released format's database.
func releasedCopy(t *testing.T, released string) string {
	t.Helper()
	data, err := os.ReadFile(released)
	path := filepath.Join(t.TempDir(), "duelbot.db")
	must(t, errors.Join(err, os.WriteFile(path, data, 0o600)))
	return path
}

func TestReadingBesideABotOfAnyFormatSeesItsLatestWriteAndChangesNothing(t *testing.T) {
	released, err := filepath.Glob("../bot/testdata/format-*/duelbot.db")
	if err != nil || len(released) == 0 {
		t.Fatal(released, err)
	}
	for _, each := range released {
		path := releasedCopy(t, each)
		// This connection stands for the bot that wrote the format. Its write stays in the write-ahead log.
		bot, err := sql.Open("sqlite3", path+"?_journal_mode=WAL")
		must(t, err)
		_, err = bot.Exec(`UPDATE guilds SET settings = '{"latest":1}'`)
		must(t, err)
		var guild server.GuildID
		must(t, bot.QueryRow(`SELECT guild FROM guilds`).Scan(&guild))
		before, err := formatOf(bot)
		must(t, err)

		db, err := Open(t.Context(), Config{Path: path})
		must(t, err)
		must(t, db.Read(t.Context(), func(tx *Tx) error {
			settings, err := tx.Settings(guild)
			if settings != `{"latest":1}` {
				t.Errorf("%s: the settings read as %q", each, settings)
			}
			return err
		}))
		if err := put(t, db, "by a reader"); err == nil {
			t.Errorf("%s: a reader could write", each)
		}
		_, err = bot.Exec(`UPDATE guilds SET settings = 'later still'`)
		must(t, errors.Join(err, db.Close()))
		if after, err := formatOf(bot); err != nil || after != before {
			t.Errorf("%s: the format went from %d to %d: %v", each, before, after, err)
		}
		must(t, bot.Close())
	}
}

func TestReadingWhatAKilledBotLeftChangesNeitherFile(t *testing.T) {
	running, left := filepath.Join(t.TempDir(), "a.db"), filepath.Join(t.TempDir(), "a.db")
	must(t, put(t, served(t, running), "latest"))
	files := map[string][]byte{}
	for _, suffix := range []string{"", "-wal"} {
		data, err := os.ReadFile(running + suffix)
		must(t, errors.Join(err, os.WriteFile(left+suffix, data, 0o600)))
		files[left+suffix] = data
	}
	db, err := Open(t.Context(), Config{Path: left})
	must(t, err)
	wantSettings(t, db, "latest")
	must(t, errors.Join(db.Close(), Backup(t.Context(), left, left+".backup")))
	for path, before := range files {
		if after, err := os.ReadFile(path); err != nil || !bytes.Equal(before, after) {
			t.Errorf("%s has changed: %v", path, err)
		}
	}
	wantSettings(t, served(t, left+".backup"), "latest")
}

func TestABotThatStartsDuringAReadFailsTheRead(t *testing.T) {
	path := releasedCopy(t, "../bot/testdata/format-1/duelbot.db")
	yesterday := time.Now().AddDate(0, 0, -1)
	must(t, os.Chtimes(path, yesterday, yesterday))
	db, err := Open(t.Context(), Config{Path: path})
	must(t, err)
	served(t, path)
	if err := db.Close(); !errors.Is(err, errChangedWhileRead) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyADatabaseCanBeRead(t *testing.T) {
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "empty"), nil, 0o600))
	must(t, os.WriteFile(filepath.Join(folder, "text"), bytes.Repeat([]byte("text\n"), 100), 0o600))
	for name, want := range map[string]string{
		"missing": "no such file", "empty": "the file is empty", "text": "no database", ".": "it is a folder",
	} {
		if _, err := Open(t.Context(), Config{Path: filepath.Join(folder, name)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", name, err)
		}
	}
	if files, _ := os.ReadDir(folder); len(files) != 2 {
		t.Errorf("the folder has %v", files)
	}
}
