package store

// Shelf is one member's NPCs, or their characters, in one server.
type Shelf struct {
	Owner Member
	Kind  SheetKind
}

// SheetKind says whose a sheet is to play.
type SheetKind string

// The kinds of sheet.
const (
	NPCs       SheetKind = "npc"
	Characters SheetKind = "character"
)

const onShelf = `owner = ? AND guild = ? AND shelf = ?`

func (s Shelf) and(args ...any) []any {
	return append([]any{s.Owner.ID, s.Owner.Guild, s.Kind}, args...)
}

// PutSheet saves a sheet's JSON under a key, which is its name as names are compared.
func (tx *Tx) PutSheet(shelf Shelf, key, body string) error {
	return tx.exec(`INSERT OR REPLACE INTO sheets VALUES (?, ?, ?, ?, ?)`, shelf.and(key, body)...)
}

// Sheet returns a sheet's JSON, or ErrNotFound.
func (tx *Tx) Sheet(shelf Shelf, key string) (string, error) {
	return value[string](tx, `SELECT body FROM sheets WHERE `+onShelf+` AND key = ?`, shelf.and(key)...)
}

// Sheets returns a page of the sheets whose key holds the text, those that begin with it first.
func (tx *Tx) Sheets(shelf Shelf, text string, offset, limit int) ([]string, error) {
	return values[string](tx, `
		SELECT body FROM sheets WHERE `+onShelf+` AND instr(key, ?4) > 0
		ORDER BY instr(key, ?4) > 1, key LIMIT ?5 OFFSET ?6`, shelf.and(text, limit, offset)...)
}

// SheetKeysOf returns the keys of all of a member's sheets, on both shelves.
func (tx *Tx) SheetKeysOf(owner Member) ([]string, error) {
	return values[string](tx, `SELECT key FROM sheets WHERE owner = ? AND guild = ?`, owner.ID, owner.Guild)
}

// Characters returns some of a server's characters, whoever's they are, whose key holds the text.
func (tx *Tx) Characters(guild GuildID, text string, limit int) ([]string, error) {
	return values[string](tx, `
		SELECT body FROM sheets WHERE guild = ? AND shelf = ? AND instr(key, ?) > 0
		ORDER BY key LIMIT ?`, guild, Characters, text, limit)
}

// CharacterOwners returns the members of a server who have a character with the key.
func (tx *Tx) CharacterOwners(guild GuildID, key string) ([]MemberID, error) {
	return values[MemberID](tx, `SELECT owner FROM sheets WHERE guild = ? AND shelf = ? AND key = ?`,
		guild, Characters, key)
}

// CountSheets counts the sheets on a shelf.
func (tx *Tx) CountSheets(shelf Shelf) (int, error) {
	return value[int](tx, `SELECT count(*) FROM sheets WHERE `+onShelf, shelf.and()...)
}

// DeleteSheet deletes a sheet. A character is then in use nowhere.
func (tx *Tx) DeleteSheet(shelf Shelf, key string) error {
	err := tx.exec(`DELETE FROM sheets WHERE `+onShelf+` AND key = ?`, shelf.and(key)...)
	if err != nil || shelf.Kind != Characters {
		return err
	}
	return tx.exec(`DELETE FROM characters_in_use WHERE owner = ? AND guild = ? AND key = ?`,
		shelf.Owner.ID, shelf.Owner.Guild, key)
}

// UseCharacter sets a member's character in a channel. The empty key is none.
func (tx *Tx) UseCharacter(owner Member, channel ChannelID, key string) error {
	return tx.exec(`INSERT OR REPLACE INTO characters_in_use VALUES (?, ?, ?, ?)`, owner.ID, owner.Guild, channel, key)
}

// CharacterInUse returns the key of a member's character in a channel or, failing that, in its parent.
func (tx *Tx) CharacterInUse(owner Member, channel, parent ChannelID) (string, error) {
	return valueOrZero[string](tx, `
		SELECT key FROM characters_in_use WHERE owner = ? AND guild = ? AND channel IN (?3, ?4)
		ORDER BY channel != ?3`, owner.ID, owner.Guild, channel, parent)
}

// PutDraft keeps an import until it is confirmed, in place of the member's earlier one.
func (tx *Tx) PutDraft(owner Member, id InteractionID, body []byte, now Instant) error {
	return tx.exec(`INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?)`, owner.ID, owner.Guild, id, body, now)
}

// TakeDraft removes and returns an import, or ErrNotFound.
func (tx *Tx) TakeDraft(owner Member, id InteractionID) ([]byte, error) {
	return value[[]byte](tx, `DELETE FROM drafts WHERE owner = ? AND guild = ? AND interaction = ? RETURNING body`,
		owner.ID, owner.Guild, id)
}
