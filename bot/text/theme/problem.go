package theme

import (
	"errors"
	"fmt"
	"slices"

	"duelbot/rules/lang"
)

// problem is a mistake in a file, and the line that it is on.
type problem struct {
	line  int
	cause error
}

func (p problem) Error() string { return p.Phrase().String() }

// Phrase lets a member be told of the problem.
func (p problem) Phrase() lang.Phrase {
	return lang.New("theme_file.on_line", lang.Number("Line", p.line), lang.Cause("Cause", p.cause))
}

// quoted returns a text of the file's as a problem shows it. Quoting makes any invisible character visible.
func quoted(text string) string { return fmt.Sprintf("%.40q", text) }

// quotedStart is quoted for where a few words are enough to find the text.
func quotedStart(text string) string { return fmt.Sprintf("%.20q", text) }

// problems collects what is wrong with a file.
type problems []problem

// add keeps a cause. A nil one is no problem, and one that names a line already keeps that line.
func (all *problems) add(line int, cause error) {
	if located, hasLine := errors.AsType[problem](cause); hasLine {
		*all = append(*all, located)
	} else if cause != nil {
		*all = append(*all, problem{line, cause})
	}
}

// err returns the first few problems, a line each, or nil.
func (all problems) err() error {
	const mostTold = 5
	slices.SortStableFunc(all, func(a, b problem) int { return a.line - b.line })
	var told []error
	for _, p := range all[:min(len(all), mostTold)] {
		told = append(told, p)
	}
	if more := len(all) - mostTold; more > 0 {
		told = append(told, lang.Error("theme_file.more_problems", lang.Count(more)))
	}
	return errors.Join(told...)
}
