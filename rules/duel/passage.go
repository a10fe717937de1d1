package duel

import (
	"duelbot/rules"
	"duelbot/rules/server"
)

// Passage is utterances that have yet to be posted: one speech, or the prose of the moves that were revealed
// together. It gets messages of its own, which are never edited, and so stay in the channel for good.
type Passage struct {
	Scene
	// Utterances is empty if what was left to post has been forgotten or undone since.
	Utterances []Utterance
	// Before is news that no card has told yet. Result is what came of the moves that the prose describes.
	Before, Result []rules.Event
	// Below is the message that a press saw at the foot of the channel. It stays until the passage is posted.
	Below server.MessageID

	rows []UtteranceRow
	// uttered is the number of the duel's last utterance.
	uttered int
	cards   server.Cards
}

// MostInPassage is how many utterances can be revealed together.
const MostInPassage = rules.MaxSeats

// OwesPassage reports whether there is one to post. It must wait for the duel's first card.
func (d *Duel) OwesPassage() bool { return d.row.Uttered > d.row.ShownUttered && d.row.ShownRev > 0 }

// Unshown returns the last utterance and the last entry that Discord has been sent.
func (d *Duel) Unshown() (afterNumber, afterSeq int) { return d.row.ShownUttered, d.row.ShownSeq }

// Passage returns the next to post, given some of the utterances and all of the log that are Unshown.
func (d *Duel) Passage(unshown []UtteranceRow, archive Archive) (Passage, error) {
	passage := Passage{
		Scene: d.publicScene(), Below: d.row.LastMessage,
		rows: leadingGroup(unshown), uttered: d.row.Uttered, cards: d.terms.Cards,
	}
	for _, row := range passage.rows {
		passage.Utterances = append(passage.Utterances, utteranceOf(row))
	}
	if hasNews := d.row.StateSeq > d.row.ShownSeq; !hasNews || len(unshown) == 0 || unshown[0].Seq <= d.row.ShownSeq {
		return passage, nil
	}
	first, public := unshown[0], rules.Audience{}
	var err error
	passage.Before, err = d.tell(archive, d.row.ShownSeq, lastBefore(first), public)
	if err == nil {
		passage.Result, err = d.tell(archive, lastBefore(first), first.Seq, public)
	}
	return passage, err
}

// leadingGroup returns the first utterance, with any prose that was revealed together with it.
func leadingGroup(all []UtteranceRow) []UtteranceRow {
	count := min(len(all), 1)
	for count < len(all) && all[count].Kind == Prose && all[count].Seq == all[0].Seq {
		count++
	}
	return all[:count]
}

// lastBefore returns the last entry that is told before an utterance.
func lastBefore(utterance UtteranceRow) int {
	if utterance.Kind == Prose {
		return utterance.Seq - 1
	}
	return utterance.Seq
}

// Number tells the next message of a passage that is not empty from all others of its duel.
func (p Passage) Number() int { return p.rows[0].Number }

// MarkSkipped notes in the duel's row that an empty passage needs no message.
func (p Passage) MarkSkipped(row *Row) { row.ShownUttered = p.uttered }

// MarkPosted notes in the duel's row, which may have changed since the passage was made, that a message has
// so many of its utterances. It returns the card that must now shrink, if any.
func (p Passage) MarkPosted(row *Row, count int) (replaced ReplacedCard) {
	last := p.rows[count-1]
	row.ShownUttered = last.Number
	if p.cards != server.CardEveryStep && row.PostRev <= row.ShownRev && row.LastMessage == row.Message {
		// News must not be edited in above the passage. A card that is posted anyway keeps its nonce.
		row.LastMessage = ""
	}
	if p.Before == nil && p.Result == nil || row.Channel != p.Channel {
		return ReplacedCard{}
	}
	told := last.Seq
	if count < len(p.rows) {
		told = lastBefore(last) // The result goes with the passage's last message.
	}
	// The card is above this news now, so the next is a new one, and has only what comes after.
	replaced = AsOldCard(row)
	row.Message, row.MessageFrom, row.CardFrom, row.ShownSeq = "", told, told, told
	return replaced
}
