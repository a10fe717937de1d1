package lang

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// List joins items as a sentence does: "a, b and c".
func (l Language) List(items []string) string { return l.join("common.list", items) }

// Alternatives joins items of which one is meant: "a, b or c".
func (l Language) Alternatives(items []string) string { return l.join("common.alternatives", items) }

func (l Language) join(key Key, items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return l.Say(key, Text("First", strings.Join(items[:last], ", ")), Text("Last", items[last]))
}

var timeUnits = []struct {
	length time.Duration
	key    Key
}{
	{24 * time.Hour, "common.days"}, {time.Hour, "common.hours"},
	{time.Minute, "common.minutes"}, {time.Second, "common.seconds"},
}

// Duration spells out a length of time, such as "1 hour 30 minutes".
func (l Language) Duration(d time.Duration) string {
	var parts []string
	for _, unit := range timeUnits {
		if count := d / unit.length; count > 0 {
			parts = append(parts, l.Say(unit.key, Count(count)))
			d %= unit.length
		}
	}
	return strings.Join(parts, " ")
}

// Percent writes a share of 1 as a whole percentage.
func (l Language) Percent(share float64) string {
	return l.Say("common.percent", Number("Number", int(math.RoundToEven(100*share))))
}

// Date writes a day, such as "2 January 2027".
func (l Language) Date(day time.Time) string {
	month := l.Say(KeyOf("common.month", strconv.Itoa(int(day.Month()))))
	return l.Say("common.date", Number("Day", day.Day()), Text("Month", month), Number("Year", day.Year()))
}

// Decimal writes a number that is not negative with one decimal, unless that is 0.
func (l Language) Decimal(number float64) string {
	whole, tenths, _ := strings.Cut(strconv.FormatFloat(number, 'f', 1, 64), ".")
	if tenths == "0" {
		return whole
	}
	return l.Say("common.decimal", Text("Whole", whole), Text("Tenths", tenths))
}

// Colon is the mark between a name and what is said of it. French has a space before it.
func (l Language) Colon() string { return l.Say("common.colon") }
