package store

import (
	"slices"
	"strings"

	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// Collection is one member's NPCs, or their characters, in one server. In SQL, its kind is the column shelf.
type Collection struct {
	Owner server.Member
	Kind  SheetKind
}

// SheetKind tells a GM's NPCs from a player's characters.
type SheetKind string

// The kinds of sheet.
const (
	NPCs       SheetKind = "npc"
	Characters SheetKind = "character"
)

const inCollection = `owner = ? AND guild = ? AND shelf = ?`

// args returns the arguments of inCollection, and then any more.
func (c Collection) args(more ...any) []any {
	return append([]any{c.Owner.ID, c.Owner.Guild, c.Kind}, more...)
}

// SavedSheet is a sheet's JSON, and what is kept beside it.
type SavedSheet struct {
	ID     sheet.ID
	Owner  server.MemberID
	Kind   SheetKind
	Body   string
	Wounds int
}

func (tx *Tx) savedSheets(where string, args ...any) ([]SavedSheet, error) {
	return structs[SavedSheet](tx,
		`SELECT id, owner, shelf AS kind, body, wounds FROM sheets WHERE `+where, args...)
}

// SheetRow is a sheet to be saved. Key is its name as names are compared, and Body its JSON.
type SheetRow struct {
	Key, Body string
	Wounds    int
}

// sheetsPerStatement spreads the cost of a statement, which is most of that of saving one sheet.
const sheetsPerStatement = 100

// SaveSheets inserts or updates sheets by their keys.
// Unless withWounds is set, a row without wounds keeps the stored ones.
func (tx *Tx) SaveSheets(collection Collection, sheets []SheetRow, withWounds bool) error {
	for some := range slices.Chunk(sheets, sheetsPerStatement) {
		args := collection.args(withWounds)
		for _, sheet := range some {
			args = append(args, sheet.Key, sheet.Body, sheet.Wounds)
		}
		err := tx.exec(`
			INSERT INTO sheets (owner, guild, shelf, key, body, wounds)
			SELECT ?1, ?2, ?3, column1, column2, column3
			FROM (VALUES (?5, ?6, ?7)`+strings.Repeat(`, (?, ?, ?)`, len(some)-1)+`) WHERE true
			ON CONFLICT DO UPDATE SET body = excluded.body, wounds = iif(?4 OR excluded.wounds > 0, excluded.wounds, wounds)
			WHERE body != excluded.body OR wounds != excluded.wounds`,
			args...)
		if err != nil {
			return err
		}
	}
	return nil
}

// SheetByID returns a sheet, or ErrNotFound.
func (tx *Tx) SheetByID(id sheet.ID) (SavedSheet, error) { return first(tx.savedSheets(`id = ?`, id)) }

// SheetByKey returns a sheet, or ErrNotFound.
func (tx *Tx) SheetByKey(collection Collection, key string) (SavedSheet, error) {
	return first(tx.savedSheets(inCollection+` AND key = ?`, collection.args(key)...))
}

// SheetsPage returns a page of a collection, in the order of the keys.
func (tx *Tx) SheetsPage(collection Collection, offset, limit int) ([]SavedSheet, error) {
	return tx.savedSheets(inCollection+` ORDER BY key LIMIT ? OFFSET ?`, collection.args(limit, offset)...)
}

// CountSheets counts the sheets in a collection.
func (tx *Tx) CountSheets(collection Collection) (int, error) {
	return value[int](tx, `SELECT count(*) FROM sheets WHERE `+inCollection, collection.args()...)
}

// DeleteSheet deletes a sheet. A character is then in use nowhere.
func (tx *Tx) DeleteSheet(collection Collection, key string, now duel.Instant) error {
	err := tx.erase(now, `DELETE FROM sheets WHERE `+inCollection+` AND key = ?`, collection.args(key)...)
	if err != nil || collection.Kind != Characters {
		return err
	}
	return tx.exec(`DELETE FROM characters_in_use WHERE owner = ? AND guild = ? AND key = ?`,
		collection.Owner.ID, collection.Owner.Guild, key)
}

// UseCharacter sets a member's character in a channel. The empty key is none.
func (tx *Tx) UseCharacter(owner server.Member, channel server.ChannelID, key string) error {
	return tx.exec(`INSERT OR REPLACE INTO characters_in_use VALUES (?, ?, ?, ?)`, owner.ID, owner.Guild, channel, key)
}

// CharacterInUse returns the key of a member's character in a channel or, failing that, in its parent.
func (tx *Tx) CharacterInUse(owner server.Member, channel, parent server.ChannelID) (string, error) {
	return valueOrZero[string](tx, `
		SELECT key FROM characters_in_use WHERE owner = ? AND guild = ? AND channel IN (?3, ?4)
		ORDER BY channel != ?3`, owner.ID, owner.Guild, channel, parent)
}
