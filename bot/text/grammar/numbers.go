package grammar

import (
	"fmt"
	"strings"
	"time"
)

// Duration spells out a length of time, such as "1 hour 30 minutes".
func Duration(d time.Duration) string {
	var parts []string
	for _, unit := range []struct {
		length time.Duration
		name   string
	}{{24 * time.Hour, "day"}, {time.Hour, "hour"}, {time.Minute, "minute"}, {time.Second, "second"}} {
		if count := d / unit.length; count > 0 {
			parts = append(parts, Count(int(count), unit.name))
			d %= unit.length
		}
	}
	return strings.Join(parts, " ")
}

// Percent writes a share of 1 as a whole percentage.
func Percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// Count puts a number before a noun that takes a plain s.
func Count(number int, noun string) string {
	if number == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", number, noun)
}
