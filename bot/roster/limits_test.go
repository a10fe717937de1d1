package roster_test

import (
	"fmt"
	"strings"
	"testing"

	"duelbot/bot/roster"
)

func TestFilesPastALimitAreRefused(t *testing.T) {
	manyLines := strings.Repeat("a\n", 300_000)
	for _, c := range []struct{ text, want string }{
		{strings.Repeat(",", roster.MaxBytes), "no column is headed"},
		{strings.Repeat(",", roster.MaxBytes+1), "over the limit of 8 MiB"},
		{"name\nOrc" + strings.Repeat(",", 600_000) + "\nImp", "row 2: a row is over the limit of 512 KiB"},
		{"name\nOrc" + strings.Repeat("\n", 600_000) + "Imp", "row 3: a row is over the limit of 512 KiB"},
		{"name\nOrc\n\n\"" + manyLines + "\"\nImp", "row 4: a row is over the limit of 512 KiB"},
		{"name,notes\nOrc,\"" + manyLines + "\"\nImp", "row 2: a row is over the limit of 512 KiB"},
		{"name" + strings.Repeat(",x", 500) + "\nOrc", "row 1 is over the limit of 500 columns"},
		{"name\nOrc" + strings.Repeat(",", 500) + "x", "row 2 is over the limit of 500 columns"},
		{"name\nOrc\n" + strings.Repeat("Note: x\n", 10_000), "over the limit of 5000 NPCs"},
		{"name,notes\nOrc\n" + strings.Repeat(",x\n", 50_000), "over the limit of 50000 rows"},
	} {
		if _, err := read(t, []byte(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.30q: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestLargeSheetsWithinTheLimitsAreRead(t *testing.T) {
	padding := strings.Repeat(",", 16_382)
	for _, text := range []string{
		"name,hp" + padding + "\nOrc,3" + padding + "\nImp,2" + padding,
		"name" + strings.Repeat(",x", 498) + ",hp\nOrc\nImp" + strings.Repeat(",", 499) + "2",
		"name,hp\nOrc,3\n" + strings.Repeat(",\n", 100_000) + strings.Repeat("\n", 300_000) + "Imp,2",
		"name,hp\nOrc,3\nImp,2" + strings.Repeat("\r\n", 1<<20),
		"name\tnotes\thp\nOrc\t" + strings.Repeat("é,", 25_000) + "\t3\nImp\t\t2",
	} {
		if file, err := roster.Read(roster.Upload{Data: []byte(text)}); err != nil || len(file.NPCs) != 2 || file.NPCs[1].Health != 2 {
			t.Errorf("%.30q: %v, %v", text, file.NPCs, err)
		}
	}
}

func TestAFullRosterWithLongNotesIsRead(t *testing.T) {
	var text strings.Builder
	text.WriteString("name,hp,notes\n")
	for number := range roster.MaxNPCs {
		fmt.Fprintf(&text, "Goblin %d,3,\"%s\"\n", number, strings.Repeat("Lurks, waits.\n", 100))
	}
	if file, err := roster.Read(roster.Upload{Data: []byte(text.String())}); err != nil || len(file.NPCs) != roster.MaxNPCs {
		t.Errorf("%d NPCs, %v", len(file.NPCs), err)
	}
}
