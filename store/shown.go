package store

import (
	"database/sql"
	"errors"

	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// This file keeps the record of what Discord has been sent. Only package deliver writes it.

// DeliveryError is why Discord refuses a card or a board. The empty one is none.
type DeliveryError string

// The reasons.
const (
	NoPermission DeliveryError = "permission"
	NoAccess     DeliveryError = "access"
	NotInThread  DeliveryError = "uninvited"
	ChannelGone  DeliveryError = "gone"
	ThreadLocked DeliveryError = "locked"
	AutoMod      DeliveryError = "automod"
	Rejected     DeliveryError = "rejected"
)

// ShownCard is what Discord has been sent of a duel. The zero one is nothing.
type ShownCard struct {
	// Message is the card that is up, if any. Channel is where, since the duel may have moved on.
	Channel server.ChannelID
	Message server.MessageID
	// Rev is the duel's revision that was last shown. PostingRev is the last that was about to be posted.
	Rev, PostingRev int
	// The message tells the entries after MessageFrom up to Seq. Those after NewsFrom are its news.
	MessageFrom, NewsFrom, Seq int
	// OwesChart is set while the message is a finished duel's card without its chart.
	OwesChart bool
	// Speeches is the number of the last speech that was posted.
	Speeches int
	// These are for the parent of the duel's own thread. ResultStep is the step of the last result posted there.
	LinkPosted bool
	ResultStep int
	// Error is why nothing more is being sent.
	Error DeliveryError
}

// MessageIn returns the card's message if it is up in that channel, and otherwise "".
func (s ShownCard) MessageIn(channel server.ChannelID) server.MessageID {
	if s.Channel != channel {
		return ""
	}
	return s.Message
}

func (s *ShownCard) columns() columns {
	return columns{
		{"channel", &s.Channel}, {"message", &s.Message}, {"rev", &s.Rev}, {"posting_rev", &s.PostingRev},
		{"message_from", &s.MessageFrom}, {"news_from", &s.NewsFrom}, {"seq", &s.Seq}, {"speeches", &s.Speeches},
		{"link_posted", &s.LinkPosted}, {"result_step", &s.ResultStep}, {"delivery_error", &s.Error},
		{"owes_chart", &s.OwesChart},
	}
}

var selectShownCard = `SELECT ` + new(ShownCard).columns().names() + ` FROM shown_cards WHERE duel = ?`

// ShownCard returns what has been sent of a duel.
func (tx *Tx) ShownCard(id duel.ID) (shown ShownCard, err error) {
	err = tx.queryRow(selectShownCard, id).Scan(shown.columns().fields()...)
	return shown, ignoreNoRows(err)
}

func ignoreNoRows(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	return err
}

// PutShownCard replaces what ShownCard returns.
func (tx *Tx) PutShownCard(id duel.ID, shown ShownCard) error {
	row := append(shown.columns(), columns{{"duel", id}}...)
	return tx.exec(`REPLACE `+row.into("shown_cards"), row.fields()...)
}

// UnshownDuels lists the duels for which Discord has something still to be sent.
func (tx *Tx) UnshownDuels() ([]duel.ID, error) {
	return values[duel.ID](tx, `
		SELECT id FROM duels LEFT JOIN shown_cards AS shown ON shown.duel = id
		WHERE shown.duel IS NULL AND NOT no_card OR delivery_error = '' AND (owes_chart OR
			duels.rev > shown.rev OR duels.speeches > shown.speeches OR id IN (SELECT duel FROM old_cards)
			OR own_thread AND tournament = 0 AND (NOT link_posted OR phase = 'finished' AND result_step != step))`)
}

// OldCard is a card that a newer one has replaced, and that still has its controls.
type OldCard struct {
	Channel server.ChannelID
	Message server.MessageID
	// The card has told the entries after AfterSeq up to LastSeq. Those after NewsSeq were its news.
	// One that was posted after entry 9, and last edited for entries 31 to 33, has 9, 30 and 33.
	AfterSeq, NewsSeq, LastSeq int
}

func (c *OldCard) fields() []any {
	return []any{&c.Channel, &c.Message, &c.AfterSeq, &c.NewsSeq, &c.LastSeq}
}

// AddOldCard notes a card that must shrink to its story.
func (tx *Tx) AddOldCard(id duel.ID, card OldCard) error {
	return tx.exec(`INSERT OR IGNORE INTO old_cards VALUES (?, ?, ?, ?, ?, ?)`, append([]any{id}, card.fields()...)...)
}

// DropOldCard notes that a card needs nothing more.
func (tx *Tx) DropOldCard(id duel.ID, card OldCard) error {
	return tx.exec(`DELETE FROM old_cards WHERE duel = ? AND message = ?`, id, card.Message)
}

// OldCards lists a duel's cards that must shrink to their stories.
func (tx *Tx) OldCards(id duel.ID) ([]OldCard, error) {
	return rows(tx, (*OldCard).fields,
		`SELECT channel, message, after_seq, news_seq, last_seq FROM old_cards WHERE duel = ?`, id)
}

// ShownBoard is what Discord has been sent of a tournament. The zero one is nothing.
type ShownBoard struct {
	Channel server.ChannelID
	Message server.MessageID
	// Rev is the tournament's revision that was last shown.
	Rev int
	// Announced is set once the champion's own message has been dealt with.
	Announced bool
	// Error is why Discord refused the revision ErrorRev. The next is tried again.
	Error    DeliveryError
	ErrorRev int
}

func (s *ShownBoard) columns() columns {
	return columns{
		{"channel", &s.Channel}, {"message", &s.Message}, {"rev", &s.Rev}, {"announced", &s.Announced},
		{"delivery_error", &s.Error}, {"error_rev", &s.ErrorRev},
	}
}

// ShownBoard returns what has been sent of a tournament.
func (tx *Tx) ShownBoard(id duel.TournamentID) (shown ShownBoard, err error) {
	row := shown.columns()
	err = tx.queryRow(`SELECT `+row.names()+` FROM shown_boards WHERE tournament = ?`, id).Scan(row.fields()...)
	return shown, ignoreNoRows(err)
}

// PutShownBoard replaces what ShownBoard returns.
func (tx *Tx) PutShownBoard(id duel.TournamentID, shown ShownBoard) error {
	row := append(shown.columns(), columns{{"tournament", id}}...)
	return tx.exec(`REPLACE `+row.into("shown_boards"), row.fields()...)
}

// UnshownTournaments lists the tournaments for which Discord has something still to be sent.
func (tx *Tx) UnshownTournaments() ([]duel.TournamentID, error) {
	return values[duel.TournamentID](tx, `
		SELECT id FROM tournaments LEFT JOIN shown_boards AS shown ON shown.tournament = id
		WHERE shown.tournament IS NULL OR error_rev != tournaments.rev AND (
			tournaments.rev > shown.rev OR phase = 'finished' AND NOT announced)`)
}
