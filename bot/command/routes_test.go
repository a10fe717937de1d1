package command

import (
	"os"
	"regexp"
	"slices"
	"testing"

	"duelbot/bot/render/control"
)

func TestEveryRouteIsWholeAndListedOnce(t *testing.T) {
	seen := map[string]bool{}
	for _, r := range new(Handlers).routes() {
		name := r.path + ":" + string(r.action)
		switch {
		case r.isCommand() == (r.action != ""):
			t.Errorf("%s must have either a path or an action", name)
		case r.cost == 0 || r.run == nil:
			t.Errorf("%s needs a cost and a handler", name)
		case seen[name]:
			t.Errorf("%s is listed twice", name)
		}
		seen[name] = true
	}
}

func TestEveryControlHasARoute(t *testing.T) {
	source, err := os.ReadFile("../render/control/action.go")
	if err != nil {
		t.Fatal(err)
	}
	actions := regexp.MustCompile(`Action = "(.+?)"`).FindAllStringSubmatch(string(source), -1)
	if len(actions) == 0 {
		t.Fatal("no action was found")
	}
	routes := new(Handlers).routes()
	for _, found := range actions {
		if !slices.ContainsFunc(routes, func(r route) bool { return r.action == control.Action(found[1]) }) {
			t.Errorf("the action %q has no route", found[1])
		}
	}
}
