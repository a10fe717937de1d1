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
	recent *lru.Cache[duel.ID, recentCounts]
}

// recentCounts has the count for a duel's newest card, and that for the one before, which has yet to shrink.
type recentCounts struct{ previous, newest lineCount }

// lineCount is what a duel has used up to an entry. The zero one is that of its beginning.
type lineCount struct {
	seq  int
	used theme.LinesUsed
}

func newLineCounter() lineCounter {
	const duelsRemembered = 1024
	recent, _ := lru.New[duel.ID, recentCounts](duelsRemembered) // It fails only for a size below 1.
	return lineCounter{recent}
}

// usedUpTo returns what the entries up to a seq have used.
func (c lineCounter) usedUpTo(tx *store.Tx, d ledger.Loaded, seq int) (theme.LinesUsed, error) {
	counts, _ := c.recent.Get(d.ID())
	var start lineCount
	for _, count := range []lineCount{counts.previous, counts.newest} {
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
	if err == nil && seq > counts.newest.seq {
		c.recent.Add(d.ID(), recentCounts{previous: counts.newest, newest: lineCount{seq, used}})
	}
	return used, err
}

func isUndo(event rules.Event) bool {
	_, is := event.(match.Undone)
	return is
}
