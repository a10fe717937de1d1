package encounter

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"duelbot/rules/duel"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

func TestAGMCanKeepOnlySoManyEncounters(t *testing.T) {
	db, err := store.Open(t.Context(), store.Config{Path: filepath.Join(t.TempDir(), "duelbot.db"), Serve: true})
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close() //nolint:errcheck // The test has its result by then.
	gm := server.Actor{Guild: "1", Person: server.Person{ID: "2"}}
	err = db.Write(t.Context(), func(tx *store.Tx) error {
		for number := range duel.MaxEncounters {
			name := fmt.Sprint("Room ", number)
			if _, err := findOwnOrCheckRoom(tx, gm, name); err != nil {
				return err
			}
			if err := tx.PutEncounter(gm.Member(), names.Key(name), duel.Encounter{Name: name}); err != nil {
				return err
			}
		}
		if _, err := findOwnOrCheckRoom(tx, gm, "One more"); !errors.Is(err, refusal.TooManyEncounters) {
			t.Errorf("one more: %v", err)
		}
		if earlier, err := findOwnOrCheckRoom(tx, gm, "room 7"); err != nil || earlier.Name != "Room 7" {
			t.Errorf("changing one: %v, %v", earlier, err)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestWhoIsAbsent(t *testing.T) {
	player := func(id server.MemberID, name, character string) duel.Player {
		return duel.Player{Person: server.Person{ID: id, Name: name}, Character: &sheet.Saved{Fighter: sheet.Named(character)}}
	}
	party := []duel.Player{player("1", "Zoë", "Pike"), player("2", "Sam", "Grog, Son of Ug"), player("3", "Sam", "Wren")}
	// Each list leads to the ids of those who are left.
	for list, want := range map[string]string{
		"":                "123",
		" zoe ,":          "23",
		"@Zoë, wren":      "2",
		"<@!1><@3>":       "2",
		"Grog, Son of Ug": "13",
		"<@2> Pike":       "3",
	} {
		left, err := withoutAbsent(slices.Clone(party), list)
		got := ""
		for _, each := range left {
			got += string(each.ID)
		}
		if got != want || err != nil {
			t.Errorf("without %q: %q, %v; want %q", list, got, err, want)
		}
	}
	for list, want := range map[string]error{
		"Sam":              refusal.SeveralInParty,
		"Pike and the cat": refusal.NotInParty,
		"Pike, Wren, <@2>": refusal.AllAbsent,
	} {
		if _, err := withoutAbsent(slices.Clone(party), list); !errors.Is(err, want) {
			t.Errorf("without %q: %v, want %v", list, err, want)
		}
	}
}
