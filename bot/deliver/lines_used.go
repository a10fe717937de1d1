package deliver

import (
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"duelbot/bot/render/card"
	"duelbot/bot/service/ledger"
	"duelbot/bot/service/view"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/match"
	"duelbot/store"
)

// lineCounter says which of its theme's lines a duel has used. That follows from the log alone.
// It remembers recent counts only so that a card need not read the whole log again.
type lineCounter struct {
	// recent has two counts for each duel, the older first: those of its last card and of its newest.
	recent *lru.Cache[duel.ID, [2]lineCount]
}

// lineCount is what a duel has used up to an entry. The zero one is that of its beginning.
type lineCount struct {
	seq  int
	used theme.LinesUsed
}

func newLineCounter() lineCounter {
	const duelsRemembered = 1024
	recent, _ := lru.New[duel.ID, [2]lineCount](duelsRemembered) // It fails only for a size below 1.
	return lineCounter{recent}
}

// usedUpTo returns what the entries up to a seq have used.
func (c lineCounter) usedUpTo(tx *store.Tx, d ledger.Loaded, seq int) (theme.LinesUsed, error) {
	counts, _ := c.recent.Get(d.ID())
	var start lineCount
	for _, count := range counts {
		if count.seq <= seq {
			start = count
		}
	}
	archive, err := ledger.Archive(tx, d, start.seq+1)
	if err != nil {
		return nil, err
	}
	since, err := d.PublicEvents(archive, start.seq, duel.ToTheEnd)
	if err != nil {
		return nil, err
	}
	if start.seq > 0 && slices.ContainsFunc(since, isUndo) {
		c.recent.Remove(d.ID()) // The counts may hold rounds that are gone.
		return c.usedUpTo(tx, d, seq)
	}
	if start.seq == seq {
		return start.used, nil
	}
	events, err := d.PublicEvents(archive, start.seq, seq)
	used := card.LinesUsedAfter(view.PublicScene(d), start.used, events)
	if newest := counts[1]; err == nil && seq > newest.seq {
		c.recent.Add(d.ID(), [2]lineCount{newest, {seq, used}})
	}
	return used, err
}

func isUndo(event rules.Event) bool {
	_, is := event.(match.Undone)
	return is
}
