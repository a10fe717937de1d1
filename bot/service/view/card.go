package view

import (
	"duelbot/bot/service/ledger"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// Card is a duel's public message.
type Card struct {
	Scene
	Story
	Stakes string
	// Recap is set once the duel is finished.
	Recap *Recap
	Ping  []server.MemberID
	// OpensThread is set on the first card in the duel's own thread.
	OpensThread bool
	// ThreadFailed is set on the first card of a duel that must do without its own thread.
	ThreadFailed bool
}

// Story is what one public message tells.
type Story struct {
	// Earlier has the ends of some rounds, and what a GM did between them. They are told in brief.
	Earlier []rules.Event
	// News is told in full.
	News []rules.Event
	// LinesUsed is what the duel has used of its theme before the news. Whoever sends the message fills it in.
	LinesUsed theme.LinesUsed
}

// Recap is what a finished duel's card looks back on.
type Recap struct {
	// Events are all of the duel's, as its cards have told them.
	Events []rules.Event
}

// Chart is what a finished duel's chart is drawn from.
type Chart struct{ duel.MatchStates }

// NewChart takes the whole archive, and decodes every state in it.
func NewChart(d ledger.Loaded, archive duel.Archive) (Chart, error) {
	states, err := d.MatchStates(archive.Log)
	return Chart{states}, err
}

// NewCard returns a card that pings nobody, and whose news is the entries after a seq.
// For a finished duel it needs the whole archive.
func NewCard(d ledger.Loaded, archive duel.Archive, newsAfter int) (Card, error) {
	data := d.Data()
	card := Card{
		Scene:        PublicScene(d),
		Stakes:       archive.Stakes().Text,
		OpensThread:  data.OwnThread && d.Shown.Rev == 0 && data.Starter != "",
		ThreadFailed: data.ThreadFailedRev > d.Shown.Rev,
	}
	var err error
	card.Story, err = newStory(d, archive, newsAfter, duel.ToTheEnd)
	if isFirstCard := d.Shown.Rev == 0; isFirstCard || card.IsBeforePlay {
		card.News = archive.WithOpening(card.News)
	}
	if err != nil || data.Phase != duel.Finished {
		return card, err
	}
	card.Recap, err = newRecap(d, archive)
	return card, err
}

// newStory returns the archive's earlier rounds, and its entries after one seq and up to another.
func newStory(d ledger.Loaded, archive duel.Archive, after, last int) (Story, error) {
	earlier, err := d.PublicEarlierEvents(archive)
	if err != nil {
		return Story{}, err
	}
	news, err := d.PublicEvents(archive, after, last)
	return Story{Earlier: earlier, News: news}, err
}

func newRecap(d ledger.Loaded, archive duel.Archive) (*Recap, error) {
	events, err := d.PublicEvents(archive, 0, duel.ToTheEnd)
	return &Recap{Events: events}, err
}

// OldCard is what a replaced card shrinks to.
type OldCard struct {
	Scene
	Story
	// Stakes is set if no card before this one has told anything.
	Stakes string
	// Cut is set if it had more to tell than the archive was asked for.
	Cut bool
}

// NewOldCard returns what a replaced card has told, given the archive of those entries.
func NewOldCard(d ledger.Loaded, stored store.OldCard, archive duel.Archive) (OldCard, error) {
	story, err := newStory(d, archive, stored.NewsSeq, stored.LastSeq)
	old := OldCard{Scene: PublicScene(d), Story: story}
	if stored.AfterSeq == 0 {
		old.Stakes, old.News = archive.Stakes().Text, archive.WithOpening(old.News)
	}
	return old, err
}

// ThreadNote is what a duel posts in the parent of its own thread: a link to the thread, or later the result.
type ThreadNote struct {
	Scene
	IsResult bool
	Stakes   string
}

// NewThreadNote needs only the archive's words.
func NewThreadNote(d ledger.Loaded, archive duel.Archive) ThreadNote {
	return ThreadNote{Scene: PublicScene(d), IsResult: d.Data().Phase == duel.Finished, Stakes: archive.Stakes().Text}
}
