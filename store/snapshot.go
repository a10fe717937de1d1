package store

import (
	"database/sql"
	"errors"

	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// A commit hands on a snapshot of each duel that it has changed, for the card, the panels and the next press.
// A snapshot is used only if it has the version of the duel's row, so the cache can be emptied at any moment.

// snapshotsKept is twice the brisk duels that Discord's rate limit allows.
const snapshotsKept = 1024

// DuelHead is what every use of a duel reads anew: its version, and what can change while that does not.
type DuelHead struct {
	ID      duel.ID
	Guild   server.GuildID
	Version int
	// Settings are the server's, as JSON, or "".
	Settings string
	Shown    ShownCard
	// These spare most cards a query.
	HasWords, HasOldCards bool
}

var selectHead = `
	SELECT duels.guild, version, coalesce(settings, ''),
		EXISTS (SELECT 1 FROM words WHERE duel = id), EXISTS (SELECT 1 FROM old_cards WHERE duel = id), ` +
	new(ShownCard).columns().namesOrZero("shown") + `
	FROM duels LEFT JOIN guilds USING (guild) LEFT JOIN shown_cards AS shown ON shown.duel = id WHERE id = +?`

// DuelHead returns a duel's head, or ErrNotFound.
func (tx *Tx) DuelHead(id duel.ID) (DuelHead, error) {
	head := DuelHead{ID: id}
	into := []any{&head.Guild, &head.Version, &head.Settings, &head.HasWords, &head.HasOldCards}
	err := tx.queryRow(selectHead, id).Scan(append(into, head.Shown.columns().fields()...)...)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNotFound
	}
	return head, err
}

// Snapshot returns the duel whose head this transaction has read. It loads that only if no commit has handed it on.
func (tx *Tx) Snapshot(head DuelHead) (*duel.Snapshot, error) {
	if kept, found := tx.db.snapshots.Get(head.ID); found && kept.Data().Version == head.Version {
		return kept, nil
	}
	return tx.LoadSnapshot(head.ID)
}

// LoadSnapshot reads and decodes a duel.
func (tx *Tx) LoadSnapshot(id duel.ID) (*duel.Snapshot, error) {
	tx.db.loads.Add(1)
	data, err := tx.Duel(id)
	if err != nil {
		return nil, err
	}
	stepLog, err := tx.Entries(id, data.StepSeq)
	if err != nil {
		return nil, err
	}
	roles, err := tx.Participations(id)
	if err != nil {
		return nil, err
	}
	return duel.NewSnapshot(*data, stepLog, roles)
}

// handedOn is a duel's new snapshot, or nil if the one that is kept must go.
type handedOn struct {
	id       duel.ID
	snapshot *duel.Snapshot
}

// HandOn has a duel's snapshot kept, once this write is committed. Nil evicts the one that is kept.
func (tx *Tx) HandOn(id duel.ID, snapshot *duel.Snapshot) {
	tx.handedOn = append(tx.handedOn, handedOn{id, snapshot})
}

// evict has a duel's snapshot dropped, once this write is committed.
func (tx *Tx) evict(id duel.ID) { tx.HandOn(id, nil) }

// keep is called by the writer alone, so snapshots arrive in the order of their commits.
func (db *DB) keep(committed []handedOn) {
	for _, each := range committed {
		if each.snapshot == nil {
			db.snapshots.Remove(each.id)
		} else {
			db.snapshots.Add(each.id, each.snapshot)
		}
	}
}

// Work counts what a database has done since it was opened.
type Work struct {
	// Statements includes those that begin and end transactions. Loads counts the duels that were read and decoded.
	Statements, Loads int64
}

// Work returns the counts so far.
func (db *DB) Work() Work { return Work{Statements: db.statements.Load(), Loads: db.loads.Load()} }
