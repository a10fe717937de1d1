package store

// Gear is a weapon in a server's armoury.
type Gear struct {
	// Key is its name as names are compared, and Body its JSON.
	Key, Body string
	// Score is nil if it is not known.
	Score *float64
}

// Armoury lists a server's gear, in the order of the keys.
func (tx *Tx) Armoury(guild GuildID) ([]Gear, error) {
	return rows(tx, func(g *Gear) []any { return []any{&g.Key, &g.Body, &g.Score} },
		`SELECT key, body, score FROM gear WHERE guild = ? ORDER BY key`, guild)
}

// PutGear saves a weapon, in place of any with its key.
func (tx *Tx) PutGear(guild GuildID, gear Gear) error {
	return tx.exec(`INSERT OR REPLACE INTO gear VALUES (?, ?, ?, ?)`, guild, gear.Key, gear.Body, gear.Score)
}

// DeleteGear takes a weapon out of the armoury. Sheets keep their own copies.
func (tx *Tx) DeleteGear(guild GuildID, key string) error {
	return tx.exec(`DELETE FROM gear WHERE guild = ? AND key = ?`, guild, key)
}

// Spares returns the JSON of the weapons that a saved sheet carries beside the one in hand.
// It is "" if there is no such sheet.
func (tx *Tx) Spares(shelf Shelf, key string) (string, error) {
	return valueOrZero[string](tx, `SELECT spares FROM sheets WHERE `+onShelf+` AND key = ?`, shelf.and(key)...)
}

// PutSpares replaces what Spares returns.
func (tx *Tx) PutSpares(shelf Shelf, key, spares string) error {
	return tx.exec(`UPDATE sheets SET spares = ? WHERE `+onShelf+` AND key = ?`,
		append([]any{spares}, shelf.and(key)...)...)
}

// WeaponsOn returns the JSON of the different weapons in hand on a shelf, in the order of their first holders.
func (tx *Tx) WeaponsOn(shelf Shelf) ([]string, error) {
	return values[string](tx, `
		SELECT body -> '$.weapon' AS weapon FROM sheets WHERE `+onShelf+` AND weapon IS NOT NULL
		GROUP BY weapon ORDER BY min(key)`, shelf.and()...)
}

// Holder is where a sheet is saved.
type Holder struct {
	Shelf Shelf
	Key   string
}

// HoldersOf lists a server's sheets that have a weapon of this name, in hand or as a spare.
// It ignores the case of ASCII letters.
func (tx *Tx) HoldersOf(guild GuildID, weapon string) ([]Holder, error) {
	fields := func(h *Holder) []any { return []any{&h.Shelf.Owner.ID, &h.Shelf.Owner.Guild, &h.Shelf.Kind, &h.Key} }
	return rows(tx, fields, `
		SELECT owner, guild, shelf, key FROM sheets WHERE guild = ?1 AND shelf IN (?2, ?3)
		AND (body ->> '$.weapon.name' = ?4 COLLATE NOCASE
			OR EXISTS (SELECT 1 FROM json_each(spares) WHERE value ->> 'name' = ?4 COLLATE NOCASE))
		ORDER BY key`,
		guild, NPCs, Characters, weapon)
}
