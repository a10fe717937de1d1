package view

import (
	"duelbot/bot/service/ledger"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/duel"
)

// SpeechPost is members' words that are posted together: one speech, or the descriptions of moves that were revealed
// together. It gets messages of its own, which are never edited, and so stay in the channel for good.
type SpeechPost struct {
	Scene
	Speeches []duel.SpeechEvent
	// Before is news that no card has told yet. Result is what came of the moves that are described.
	Before, Result []rules.Event
	// LinesUsed is what the duel has used of its theme before those. Whoever sends the message fills it in.
	LinesUsed theme.LinesUsed
}

// NewSpeechPost takes one speech or more, and the log after the last entry that has been shown.
func NewSpeechPost(d ledger.Loaded, speeches []duel.Speech, archive duel.Archive) (SpeechPost, error) {
	post := SpeechPost{Scene: PublicScene(d)}
	for _, speech := range speeches {
		post.Speeches = append(post.Speeches, speech.Event())
	}
	first, shownSeq := speeches[0], d.Shown.Seq
	if hasNews := d.Data().StateSeq > shownSeq; !hasNews || first.Seq <= shownSeq {
		return post, nil
	}
	var err error
	post.Before, err = d.PublicEvents(archive, shownSeq, first.After())
	if err == nil {
		post.Result, err = d.PublicEvents(archive, first.After(), first.Seq)
	}
	return post, err
}
