// Package ledger has the reads and writes that several use cases share. Above all it loads a duel with
// all that it needs, and saves what that has changed. It also has house rules and themes. It decides nothing.
package ledger

import (
	"errors"

	"duelbot/bot/text/theme"
	"duelbot/rules/duel"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// Loaded is a duel with what is stored beside it, and is needed only to show it.
type Loaded struct {
	*duel.Duel
	// OwnTheme is nil, or returns nil, for a duel in its rule set's default theme.
	OwnTheme theme.Lazy
	Shown    store.ShownCard
}

// Theme returns the theme that the duel was given, or nil for its rule set's default.
func (l Loaded) Theme() *theme.Theme {
	if l.OwnTheme == nil {
		return nil
	}
	return l.OwnTheme()
}

// Load returns a duel for the bot's own work, in which nobody needs a permission.
func Load(tx *store.Tx, id duel.ID) (Loaded, error) {
	data, err := tx.Duel(id)
	if err != nil {
		return Loaded{}, err
	}
	return load(tx, duel.Snapshot{Data: *data})
}

// LoadFor returns a duel of the actor's server, with what decides their permissions.
func LoadFor(tx *store.Tx, actor server.Actor, id duel.ID) (Loaded, error) {
	data, err := tx.DuelIn(actor.Guild, id)
	if errors.Is(err, store.ErrNotFound) {
		return Loaded{}, refusal.NoSuchDuel.With(id)
	}
	if err != nil {
		return Loaded{}, err
	}
	participations, err := tx.Participations(id)
	if err != nil {
		return Loaded{}, err
	}
	return load(tx, duel.Snapshot{Data: *data, Participations: participations})
}

func load(tx *store.Tx, snapshot duel.Snapshot) (Loaded, error) {
	data := &snapshot.Data
	toldIn, err := Theme(tx, data.Guild, data.Theme)
	if err != nil {
		return Loaded{}, err
	}
	snapshot.Theme = toldIn.ForDuel()
	if err := complete(tx, &snapshot); err != nil {
		return Loaded{}, err
	}
	d, err := duel.Load(snapshot)
	if err != nil {
		return Loaded{}, err
	}
	names, err := tx.Names(data.Guild, d.NamesToRead())
	if err != nil {
		return Loaded{}, err
	}
	d.SetNames(names)
	shown, err := tx.ShownCard(data.ID)
	if err != nil {
		return Loaded{}, err
	}
	return Loaded{Duel: d, OwnTheme: toldIn.Read, Shown: shown}, readWounds(tx, d)
}

// complete adds to a snapshot the house rules, the step's log, and any tournament.
func complete(tx *store.Tx, snapshot *duel.Snapshot) error {
	data := &snapshot.Data
	house, err := HouseRules(tx, data.Guild)
	if err != nil {
		return err
	}
	snapshot.GMRole, snapshot.NoWords = house.GMRole, house.NoWords
	snapshot.StepLog, err = tx.Entries(data.ID, data.StepSeq)
	if err == nil && data.Tournament != 0 {
		snapshot.Tournament, err = tx.TournamentInfo(data.Tournament)
	}
	return err
}

// Archive returns a duel's words, and its log from an entry on. From 0, that is the whole of it.
func Archive(tx *store.Tx, d Loaded, from int) (duel.Archive, error) {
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

// Save stores what a duel has changed. A duel that has been saved must be loaded again before it is changed.
func Save(tx *store.Tx, d *duel.Duel, now duel.Instant) error {
	d.Schedule(now)
	changes := d.Changes()
	if err := tx.SaveDuel(changes.Before, changes.After); err != nil {
		return err
	}
	if err := saveLog(tx, changes); err != nil {
		return err
	}
	if err := saveSpeeches(tx, changes, now); err != nil {
		return err
	}
	if err := saveParticipations(tx, changes); err != nil {
		return err
	}
	for id, name := range changes.Names {
		if err := tx.PutName(server.Member{Guild: changes.After.Guild, ID: id}, name); err != nil {
			return err
		}
	}
	if changes.MovesTournament() {
		// Being in the duel's own transaction, this outlasts any crash before the next pairing opens.
		if err := tx.MarkTournamentDue(changes.After.Tournament, now); err != nil {
			return err
		}
	}
	return saveWounds(tx, d, changes)
}

func saveLog(tx *store.Tx, changes duel.Changes) error {
	id := changes.After.ID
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

func saveSpeeches(tx *store.Tx, changes duel.Changes, now duel.Instant) error {
	id := changes.After.ID
	if changes.UndoesSpeeches {
		if err := tx.DropUndoneSpeeches(id, now); err != nil {
			return err
		}
	}
	for _, speech := range changes.Speeches {
		if err := tx.AddSpeech(id, speech); err != nil {
			return err
		}
	}
	return nil
}

func saveParticipations(tx *store.Tx, changes duel.Changes) error {
	for _, id := range changes.LostPlayerRole {
		member := server.Member{Guild: changes.After.Guild, ID: id}
		if err := tx.DropPlayerRoles(changes.After.ID, member); err != nil {
			return err
		}
	}
	for id, roles := range changes.Participations {
		member := server.Member{Guild: changes.After.Guild, ID: id}
		for _, role := range roles {
			if err := tx.AddParticipation(changes.After.ID, member, role); err != nil {
				return err
			}
		}
	}
	return nil
}
