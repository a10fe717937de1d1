package duel

import (
	"slices"

	"duelbot/rules"
)

// Each card tells the last few rounds again. A snapshot keeps their events, so that they need not be read again.

// RoundsKept is how many notable entries a snapshot keeps from before the current step.
const RoundsKept = 3

// mostRecentEntries bounds a snapshot's size, since a round can have many steps.
const mostRecentEntries = 24

// recentLog has every entry with events after one seq, up to the current step.
type recentLog struct {
	after   int
	entries []recentEntry
}

type recentEntry struct {
	seq       int
	isNotable bool
	// Either the events or their encoding is set.
	events  []rules.Event
	encoded []byte
}

func (e recentEntry) row() Entry { return Entry{Seq: e.seq, Events: e.encoded, events: e.events} }

// with returns the log with one more entry, and without those that are no longer needed.
func (l recentLog) with(row Entry, isNotable bool) recentLog {
	if !row.hasEvents() {
		return l
	}
	entries := slices.Concat(l.entries, []recentEntry{{row.Seq, isNotable, row.events, row.Events}})
	first, notable := len(entries), 0
	for first > 0 && notable < RoundsKept && len(entries)-first < mostRecentEntries {
		if first--; entries[first].isNotable {
			notable++
		}
	}
	if first == 0 {
		return recentLog{after: l.after, entries: entries}
	}
	return recentLog{after: entries[first-1].seq, entries: slices.Clone(entries[first:])}
}

// isNotable reports whether an entry is told in brief later: it opens a round, is a GM's, or is a yield.
func (d *Duel) isNotable(row Entry) bool {
	if !row.hasEvents() || row.OpensRound > 0 {
		return row.hasEvents()
	}
	entry, err := d.entryOf(row)
	return err == nil && (entry.GM != "" || entry.Move.Verb == rules.Yield)
}

// LoadedLog returns what there is to tell of the log from an entry on, if the snapshot reaches back that far.
// The entries have no states.
func (d *Duel) LoadedLog(from int) (log []Entry, loaded bool) {
	if from <= d.loaded.recent.after {
		return nil, false
	}
	for _, entry := range d.loaded.recent.entries {
		if entry.seq >= from {
			log = append(log, entry.row())
		}
	}
	for _, row := range d.loaded.stepLog {
		if row.Seq >= from {
			log = append(log, row)
		}
	}
	return log, true
}

// LoadedNotableEntries returns the last few notable entries up to a seq, if the snapshot reaches back that far.
func (d *Duel) LoadedNotableEntries(last, most int) (notable []Entry, loaded bool) {
	for _, entry := range d.loaded.recent.entries {
		if entry.seq <= last && entry.isNotable {
			notable = append(notable, entry.row())
		}
	}
	for _, row := range d.loaded.stepLog {
		if row.Seq <= last && d.isNotable(row) {
			notable = append(notable, row)
		}
	}
	if len(notable) >= most {
		return notable[len(notable)-most:], true
	}
	return notable, d.loaded.recent.after == 0
}
