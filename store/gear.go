package store

import (
	"slices"
	"strings"

	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// Gear is a weapon in a server's armoury.
type Gear struct {
	// Key is its name as names are compared, and Body its JSON.
	Key, Body string
	// Score is nil if it is not known.
	Score *float64
}

// Armoury lists a server's gear, in the order of the keys.
func (tx *Tx) Armoury(guild server.GuildID) ([]Gear, error) {
	return structs[Gear](tx,
		`SELECT key, body, score FROM gear WHERE guild = ? ORDER BY key`, guild)
}

// PutGear saves a weapon, in place of any with its key.
func (tx *Tx) PutGear(guild server.GuildID, gear Gear) error {
	return tx.exec(`INSERT OR REPLACE INTO gear VALUES (?, ?, ?, ?)`, guild, gear.Key, gear.Body, gear.Score)
}

// DeleteGear takes a weapon out of the armoury. Sheets keep their own copies.
func (tx *Tx) DeleteGear(guild server.GuildID, key string, now duel.Instant) error {
	return tx.erase(now, `DELETE FROM gear WHERE guild = ? AND key = ?`, guild, key)
}

// Spares returns the JSON of the weapons that a saved sheet carries beside the one in hand.
// It is "" if there is no such sheet.
func (tx *Tx) Spares(collection Collection, key string) (string, error) {
	return valueOrZero[string](tx, `SELECT spares FROM sheets WHERE `+inCollection+` AND key = ?`, collection.args(key)...)
}

// PutSpares replaces what Spares returns.
func (tx *Tx) PutSpares(collection Collection, key, spares string) error {
	return tx.exec(`UPDATE sheets SET spares = ? WHERE `+inCollection+` AND key = ?`,
		append([]any{spares}, collection.args(key)...)...)
}

// WeaponsInHand returns the JSON of the different weapons in hand in a collection, in the order of their first holders.
func (tx *Tx) WeaponsInHand(collection Collection) ([]string, error) {
	return values[string](tx, `
		SELECT body -> '$.weapon' AS weapon FROM sheets WHERE `+inCollection+` AND weapon IS NOT NULL
		GROUP BY weapon ORDER BY min(key)`, collection.args()...)
}

// WeaponHolder is the JSON of a saved sheet, and of its spare weapons.
type WeaponHolder struct {
	ID           sheet.ID
	Body, Spares string
}

// HoldersOf lists a server's sheets that have a weapon of this name but for its case, in hand or as a spare.
func (tx *Tx) HoldersOf(guild server.GuildID, weapon string) ([]WeaponHolder, error) {
	return structs[WeaponHolder](tx, `
		SELECT id, body, spares FROM sheets WHERE guild = ?1 AND shelf IN (?2, ?3)
		AND (body ->> '$.weapon.name' = ?4 COLLATE NOCASE
			OR EXISTS (SELECT 1 FROM json_each(spares) WHERE value ->> 'name' = ?4 COLLATE NOCASE))`,
		guild, NPCs, Characters, weapon)
}

// UpdateHolders writes back what HoldersOf has read. A sheet that was deleted meanwhile stays deleted.
func (tx *Tx) UpdateHolders(holders []WeaponHolder) error {
	for some := range slices.Chunk(holders, sheetsPerStatement) {
		var args []any
		for _, holder := range some {
			args = append(args, holder.ID, holder.Body, holder.Spares)
		}
		err := tx.exec(`
			UPDATE sheets SET body = column2, spares = column3
			FROM (VALUES (?, ?, ?)`+strings.Repeat(`, (?, ?, ?)`, len(some)-1)+`) WHERE id = column1`, args...)
		if err != nil {
			return err
		}
	}
	return nil
}
