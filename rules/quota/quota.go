// Package quota bounds how fast one member can add to what is never deleted: duels, their logs, words and themes.
// It counts by the day, in all servers together.
package quota

import (
	"math"
	"time"

	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
)

// A day's limits, which are far above real play. docs/reference/limits.md lists them.
const (
	MaxDuels     = 500
	MaxWordBytes = 200_000
	MaxThemes    = 50
	// MaxLateEntries is for those past FreeEntries.
	MaxLateEntries = 20_000
	// FreeEntries is how many entries of a duel's log count for nothing. Few real duels have more.
	FreeEntries = 250
)

// DayLength is how long a member's day lasts, from the first thing that they store in it.
const DayLength = 24 * time.Hour

// Use is an amount of what can be stored.
type Use struct {
	Duels     int
	WordBytes int
	Themes    int
	Entries   int
}

// OfEntries returns what a duel's new entries count for.
func OfEntries(changes duel.Changes) Use {
	return Use{Entries: min(len(changes.Entries), max(changes.After.Seq-FreeEntries, 0))}
}

// Day is what a member has stored since their day began.
type Day struct {
	Since duel.Instant
	Use
}

// Add returns the day with more in it. If it is over, that begins the next.
func (d Day) Add(more Use, now duel.Instant) Day {
	if now >= d.end() {
		return Day{now, more}
	}
	d.Duels += more.Duels
	d.WordBytes += more.WordBytes
	d.Themes += more.Themes
	d.Entries += more.Entries
	return d
}

func (d Day) end() duel.Instant { return d.Since.Add(DayLength) }

// Check refuses what has just been added, if it has taken the day past a limit.
func (d Day) Check(added Use, now duel.Instant) error {
	hoursLeft := int(math.Ceil(d.end().Time().Sub(now.Time()).Hours()))
	switch {
	case added.Duels > 0 && d.Duels > MaxDuels:
		return refusal.TooManyDuelsToday.With(lang.Number("Limit", MaxDuels), lang.Number("Hours", hoursLeft))
	case added.WordBytes > 0 && d.WordBytes > MaxWordBytes:
		return refusal.TooManyWordsToday.With(
			lang.Number("Limit", MaxWordBytes/1000), lang.Number("Hours", hoursLeft))
	case added.Themes > 0 && d.Themes > MaxThemes:
		return refusal.TooManyThemesToday.With(lang.Number("Limit", MaxThemes), lang.Number("Hours", hoursLeft))
	case added.Entries > 0 && d.Entries > MaxLateEntries:
		return refusal.TooManyEntriesToday.With(lang.Number("Limit", MaxLateEntries), lang.Number("Hours", hoursLeft))
	}
	return nil
}
