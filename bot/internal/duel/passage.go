package duel

import (
	"slices"

	"duelbot/rules"
	"duelbot/store"
)

// Passage is fighters' words that have yet to be posted: one speech, or the prose of the moves that were revealed
// together. It gets messages of its own, which are never edited, and so stay in the channel for good.
type Passage struct {
	Scene
	// Words is empty if what was left to post has been forgotten or undone since.
	Words []Utterance
	// Before is news that no card has told yet, and Result is what came of the moves. A speech has neither.
	Before, Result []rules.Event

	rows []store.Utterance
	// uttered is the number of the duel's last utterance.
	uttered int
}

// MostInPassage is how many utterances can be revealed together.
const MostInPassage = rules.MaxSeats

// OwesWords reports whether there is a Passage to post. It must wait for the duel's first card.
func (d *Duel) OwesWords() bool { return d.row.Uttered > d.row.ShownUttered && d.row.ShownRev > 0 }

// Unshown returns the last utterance and the last entry that Discord has been sent.
func (d *Duel) Unshown() (afterNumber, afterSeq int) { return d.row.ShownUttered, d.row.ShownSeq }

// Passage returns the next words to post, given some of the utterances and all of the log that are Unshown.
func (d *Duel) Passage(unshown []store.Utterance, archive Archive) (Passage, error) {
	passage := Passage{Scene: d.publicScene(), uttered: d.row.Uttered}
	if len(unshown) == 0 {
		return passage, nil
	}
	first := unshown[0]
	passage.rows = slices.DeleteFunc(slices.Clone(unshown), func(u store.Utterance) bool {
		revealedTogether := first.Kind == store.Prose && u.Kind == store.Prose && u.Seq == first.Seq
		return u != first && !revealedTogether
	})
	for _, row := range passage.rows {
		passage.Words = append(passage.Words, utteranceOf(row))
	}
	if first.Kind != store.Prose || first.Seq <= d.row.ShownSeq {
		return passage, nil
	}
	var err error
	passage.Before, err = d.tell(archive, d.row.ShownSeq, first.Seq-1, rules.Audience{})
	if err != nil {
		return Passage{}, err
	}
	passage.Result, err = d.tell(archive, first.Seq-1, first.Seq, rules.Audience{})
	return passage, err
}

// Number tells the passage's next message from all others of its duel.
func (p Passage) Number() int { return p.rows[0].Number }

// MarkPosted notes in the duel's row, which may have changed since the passage was made, that a message has
// so many of its words: with the last of them, the result too. It returns the card that must now shrink, if any.
func (p Passage) MarkPosted(row *store.Duel, count int) (replaced store.OldCard) {
	if count == 0 {
		row.ShownUttered = p.uttered
		return store.OldCard{}
	}
	last := p.rows[count-1]
	row.ShownUttered, row.LastMessage = last.Number, ""
	if p.Result == nil || row.Channel != p.Channel {
		return store.OldCard{}
	}
	told := last.Seq
	if count < len(p.rows) {
		told--
	}
	// The card is above the prose now, so the next is a new one, and has only what comes after.
	replaced = asOldCard(row)
	row.Message, row.MessageFrom, row.CardFrom, row.ShownSeq = "", told, told, told
	return replaced
}
