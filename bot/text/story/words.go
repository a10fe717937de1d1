package story

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"duelbot/rules"
)

// List joins names as a sentence does.
func List(items []string) string { return listWith("and", items) }

func listWith(and string, items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + and + " " + items[len(items)-1]
}

// Title returns a word with a capital.
func Title[Word ~string](word Word) string {
	if word == "" {
		return ""
	}
	initial, size := utf8.DecodeRuneInString(string(word))
	return string(unicode.ToTitle(initial)) + string(word[size:])
}

// Count puts a number before a noun that takes a plain s.
func Count(number int, noun string) string {
	if number == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", number, noun)
}

// sentences joins those that are not empty.
func sentences(all ...string) string { return strings.Join(nonEmpty(all), " ") }

func nonEmpty(texts []string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

func change(c rules.Change) string {
	if c.From == c.To {
		return fmt.Sprint("stays at ", c.To)
	}
	return fmt.Sprintf("%d → %d", c.From, c.To)
}

func rise(c rules.Change) string {
	if c.From == c.To {
		return change(c)
	}
	return "rises " + change(c)
}
