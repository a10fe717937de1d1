package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// migratedFrom9 changes the released database of format 9 with a script, and reads it once it is migrated.
func migratedFrom9(t *testing.T, script string, read func(*Tx)) {
	t.Helper()
	path := releasedCopy(t, "../bot/testdata/format-9/duelbot.db")
	old, err := sql.Open("sqlite3", path)
	must(t, err)
	_, err = old.Exec(script)
	must(t, errors.Join(err, old.Close()))
	db, err := Open(t.Context(), Config{Path: path, Serve: true})
	must(t, err)
	must(t, errors.Join(db.Read(t.Context(), func(tx *Tx) error { read(tx); return nil }), db.Close()))
}

func TestWhatWasStillToBeSentOutlastsTheMigration(t *testing.T) {
	// Duels 1 to 3 are finished, and the others are not.
	migratedFrom9(t, `
		UPDATE duels SET own_thread = 1 WHERE id IN (1, 2, 4, 5);
		UPDATE duels SET owed_to_parent = 'result' WHERE id = 2;
		UPDATE duels SET owed_to_parent = 'link' WHERE id = 5;
		UPDATE duels SET rev = rev + 1, owed_to_parent = 'no_thread' WHERE id = 6;
		UPDATE duels SET rev = rev + 1, trouble = 'permission' WHERE id = 7;
		UPDATE duels SET shown_uttered = uttered - 1 WHERE id = 11;
		UPDATE tournaments SET rev = rev + 1, trouble = 'gone'`, func(tx *Tx) {
		if unshown, err := tx.UnshownDuels(); err != nil || !slices.Equal(unshown, []duel.ID{2, 5, 6, 11}) {
			t.Errorf("the duels with something to send are %v: %v", unshown, err)
		}
		if d, err := tx.Duel(6); err != nil || d.ThreadFailedRev != d.Rev {
			t.Errorf("the duel without its thread is %+v: %v", d.Place, err)
		}
		if shown, err := tx.ShownCard(7); err != nil || shown.Error != NoPermission || shown.Message == "" {
			t.Errorf("the refused card is %+v: %v", shown, err)
		}
		if unshown, err := tx.UnshownTournaments(); err != nil || unshown != nil {
			t.Errorf("the refused board would be sent again: %v, %v", unshown, err)
		}
	})
}

func TestTheMigrationGivesAnOldDuelWhatANewOneHas(t *testing.T) {
	migratedFrom9(t, `
		UPDATE duels SET terms = json_remove(terms, '$.given') WHERE id IN (1, 3);
		UPDATE duels SET clock = 3600e9, last_actor = 'passer-by', terms = json_set(terms,
			'$.options.damage', 'flat', '$.options.blind_pays', json('false'), '$.carry', json('true')) WHERE id = 3;
		UPDATE seats SET overrides = '' WHERE duel = 3;
		UPDATE entrants SET author = '', body = '{"name":"Forgotten entrant"}' WHERE number = 1`, func(tx *Tx) {
		plain, err := tx.Duel(1)
		if must(t, err); plain.Terms.Given != (duel.Given{}) || plain.Terms.WoundsInHealth || plain.LastActor == "" {
			t.Errorf("the duel with every default is %+v", plain)
		}
		unusual, err := tx.Duel(3)
		must(t, err)
		want := duel.Given{Carry: new(true), Clock: new(time.Hour)}
		want.Damage, want.BlindPays = "flat", new(false)
		if diff := cmp.Diff(want, unusual.Terms.Given); diff != "" || !unusual.Terms.WoundsInHealth {
			t.Errorf("the terms are %+v:\n%s", unusual.Terms, diff)
		}
		mook := unusual.Seats[slices.IndexFunc(unusual.Seats, func(s duel.Seat) bool { return s.NPC })]
		if given := mook.Overrides; given.Style != "novice" || *given.Health != 2 || *given.Tokens != 18 {
			t.Errorf("the NPC's overrides are %+v", given)
		}
		if unusual.LastActor != "" {
			t.Errorf("the id %q is kept, and could not be forgotten", unusual.LastActor)
		}
		joust, err := tx.Tournament(1)
		if must(t, err); !strings.Contains(joust.Entrants[1].Body, `"Forgotten entrant 2"`) {
			t.Errorf("the forgotten entrant is %s", joust.Entrants[1].Body)
		}
	})
}

const backToFormat8 = `
	DROP INDEX seats_by_lender; DROP INDEX entrants_by_lender;
	ALTER TABLE seats DROP COLUMN lender; ALTER TABLE entrants DROP COLUMN lender;
	PRAGMA user_version = 8`

func TestAFinishedLeagueKeepsItsChampionOverTheUpgrade(t *testing.T) {
	// Each of three has won one pairing. Seed 0 was ruled the winner over seed 1, who led by a duel.
	league := bracket.New(bracket.League, 3, 3)
	played := duel.ID(0)
	for at, p := range league.Pairings {
		win := func(winner bracket.Seed) {
			played++
			league.Open(at, played)
			league.Record(bracket.Game{Duel: played, Result: bracket.Won, Winner: winner})
		}
		switch {
		case p.Has(0) && p.Has(1):
			win(1)
			league.Rule(at, 0)
		case p.Has(0):
			win(2)
			win(2)
		default:
			win(1)
			win(1)
		}
	}
	stored, err := json.Marshal(league)
	must(t, err)
	for phase, want := range map[duel.Phase]bracket.Seed{duel.Finished: 0, duel.Live: 1} {
		script := fmt.Sprintf(`UPDATE tournaments SET phase = '%s', bracket = '%s';`, phase, stored)
		migratedFrom9(t, script+backToFormat8, func(tx *Tx) {
			row, err := tx.Tournament(1)
			must(t, err)
			var migrated bracket.Bracket
			if must(t, json.Unmarshal([]byte(row.Bracket), &migrated)); migrated.Champion() != want {
				t.Errorf("the table of a %s league is %+v", phase, migrated.Table())
			}
		})
	}
}

func TestTheMigrationFindsWhoSharedAnNPC(t *testing.T) {
	// In duel 13 a co-GM has seated Wight, of another GM's roster. The script enters it in the tournament too.
	migratedFrom9(t, `
		UPDATE entrants SET author = (SELECT author FROM seats WHERE duel = 13 AND npc),
			body = (SELECT json_object('name', 'Wight', 'sheet', json(body)) FROM sheets WHERE key = 'wight') WHERE npc;
		UPDATE seats SET name = 'Wight' WHERE duel = 12 AND npc;
	`+backToFormat8, func(tx *Tx) {
		owner := server.Member{Guild: "200000000004194304", ID: "200000419979853824"}
		if duels, err := tx.DuelsToForget(owner); err != nil || !slices.Equal(duels, []duel.ID{12, 13}) {
			t.Errorf("the duels with the owner's words are %v: %v", duels, err)
		}
		if tournaments, err := tx.TournamentsToForget(owner); err != nil || len(tournaments) != 1 {
			t.Errorf("the tournaments with the owner's words are %v: %v", tournaments, err)
		}
	})
}
