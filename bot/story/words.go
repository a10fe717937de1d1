package story

import (
	"fmt"
	"strings"

	"duelbot/rules"
)

// List joins names as a sentence does.
func List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// Title returns a word of the rules with a capital.
func Title[Word ~string](word Word) string {
	if word == "" {
		return ""
	}
	return strings.ToUpper(string(word[:1])) + string(word[1:])
}

// Count puts a number before a noun that takes a plain s.
func Count(number int, noun string) string {
	if number == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", number, noun)
}

func change(c rules.Change) string {
	if c.From == c.To {
		return fmt.Sprint("stays at ", c.To)
	}
	return fmt.Sprintf("%d → %d", c.From, c.To)
}
