package store

import (
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// plainColumns are those that no index holds.
func plainColumns(d *duel.Row) columns {
	return columns{
		{"channel", &d.Channel}, {"rules", &d.Rules}, {"terms", &d.Terms},
		{"starter", &d.Starter}, {"gm", &d.GM}, {"rematch", &d.Rematch}, {"home", &d.Home}, {"invited", &d.Invited},
		{"step", &d.Step}, {"seq", &d.Seq}, {"step_seq", &d.StepSeq}, {"state_seq", &d.StateSeq},
		{"rev", &d.Rev}, {"post_rev", &d.PostRev}, {"ping_rev", &d.PingRev}, {"last_actor", &d.LastActor},
		{"want_thread", &d.WantThread}, {"message", &d.Message}, {"shown_rev", &d.ShownRev},
		{"shown_seq", &d.ShownSeq}, {"card_from", &d.CardFrom}, {"trouble", &d.Trouble},
		{"clock", &d.PerStep}, {"deadline", &d.Deadline}, {"clock_stage", &d.Stage}, {"touched_at", &d.TouchedAt},
		{"ending", &d.Ending}, {"rounds", &d.Rounds}, {"versus_npc", &d.VersusNPC}, {"until", &d.Until},
		{"news_rev", &d.NewsRev}, {"message_from", &d.MessageFrom}, {"last_message", &d.LastMessage},
		{"nudge_at", &d.NudgeAt}, {"own_thread", &d.OwnThread}, {"owed_to_parent", &d.OwedToParent},
		{"replies", &d.Replies}, {"uttered", &d.Uttered}, {"shown_uttered", &d.ShownUttered},
	}
}

func duelColumns(d *duel.Row) columns {
	indexed := columns{
		{"guild", &d.Guild}, {"phase", &d.Phase}, {"ended_at", &d.EndedAt}, {"due_at", &d.DueAt},
		{"theme", &d.Theme}, {"tournament", &d.Tournament},
	}
	return append(indexed, plainColumns(d)...)
}

var (
	selectDuel = `SELECT ` + duelColumns(new(duel.Row)).names() + ` FROM duels WHERE id = ?`
	insertDuel = `INSERT ` + duelColumns(new(duel.Row)).into("duels") + ` RETURNING id`
	updateDuel = `UPDATE duels SET (` + plainColumns(new(duel.Row)).names() + `) = (` +
		plainColumns(new(duel.Row)).placeholders() + `) WHERE id = ?`
)

// Duel loads a duel for the bot's own work. For a member, use DuelIn.
func (tx *Tx) Duel(id duel.ID) (*duel.Row, error) {
	d, err := tx.DuelWithoutSeats(id)
	if err != nil {
		return nil, err
	}
	d.Seats, err = tx.seats(id)
	return d, err
}

// DuelWithoutSeats loads a duel's row alone. Saving it leaves the seats as they are.
func (tx *Tx) DuelWithoutSeats(id duel.ID) (*duel.Row, error) {
	d, err := first(rows(tx, func(d *duel.Row) []any { return duelColumns(d).fields() }, selectDuel, id))
	if err != nil {
		return nil, err
	}
	d.ID = id
	return &d, nil
}

// DuelIn loads a duel of the given server. Another server's is ErrNotFound.
func (tx *Tx) DuelIn(guild server.GuildID, id duel.ID) (*duel.Row, error) {
	d, err := tx.Duel(id)
	if err == nil && d.Guild != guild {
		return nil, ErrNotFound
	}
	return d, err
}

// SaveDuel writes what has changed in a duel since it was loaded. A new one, whose ID is 0, gets its number.
func (tx *Tx) SaveDuel(loaded, d *duel.Row) (err error) {
	if d.ID == 0 {
		d.ID, err = value[duel.ID](tx, insertDuel, duelColumns(d).fields()...)
	} else {
		err = tx.updateDuel(loaded, d)
	}
	if err != nil {
		return err
	}
	return tx.saveSeats(d.ID, loaded.Seats, d.Seats)
}

// updateDuel sets an indexed column only if it has changed, since even the same value would rewrite its index.
func (tx *Tx) updateDuel(loaded, d *duel.Row) error {
	if d.Guild != loaded.Guild || d.Phase != loaded.Phase || d.EndedAt != loaded.EndedAt {
		err := tx.exec(`UPDATE duels SET guild = ?, phase = ?, ended_at = ? WHERE id = ?`, d.Guild, d.Phase, d.EndedAt, d.ID)
		if err != nil {
			return err
		}
	}
	if d.DueAt != loaded.DueAt {
		if err := tx.exec(`UPDATE duels SET due_at = ? WHERE id = ?`, d.DueAt, d.ID); err != nil {
			return err
		}
	}
	return tx.exec(updateDuel, append(plainColumns(d).fields(), d.ID)...)
}

// Unfinished lists a server's open and live duels, oldest first. A channel or a member narrows the list.
func (tx *Tx) Unfinished(guild server.GuildID, channel server.ChannelID, member server.MemberID) ([]duel.ID, error) {
	return values[duel.ID](tx, `
		SELECT id FROM duels
		WHERE guild = ?1 AND phase IN ('open', 'live') AND ?2 IN ('', channel)
		  AND (?3 = '' OR id IN (SELECT duel FROM parts WHERE member = ?3 AND guild = ?1))
		ORDER BY id`, guild, channel, member)
}

// UnfinishedInThreads lists the open and live duels in a channel's threads, oldest first.
func (tx *Tx) UnfinishedInThreads(guild server.GuildID, parent server.ChannelID) ([]duel.ID, error) {
	return values[duel.ID](tx, `
		SELECT id FROM duels WHERE guild = ?1 AND phase IN ('open', 'live') AND home = ?2 AND channel != ?2
		ORDER BY id`, guild, parent)
}

// CountUnfinished counts a server's open and live duels, and those of them that the member started.
func (tx *Tx) CountUnfinished(member server.Member) (inGuild, started int, err error) {
	err = tx.queryRow(`
		SELECT count(*), count(*) FILTER (WHERE starter = ?) FROM duels
		WHERE guild = ? AND phase IN ('open', 'live')`, member.ID, member.Guild).Scan(&inGuild, &started)
	return inGuild, started, err
}
