package command

import (
	"slices"
	"testing"
)

func TestEveryCommandWithACostExists(t *testing.T) {
	commands := new(Handlers).commands()
	for path := range commandCosts {
		if !slices.ContainsFunc(commands, func(c command) bool { return c.path == path }) {
			t.Errorf("there is no /%s", path)
		}
	}
}
