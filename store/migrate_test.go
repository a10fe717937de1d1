package store

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"testing"

	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// oldFight is a finished duel of format 2 with one seat that matters.
type oldFight struct {
	guild, author, character string
	healthLeft               int
	rules, ending            string
	notAccepted              bool
}

// writeFormat2 makes a database in which the fights ended in this order.
func writeFormat2(t *testing.T, path string, fights []oldFight, more string) {
	t.Helper()
	db, err := sql.Open("sqlite3", path)
	must(t, err)
	defer func() { must(t, db.Close()) }()
	exec := func(query string, args ...any) {
		t.Helper()
		_, err := db.Exec(query, args...)
		must(t, err)
	}
	for _, name := range []string{"001_initial.sql", "002_groups.sql"} {
		script, err := migrations.ReadFile("migrations/" + name)
		must(t, err)
		exec(string(script))
	}
	for i, f := range fights {
		id, key := i+1, sheet.NameHash(0)
		if f.character != "" {
			key = sheet.HashOfKey(f.character)
		}
		exec(`INSERT INTO duels VALUES (?1, ?2, 'tavern', 'finished', ?3, '{}', '', '', 0, 1, 1, 1, 1,
			0, 0, 0, '', 0, '', 0, 0, 0, '', 0, 0, '', 0, 0, ?1, ?4, 1, 0)`, id, f.guild, f.rules, f.ending)
		exec(`INSERT INTO seats VALUES (?1, 0, 0, ?2, 0, 0, 0, 'Name', ?2, '{}', ?3, '', 0, 1, -1, '', 0, 'draw', ?4)`,
			id, f.author, key, f.healthLeft)
		exec(`INSERT INTO parts VALUES (?, ?, ?, 0, 1)`, f.author, f.guild, id)
		if f.notAccepted {
			exec(`INSERT INTO parts VALUES (?, ?, ?, -1, 1)`, f.author, f.guild, id)
		}
	}
	exec(more + `; PRAGMA user_version = 2`)
}

func TestTheMigrationGivesTheWoundsThatCarryWouldHaveUsed(t *testing.T) {
	fight := func(author, character string, healthLeft int) oldFight {
		return oldFight{guild: "1", author: author, character: character, healthLeft: healthLeft, rules: "pressure", ending: "defeat"}
	}
	swords, unasked, elsewhere := fight("ayla", "élodie", 0), fight("ayla", "élodie", 1), fight("ayla", "", 2)
	swords.rules, swords.ending = "swords", "gm"
	unasked.notAccepted, elsewhere.guild = true, "2"
	fights := []oldFight{
		fight("ayla", "élodie", 7), fight("ayla", "élodie", 5), swords, unasked, elsewhere,
		fight("ayla", "fallen", 0), fight("ayla", "raised", 30), fight("ayla", "deleted", 1),
		fight("brann", "élodie", 2), fight("brann", "", 3),
	}
	path := filepath.Join(t.TempDir(), "old.db")
	writeFormat2(t, path, fights, `
		INSERT INTO guilds VALUES ('1', '', 0), ('2', '{"health":9}', 0);
		INSERT INTO drafts VALUES ('gm', '1', '7', CAST('[{"name":"Imp"}]' AS BLOB), 1);
		INSERT INTO sheets VALUES
			('ayla', '1', 'character', 'élodie', '{"health":8}'), ('ayla', '1', 'character', 'fallen', '{"health":4}'),
			('ayla', '1', 'character', 'raised', '{"health":4}'), ('ayla', '1', 'character', 'fresh', '{"health":4}'),
			('ayla', '1', 'npc', 'élodie', '{"health":8}')`)

	must(t, served(t, path).Write(t.Context(), func(tx *Tx) error {
		wounds := func() string {
			all, err := values[string](tx, `
				SELECT format('%s/%s/%s/%s:%d', guild, owner, shelf, key, wounds) FROM sheets WHERE wounds > 0 ORDER BY 1`)
			must(t, err)
			return fmt.Sprint(all)
		}
		const others = "1/ayla/character/fallen:3 1/ayla/character/élodie:%d 1/brann/self/:1 2/ayla/self/:7"
		if got, want := wounds(), fmt.Sprintf("["+others+"]", 3); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		must(t, tx.TakeBackWounds(2))
		if got, want := wounds(), fmt.Sprintf("["+others+"]", 1); got != want {
			t.Errorf("after an undo, got %s, want %s", got, want)
		}

		endedByGM, err := tx.Duel(3)
		if must(t, err); endedByGM.Seats[0].Result != "" || endedByGM.Home != "tavern" {
			t.Errorf("a duel that its GM ended is now %+v", endedByGM)
		}
		draft, err := tx.PendingImport(server.Member{Guild: "1", ID: "gm"}, "7")
		if string(draft) != `{"npcs":[{"name":"Imp"}]}` {
			t.Errorf("the draft is now %s", draft)
		}
		return err
	}))
}
