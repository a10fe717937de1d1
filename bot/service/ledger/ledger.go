// Package ledger has the reads and writes that several use cases share. Above all it loads a duel with
// all that it needs, and saves what that has changed. It also has house rules and themes. It decides nothing.
package ledger

import (
	"errors"

	"duelbot/bot/text/theme"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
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
	// Descriptions are for the panels. A load reads those that were revealed as the current step began.
	Descriptions []duel.Speech
	// HasOldCards is set if a replaced card still has its controls.
	HasOldCards bool
	hasWords    bool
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
	head, err := tx.DuelHead(id)
	if err != nil {
		return Loaded{}, err
	}
	return load(tx, head)
}

// LoadFor returns a duel of the actor's server.
func LoadFor(tx *store.Tx, actor server.Actor, id duel.ID) (Loaded, error) {
	head, err := tx.DuelHead(id)
	if errors.Is(err, store.ErrNotFound) || err == nil && head.Guild != actor.Guild {
		return Loaded{}, refusal.NoSuchDuel.With(lang.Number("Duel", id))
	}
	if err != nil {
		return Loaded{}, err
	}
	return load(tx, head)
}

func load(tx *store.Tx, head store.DuelHead) (Loaded, error) {
	snapshot, err := tx.Snapshot(head)
	if err != nil {
		return Loaded{}, err
	}
	data := snapshot.Data()
	toldIn, err := Theme(tx, data.Guild, data.Theme)
	if err != nil {
		return Loaded{}, err
	}
	house, err := decodeHouseRules(head.Settings)
	if err != nil {
		return Loaded{}, err
	}
	around := duel.Surroundings{Theme: toldIn.ForDuel(), GMRole: house.GMRole, NoWords: house.NoWords}
	if data.Tournament != 0 {
		if around.Tournament, err = tx.TournamentInfo(data.Tournament); err != nil {
			return Loaded{}, err
		}
	}
	d := snapshot.Load(around)
	names, err := tx.Names(data.Guild, d.NamesToRead())
	if err != nil {
		return Loaded{}, err
	}
	d.SetNames(names)
	loaded := Loaded{Duel: d, OwnTheme: toldIn.Read, Shown: head.Shown}
	loaded.HasOldCards, loaded.hasWords = head.HasOldCards, head.HasWords
	if err := loaded.ReadDescriptions(tx, data.StepSeq); err != nil {
		return Loaded{}, err
	}
	return loaded, readWounds(tx, d)
}

// ReadDescriptions sets Descriptions to those that were revealed by an entry, or after it.
func (l *Loaded) ReadDescriptions(tx *store.Tx, from int) (err error) {
	if l.Data().Speeches > 0 {
		l.Descriptions, err = tx.Descriptions(l.ID(), from)
	}
	return err
}

// Archive returns a duel's words, and its log from an entry on. From 0, that is the whole of it.
func Archive(tx *store.Tx, d Loaded, from int) (archive duel.Archive, err error) {
	if d.hasWords {
		if archive.Words, err = tx.Words(d.ID()); err != nil {
			return archive, err
		}
	}
	var loaded bool
	if archive.Log, loaded = d.LoadedLog(from); !loaded {
		archive.Log, err = tx.Entries(d.ID(), from)
	}
	return archive, err
}

// NotableEntries returns the last few entries up to a seq that a card tells in brief.
func NotableEntries(tx *store.Tx, d Loaded, last, most int) ([]duel.Entry, error) {
	if notable, loaded := d.LoadedNotableEntries(last, most); loaded {
		return notable, nil
	}
	return tx.NotableEntries(d.ID(), 0, last, most)
}

// Save stores what a duel has changed, and hands on its snapshot. It must be loaded again before it is changed.
func Save(tx *store.Tx, d *duel.Duel, now duel.Instant) error {
	d.Schedule(now)
	if err := SaveData(tx, d); err != nil {
		return err
	}
	changes := d.Changes()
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

// SaveData is Save for a change to a duel's row and seats alone, which moves no deadline.
func SaveData(tx *store.Tx, d *duel.Duel) error {
	changes := d.Changes()
	if err := tx.SaveDuel(changes.Before, changes.After); err != nil {
		return err
	}
	tx.HandOn(d.ID(), d.Snapshot())
	return nil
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
	if changes.UndoesWords {
		if err := tx.DropUndoneWords(id, now); err != nil {
			return err
		}
	}
	if changes.GoneSeat != nil {
		if err := tx.RenumberSpeeches(id, *changes.GoneSeat); err != nil {
			return err
		}
	}
	if changes.ErasesOffers {
		if err := tx.NoteErasure(now); err != nil {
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
