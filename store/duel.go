package store

import (
	"slices"
	"time"

	"duelbot/rules"
)

// Phase is where a duel is in its life.
type Phase string

// The phases. A pending duel is open, and awaits an answer; a lapsed one never got it.
const (
	Pending  Phase = "open"
	Live     Phase = "live"
	Finished Phase = "finished"
	Lapsed   Phase = "lapsed"
)

// Duel is a duel's row and its seats. SaveDuel writes what has changed in them.
type Duel struct {
	ID      DuelID
	Guild   GuildID
	Channel ChannelID
	Phase   Phase
	Rules   rules.Name
	// Terms is what the duel was opened with, as JSON that names nobody.
	Terms       string
	Starter, GM MemberID
	Rematch     DuelID
	Seats       []Seat
	// Home is the duel's channel or, if that is a thread, its parent.
	Home ChannelID
	// Invited is the members who are asked to join, as JSON, or "".
	Invited string
	// Replies is who has accepted, declined or withdrawn, as JSON, or "".
	Replies string
	// Theme and Tournament are written only with a new duel.
	Theme      ThemeID
	Tournament TournamentID

	// Step is 0 until the match begins.
	Step int
	// Seq is the last entry's, StepSeq that of the one that opened the step, and StateSeq that of the last with a state.
	Seq, StepSeq, StateSeq int

	Card
	Clock
	Outcome

	stored *Duel
}

// Card is what Discord shows of a duel, and how far behind it is.
type Card struct {
	// Rev rises with each public change. PostRev is the last that needs a new
	// message rather than an edit, and PingRev the last that needs a ping.
	Rev, PostRev, PingRev int
	// NewsRev is the last that needs a new message unless play is brisk.
	NewsRev int
	// LastActor made the last public change, and so needs no ping.
	LastActor  MemberID
	WantThread bool
	// OwnThread is set if the bot has opened the duel's thread. OwedToParent is what has yet to be posted outside it.
	OwnThread    bool
	OwedToParent ParentNote

	Message MessageID
	// The message shows ShownRev, and its news is of the entries after CardFrom up to ShownSeq.
	ShownRev, ShownSeq, CardFrom int
	// MessageFrom is the last entry that earlier messages have told.
	MessageFrom int
	// LastMessage is the one that the latest press saw at the foot of the channel.
	LastMessage MessageID
	// Trouble is why the card cannot be sent, and is not being tried.
	Trouble Trouble

	// Uttered is the number of the last utterance, and ShownUttered that of the last which was posted.
	Uttered, ShownUttered int
}

// ParentNote is a kind of message for the parent of a duel's thread.
type ParentNote string

// Trouble is a reason for which Discord refuses a card.
type Trouble string

// Clock is a duel's deadlines.
type Clock struct {
	// PerStep is 0 without a clock.
	PerStep   time.Duration
	Deadline  Instant
	Stage     ClockStage
	TouchedAt Instant
	// NudgeAt is when those awaited are pinged, if the card has asked them without a ping.
	NudgeAt Instant
	// DueAt is when the sweeper must next look at the duel.
	DueAt Instant
}

// ClockStage is how far a step's clock has run.
type ClockStage string

// The stages.
const (
	Running  ClockStage = ""
	Reminded ClockStage = "reminded"
	Expired  ClockStage = "expired"
)

// Outcome is how a duel ended, kept beside the log so that lists need not read that.
type Outcome struct {
	EndedAt   Instant
	Ending    Ending
	Rounds    int
	VersusNPC bool
	Until     Until
}

// Until names the point at which a fighter was out. It is empty if that was being down.
type Until string

// Ending is why a match ended, or why a challenge lapsed.
type Ending string

// plainColumns are those that no index holds.
func (d *Duel) plainColumns() columns {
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

func (d *Duel) columns() columns {
	indexed := columns{
		{"guild", &d.Guild}, {"phase", &d.Phase}, {"ended_at", &d.EndedAt}, {"due_at", &d.DueAt},
		{"theme", &d.Theme}, {"tournament", &d.Tournament},
	}
	return append(indexed, d.plainColumns()...)
}

var (
	selectDuel = `SELECT ` + new(Duel).columns().names() + ` FROM duels WHERE id = ?`
	insertDuel = `INSERT ` + new(Duel).columns().into("duels") + ` RETURNING id`
	updateDuel = `UPDATE duels SET (` + new(Duel).plainColumns().names() + `) = (` +
		new(Duel).plainColumns().placeholders() + `) WHERE id = ?`
)

// Duel loads a duel for the bot's own work. For a member, use DuelIn.
func (tx *Tx) Duel(id DuelID) (*Duel, error) {
	d, err := tx.DuelWithoutSeats(id)
	if err != nil {
		return nil, err
	}
	d.Seats, err = tx.seats(id)
	d.stored.Seats = slices.Clone(d.Seats)
	return d, err
}

// DuelWithoutSeats loads a duel's row alone. Saving it leaves the seats as they are.
func (tx *Tx) DuelWithoutSeats(id DuelID) (*Duel, error) {
	d, err := first(rows(tx, func(d *Duel) []any { return d.columns().fields() }, selectDuel, id))
	if err != nil {
		return nil, err
	}
	d.ID = id
	d.markStored()
	return &d, nil
}

// DuelIn loads a duel of the given server. Another server's is ErrNotFound.
func (tx *Tx) DuelIn(guild GuildID, id DuelID) (*Duel, error) {
	d, err := tx.Duel(id)
	if err == nil && d.Guild != guild {
		return nil, ErrNotFound
	}
	return d, err
}

func (d *Duel) markStored() {
	stored := *d
	stored.Seats, stored.stored = slices.Clone(d.Seats), nil
	d.stored = &stored
}

// SaveDuel writes a duel. A new one gets its number.
func (tx *Tx) SaveDuel(d *Duel) error {
	var storedSeats []Seat
	var err error
	if d.stored == nil {
		d.ID, err = value[DuelID](tx, insertDuel, d.columns().fields()...)
	} else {
		storedSeats = d.stored.Seats
		err = tx.updateDuel(d)
	}
	if err != nil {
		return err
	}
	if err := tx.saveSeats(d.ID, storedSeats, d.Seats); err != nil {
		return err
	}
	d.markStored()
	return nil
}

// updateDuel sets an indexed column only if it has changed, since even the same value would rewrite its index.
func (tx *Tx) updateDuel(d *Duel) error {
	if d.Guild != d.stored.Guild || d.Phase != d.stored.Phase || d.EndedAt != d.stored.EndedAt {
		err := tx.exec(`UPDATE duels SET guild = ?, phase = ?, ended_at = ? WHERE id = ?`, d.Guild, d.Phase, d.EndedAt, d.ID)
		if err != nil {
			return err
		}
	}
	if d.DueAt != d.stored.DueAt {
		if err := tx.exec(`UPDATE duels SET due_at = ? WHERE id = ?`, d.DueAt, d.ID); err != nil {
			return err
		}
	}
	return tx.exec(updateDuel, append(d.plainColumns().fields(), d.ID)...)
}

// Unfinished lists a server's open and live duels, oldest first. A channel or a member narrows the list.
func (tx *Tx) Unfinished(guild GuildID, channel ChannelID, member MemberID) ([]DuelID, error) {
	return values[DuelID](tx, `
		SELECT id FROM duels
		WHERE guild = ?1 AND phase IN ('open', 'live') AND ?2 IN ('', channel)
		  AND (?3 = '' OR id IN (SELECT duel FROM parts WHERE member = ?3 AND guild = ?1))
		ORDER BY id`, guild, channel, member)
}

// UnfinishedInThreads lists the open and live duels in a channel's threads, oldest first.
func (tx *Tx) UnfinishedInThreads(guild GuildID, parent ChannelID) ([]DuelID, error) {
	return values[DuelID](tx, `
		SELECT id FROM duels WHERE guild = ?1 AND phase IN ('open', 'live') AND home = ?2 AND channel != ?2
		ORDER BY id`, guild, parent)
}

// CountUnfinished counts a server's open and live duels, and those of them that the member started.
func (tx *Tx) CountUnfinished(member Member) (inGuild, started int, err error) {
	err = tx.queryRow(`
		SELECT count(*), count(*) FILTER (WHERE starter = ?) FROM duels
		WHERE guild = ? AND phase IN ('open', 'live')`, member.ID, member.Guild).Scan(&inGuild, &started)
	return inGuild, started, err
}
