package theme

import (
	"errors"
	"fmt"
	"slices"
)

// problem is a mistake in a file, and the line that it is on.
type problem struct {
	line  int
	cause error
}

func (p problem) Error() string { return fmt.Sprintf("line %d: %v", p.line, p.cause) }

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
		told = append(told, fmt.Errorf("and %d more", more))
	}
	return errors.Join(told...)
}
