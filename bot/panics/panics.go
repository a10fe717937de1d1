// Package panics keeps a fault in one duel from stopping the bot.
package panics

import (
	"errors"
	"fmt"
	"regexp"
	"runtime/debug"
)

// Catch runs work, and turns a panic into an error. Its stack is left without the arguments, which may hold a move.
func Catch(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			report := fmt.Sprintf("panic: %v\n%s", cause, debug.Stack())
			err = errors.New(stackArguments.ReplaceAllString(report, "(…)"))
		}
	}()
	return work()
}

var stackArguments = regexp.MustCompile(`(?m)\([^()]*\)$`)
