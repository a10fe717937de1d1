// Package ledger carries duels between the store and package duel: it loads one
// from its rows, and saves what it has changed. It decides nothing.
package ledger

import (
	"errors"

	"duelbot/rules/duel"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// Load returns a duel for the bot's own work, in which nobody needs a permission.
func Load(tx *store.Tx, id duel.ID) (*duel.Duel, error) {
	row, err := tx.Duel(id)
	if err != nil {
		return nil, err
	}
	return load(tx, duel.Snapshot{Row: *row})
}

// LoadFor returns a duel of the actor's server, with what decides their permissions.
func LoadFor(tx *store.Tx, actor server.Actor, id duel.ID) (*duel.Duel, error) {
	row, err := tx.DuelIn(actor.Guild, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, refusal.NoSuchDuel.With(id)
	}
	if err != nil {
		return nil, err
	}
	parts, err := tx.AllParts(id)
	if err != nil {
		return nil, err
	}
	return load(tx, duel.Snapshot{Row: *row, Parts: parts})
}

func load(tx *store.Tx, snapshot duel.Snapshot) (*duel.Duel, error) {
	house, err := HouseRules(tx, snapshot.Row.Guild)
	if err != nil {
		return nil, err
	}
	snapshot.GMRole, snapshot.NoWords = house.GMRole, house.NoWords
	log, err := tx.Entries(snapshot.Row.ID, snapshot.Row.StepSeq)
	if err != nil {
		return nil, err
	}
	snapshot.StepLog = log
	snapshot.Theme, err = Theme(tx, snapshot.Row.Guild, snapshot.Row.Theme)
	if err != nil {
		return nil, err
	}
	if id := snapshot.Row.Tournament; id != 0 {
		if snapshot.Billing, err = tx.Billing(id); err != nil {
			return nil, err
		}
	}
	d, err := duel.Load(snapshot)
	if err != nil {
		return nil, err
	}
	names, err := tx.Names(snapshot.Row.Guild, d.NamesToRead())
	if err != nil {
		return nil, err
	}
	d.SetNames(names)
	return d, readWounds(tx, d)
}

// Archive returns a duel's words, and its log from an entry on. From 0, that is the whole of it.
func Archive(tx *store.Tx, d *duel.Duel, from int) (duel.Archive, error) {
	words, err := tx.Words(d.ID())
	if err != nil {
		return duel.Archive{}, err
	}
	// A card mostly tells the current step alone, which need not be read twice.
	log, loaded := d.LoadedLog(from)
	if !loaded {
		log, err = tx.Entries(d.ID(), from)
	}
	return duel.Archive{Log: log, Words: words}, err
}

// Save stores what a duel has changed. It is called once for each duel that is loaded or opened.
func Save(tx *store.Tx, d *duel.Duel, now duel.Instant) error {
	d.Schedule(now)
	changes := d.Changes()
	if err := tx.SaveDuel(changes.Loaded, changes.Row); err != nil {
		return err
	}
	if err := saveLog(tx, changes); err != nil {
		return err
	}
	if err := saveUtterances(tx, changes, now); err != nil {
		return err
	}
	if err := saveParts(tx, changes); err != nil {
		return err
	}
	for id, name := range changes.Names {
		if err := tx.PutName(server.Member{Guild: changes.Row.Guild, ID: id}, name); err != nil {
			return err
		}
	}
	if changes.CardLeftBehind.Message != "" {
		if err := tx.AddOldCard(changes.Row.ID, changes.CardLeftBehind); err != nil {
			return err
		}
	}
	if changes.MovesTournament() {
		// Being in the duel's own transaction, this outlasts any crash before the next pairing opens.
		if err := tx.MarkTournamentDue(changes.Row.Tournament, now); err != nil {
			return err
		}
	}
	return saveWounds(tx, d, changes)
}

func saveLog(tx *store.Tx, changes duel.Changes) error {
	id := changes.Row.ID
	for _, seq := range changes.Undone {
		if err := tx.MarkUndone(id, seq); err != nil {
			return err
		}
	}
	for _, entry := range changes.Entries {
		if err := tx.AppendEntry(id, entry); err != nil {
			return err
		}
	}
	for _, words := range changes.Words {
		if err := tx.AddWords(id, words); err != nil {
			return err
		}
	}
	return nil
}

func saveUtterances(tx *store.Tx, changes duel.Changes, now duel.Instant) error {
	id := changes.Row.ID
	if changes.UndoesWords {
		if err := tx.DropUndoneUtterances(id, now); err != nil {
			return err
		}
	}
	for _, utterance := range changes.Utterances {
		if err := tx.AddUtterance(id, utterance); err != nil {
			return err
		}
	}
	return nil
}

func saveParts(tx *store.Tx, changes duel.Changes) error {
	for id, parts := range changes.Parts {
		member := server.Member{Guild: changes.Row.Guild, ID: id}
		if err := tx.DropPlayerParts(changes.Row.ID, member); err != nil {
			return err
		}
		for _, part := range parts {
			if err := tx.AddPart(changes.Row.ID, member, part); err != nil {
				return err
			}
		}
	}
	return nil
}
