package server

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
)

const (
	day = 24 * time.Hour

	minClock = 30 * time.Second
	maxClock = 14 * day
)

var (
	clockPart  = regexp.MustCompile(`^([0-9]*\.?[0-9]+|an? )\s*([a-z]+)[\s,]*(?:and\s+)?`)
	clockUnits = map[time.Duration][]string{
		time.Second: {"s", "sec", "secs", "second", "seconds"},
		time.Minute: {"m", "min", "mins", "minute", "minutes"},
		time.Hour:   {"h", "hr", "hrs", "hour", "hours"},
		day:         {"d", "day", "days"},
		7 * day:     {"w", "wk", "wks", "week", "weeks"},
	}
)

// ParseClock reads the time per step as people type it: "90s", "10 min", "1h 30m", "a day". "none" is 0.
// Its words may be English, or in the language.
func ParseClock(language lang.Code, text string) (time.Duration, error) {
	rest := clockInEnglish(language, strings.ToLower(strings.Join(strings.Fields(text), " ")))
	if slices.Contains([]string{"none", "off", "no", "0"}, rest) {
		return 0, nil
	}
	if rest == "" {
		return 0, refusal.UnreadableClock.With(lang.Excerpt("Typed", text))
	}
	seconds := 0.0
	for rest != "" {
		found := clockPart.FindStringSubmatch(rest)
		if found == nil || unitNamed(found[2]) == 0 {
			return 0, refusal.UnreadableClock.With(lang.Excerpt("Typed", text))
		}
		part, count, unit := found[0], found[1], found[2]
		seconds += countOf(count) * unitNamed(unit).Seconds()
		rest = rest[len(part):]
	}
	if seconds < minClock.Seconds() || seconds > maxClock.Seconds() {
		return 0, refusal.ClockOutOfRange.With(lang.Excerpt("Typed", text))
	}
	return time.Duration(math.Round(seconds)) * time.Second, nil
}

var anyWord = regexp.MustCompile(`\pL+`)

// clockInEnglish turns "zwei tage und 1 stunde" into "2 day and 1 hour".
func clockInEnglish(language lang.Code, text string) string {
	counting := language.Vocabulary().SmallWords
	return anyWord.ReplaceAllStringFunc(text, func(word string) string {
		for spelled, number := range counting.Numbers {
			if names.Loose(spelled) == names.Loose(word) {
				return strconv.Itoa(number)
			}
		}
		if slices.Contains(counting.And, word) {
			return "and"
		}
		return names.Keywords(language).InEnglish(word)
	})
}

// countOf reads a number, "a" or "an".
func countOf(text string) float64 {
	if strings.HasPrefix(text, "a") {
		return 1
	}
	count, _ := strconv.ParseFloat(text, 64) // A number too great is infinite, and so over the limit.
	return count
}

func unitNamed(name string) time.Duration {
	for unit, names := range clockUnits {
		if slices.Contains(names, name) {
			return unit
		}
	}
	return 0
}
