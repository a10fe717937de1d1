package store

import (
	"time"

	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// Due is a duel or a tournament that the sweeper must look at.
type Due[ID duel.ID | duel.TournamentID] struct {
	ID ID
	// Payer is the starter of a duel, or the organiser of a tournament and its duels.
	Payer server.Payer
}

// Due lists up to limit of a shard's duels that are due, the longest due first.
func (tx *Tx) Due(shard Shard, now duel.Instant, limit int) ([]Due[duel.ID], error) {
	return firstDueOfEachPayer[duel.ID](tx, `
		SELECT id, guild, due_at,
			coalesce((SELECT organiser FROM tournaments WHERE id = tournament), starter) AS member,
			coalesce((SELECT forgotten_organiser FROM tournaments WHERE id = tournament), forgotten_starter) AS forgotten
		FROM duels`, shard, now, limit)
}

// DueTournaments is Due for tournaments.
func (tx *Tx) DueTournaments(shard Shard, now duel.Instant, limit int) ([]Due[duel.TournamentID], error) {
	return firstDueOfEachPayer[duel.TournamentID](tx,
		`SELECT id, guild, due_at, organiser AS member, forgotten_organiser AS forgotten FROM tournaments`,
		shard, now, limit)
}

// firstDueOfEachPayer lists only one for each payer, so that nobody's hide another's.
func firstDueOfEachPayer[ID duel.ID | duel.TournamentID](
	tx *Tx, selectAll string, shard Shard, now duel.Instant, limit int,
) ([]Due[ID], error) {
	type row struct {
		ID        ID
		Guild     server.GuildID
		Member    server.MemberID
		Forgotten server.MemberHash
		Since     duel.Instant
	}
	// Without the plus signs, SQLite compiles the statement anew for each value.
	found, err := structs[row](tx, `
		SELECT id, guild, member, forgotten, min(due_at) AS since FROM (`+selectAll+`)
		WHERE due_at > 0 AND due_at <= +? AND `+inShard+`
		GROUP BY member, forgotten, iif(member = '' AND forgotten = 0, guild, '') ORDER BY since LIMIT +?`,
		now, shard.Count, shard.Index, limit)
	var due []Due[ID]
	for _, r := range found {
		due = append(due, Due[ID]{r.ID, server.NewPayer(r.Guild, r.Member, r.Forgotten)})
	}
	return due, err
}

// PutOff has the sweeper leave a duel that is due alone until a later time.
func (tx *Tx) PutOff(id duel.ID, until duel.Instant) error {
	return tx.exec(`UPDATE duels SET due_at = ? WHERE id = ? AND due_at > 0`, until, id)
}

// SaveHeartbeat notes that a shard was connected at that moment.
func (tx *Tx) SaveHeartbeat(shard Shard, at duel.Instant) error {
	return tx.exec(`INSERT OR REPLACE INTO pulses VALUES (?, ?)`, shard.Index, at)
}

// LastHeartbeat returns when a shard was last connected, or 0.
func (tx *Tx) LastHeartbeat(shard Shard) (duel.Instant, error) {
	return valueOrZero[duel.Instant](tx, `SELECT at FROM pulses WHERE shard = ?`, shard.Index)
}

// Reshard gives every shard the oldest heartbeat, if the number of shards has changed.
func (tx *Tx) Reshard(count int) error {
	heartbeats, err := values[duel.Instant](tx, `SELECT at FROM pulses ORDER BY at`)
	if err != nil || len(heartbeats) == 0 || len(heartbeats) == count {
		return err
	}
	if err := tx.exec(`DELETE FROM pulses`); err != nil {
		return err
	}
	for index := range count {
		if err := tx.SaveHeartbeat(Shard{Index: index, Count: count}, heartbeats[0]); err != nil {
			return err
		}
	}
	return nil
}

// Postpone moves every deadline of a shard's duels later. It returns the duels
// whose card shows a deadline, having raised their rev.
func (tx *Tx) Postpone(shard Shard, by time.Duration) ([]duel.ID, error) {
	const unfinished, ticking = `due_at > 0 AND ` + inShard, `deadline > 0 AND clock_stage != 'expired'`
	shift := by.Milliseconds()
	// due_at stays: looking too early is harmless, and a duel that awaits the bot keeps its place in the queue.
	// So does the touched_at of a duel whose card is on its way, since the card's nonce is made of it.
	err := tx.exec(`
		UPDATE duels SET touched_at = touched_at + ?
		WHERE rev <= (SELECT shown.rev FROM shown_cards AS shown WHERE duel = id) AND `+unfinished,
		shift, shard.Count, shard.Index)
	if err != nil {
		return nil, err
	}
	return values[duel.ID](tx, `
		UPDATE duels SET deadline = deadline + ?, rev = rev + 1
		WHERE `+unfinished+` AND `+ticking+` RETURNING id`,
		shift, shard.Count, shard.Index)
}
