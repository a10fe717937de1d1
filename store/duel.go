package store

import (
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

func duelColumns(d *duel.Data) columns {
	return columns{
		{"version", &d.Version}, {"guild", &d.Guild}, {"phase", &d.Phase}, {"rules", &d.Rules},
		{"terms", asJSON(&d.Terms)},
		{"theme", &d.Theme}, {"tournament", &d.Tournament}, {"rematch", &d.Rematch},
		{"forgotten_starter", &d.ForgottenStarter},
		{"starter", &d.Starter}, {"gm", &d.GM}, {"invited", asJSON(&d.Invitations)}, {"replies", asJSON(&d.Replies)},
		{"offers", asJSON(&d.Offers)},
		{"step", &d.Step}, {"seq", &d.Seq}, {"step_seq", &d.StepSeq}, {"state_seq", &d.StateSeq}, {"speeches", &d.Speeches},

		{"channel", &d.Channel}, {"home", &d.Home}, {"want_thread", &d.WantThread}, {"own_thread", &d.OwnThread},
		{"thread_failed_rev", &d.ThreadFailedRev}, {"last_message", &d.LastMessage}, {"no_card", &d.NoCard},

		{"rev", &d.Rev}, {"news_rev", &d.NewsRev}, {"post_rev", &d.PostRev}, {"ping_rev", &d.PingRev},
		{"last_actor", &d.LastActor},

		{"clock", &d.PerStep}, {"deadline", &d.Deadline}, {"clock_stage", &d.Stage},
		{"touched_at", &d.TouchedAt}, {"nudge_at", &d.NudgeAt}, {"due_at", &d.DueAt},

		{"ended_at", &d.EndedAt}, {"ending", &d.Ending}, {"rounds", &d.Rounds},
		{"versus_npc", &d.VersusNPC}, {"until", &d.Until},
	}
}

var (
	selectDuel = `SELECT ` + duelColumns(new(duel.Data)).names() + ` FROM duels WHERE id = ?`
	insertDuel = `INSERT ` + duelColumns(new(duel.Data)).into("duels") + ` RETURNING id`
)

// Duel loads a duel's row and seats.
func (tx *Tx) Duel(id duel.ID) (*duel.Data, error) {
	d, err := tx.DuelWithoutSeats(id)
	if err != nil {
		return nil, err
	}
	d.Seats, err = tx.seats(id)
	return d, err
}

// DuelWithoutSeats loads a duel's row alone. Saving it leaves the seats as they are.
func (tx *Tx) DuelWithoutSeats(id duel.ID) (*duel.Data, error) {
	d, err := first(rows(tx, func(d *duel.Data) []any { return duelColumns(d).fields() }, selectDuel, id))
	d.ID = id
	return &d, err
}

// SaveDuel writes what has changed in a duel. A new one, whose ID is 0, gets its number.
func (tx *Tx) SaveDuel(before, after *duel.Data) (err error) {
	if after.ID == 0 {
		after.ID, err = value[duel.ID](tx, insertDuel, duelColumns(after).fields()...)
	} else {
		err = tx.updateDuel(before, after)
	}
	if err != nil {
		return err
	}
	return tx.saveSeats(after.ID, before.Seats, after.Seats)
}

// updateDuel raises the version. Beside that it sets only the columns that have changed,
// since even the same value would rewrite a column's index.
func (tx *Tx) updateDuel(before, after *duel.Data) error {
	after.Version = before.Version + 1
	changed := duelColumns(after).changedFrom(duelColumns(before))
	return tx.exec(`UPDATE duels SET `+changed.assignments()+` WHERE id = ?`, append(changed.fields(), after.ID)...)
}

// Unfinished lists a server's pending and live duels, oldest first. A channel or a member narrows the list.
func (tx *Tx) Unfinished(guild server.GuildID, channel server.ChannelID, member server.MemberID) ([]duel.ID, error) {
	return values[duel.ID](tx, `
		SELECT id FROM duels
		WHERE guild = ?1 AND phase IN ('open', 'live') AND ?2 IN ('', channel)
		  AND (?3 = '' OR id IN (SELECT duel FROM participations WHERE member = ?3 AND guild = ?1))
		ORDER BY id`, guild, channel, member)
}

// UnfinishedInThreads lists the pending and live duels in a channel's threads, oldest first.
func (tx *Tx) UnfinishedInThreads(guild server.GuildID, parent server.ChannelID) ([]duel.ID, error) {
	return values[duel.ID](tx, `
		SELECT id FROM duels WHERE guild = ?1 AND phase IN ('open', 'live') AND home = ?2 AND channel != ?2
		ORDER BY id`, guild, parent)
}

// CountUnfinished counts a server's pending and live duels, and those of them that the member started,
// whether or not they have been forgotten since.
func (tx *Tx) CountUnfinished(member server.Member) (inGuild, started int, err error) {
	err = tx.queryRow(`
		SELECT count(*), count(*) FILTER (WHERE starter = ? OR forgotten_starter = ?) FROM duels
		WHERE guild = ? AND phase IN ('open', 'live')`, member.ID, member.ID.Hash(), member.Guild).
		Scan(&inGuild, &started)
	return inGuild, started, err
}
