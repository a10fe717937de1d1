package duel

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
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
func ParseClock(text string) (time.Duration, error) {
	rest := strings.ToLower(strings.Join(strings.Fields(text), " "))
	if slices.Contains([]string{"none", "off", "no", "0"}, rest) {
		return 0, nil
	}
	total := 0.0
	for more := true; more; more = rest != "" {
		found := clockPart.FindStringSubmatch(rest)
		if found == nil || unitNamed(found[2]) == 0 {
			return 0, Refuse("I cannot read “%.40s” as a time. Give a number and a unit, such as `90s`, `10 min`, `2h` or `1 day`, or `none`.", text)
		}
		count := 1.0
		if found[1][0] != 'a' {
			count, _ = strconv.ParseFloat(found[1], 64) // A number too great is infinite, and so over the limit.
		}
		total, rest = total+count*unitNamed(found[2]).Seconds(), rest[len(found[0]):]
	}
	if total < minClock.Seconds() || total > maxClock.Seconds() {
		return 0, Refuse("A clock runs from 30 seconds to 14 days per step, and “%.40s” is outside that.", text)
	}
	return time.Duration(math.Round(total)) * time.Second, nil
}

func unitNamed(name string) time.Duration {
	for unit, names := range clockUnits {
		if slices.Contains(names, name) {
			return unit
		}
	}
	return 0
}
