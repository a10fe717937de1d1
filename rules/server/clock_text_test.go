package server

import (
	"strings"
	"testing"
	"time"

	"duelbot/rules/lang"
)

var clocks = map[string]time.Duration{
	"90s": 90 * time.Second, "10 min": 10 * time.Minute, "2h": 2 * time.Hour, "1 day": day, "30 Seconds": 30 * time.Second,
	"1h30m": 90 * time.Minute, "1 hour and 30 minutes": 90 * time.Minute, "1.5 hrs": 90 * time.Minute, " 2\u00a0weeks ": 14 * day,
	"a day": day, "an hour": time.Hour, "None": 0, "off": 0,
}

func TestClocksAsPeopleTypeThem(t *testing.T) {
	for text, want := range clocks {
		if got, err := ParseClock(lang.EnglishCode, text); err != nil || got != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"": "cannot read", "10": "cannot read", "1,5h": "cannot read", "1 month": "cannot read", "-1h": "cannot read", "1h30": "cannot read",
		"29s": "30 seconds to 14 days", "15 days": "30 seconds to 14 days", strings.Repeat("9", 400) + "w": "30 seconds to 14 days",
	} {
		if _, err := ParseClock(lang.EnglishCode, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzClock(f *testing.F) {
	for text := range clocks {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got, _ := ParseClock(lang.EnglishCode, text); got != 0 && (got < minClock || got > maxClock) {
			t.Fatalf("%v is out of range", got)
		}
	})
}
