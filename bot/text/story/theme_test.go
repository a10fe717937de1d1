package story_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/text/story"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// everyKindOfTurn adds to the reference cases what those have none of.
func everyKindOfTurn(t *testing.T) []match.Transition {
	t.Helper()
	turns := referenceTurns(t)
	blow := pressure.Blow{By: 0, On: 1, Action: pressure.Light}
	events := []rules.Event{
		pressure.Harmed{Seat: 1, Cause: pressure.Poison},
		pressure.Triggered{Blow: blow, Effect: pressure.Daze, BySkill: true},
		pressure.Revealed{Acts: make([]pressure.Act, 2), Changed: rules.SeatsOf(0)},
		match.Joined{Seat: 1},
		match.Routed{Seats: rules.SeatsOf(0, 1)},
	}
	for _, effect := range pressure.AllEffects() {
		events = append(events, pressure.Triggered{Blow: blow, Effect: effect})
	}
	for _, why := range []match.Ending{match.ByYield, match.OnTime, match.ByGM, match.ByEscape} {
		events = append(events, match.Left{Seat: 1, Why: why})
	}
	for _, event := range events {
		turns = append(turns, match.Transition{After: turns[0].After, Events: []rules.Event{event}})
	}
	return turns
}

// tellGoal tells each way to tick a goal's boxes, and both ways in which it can end.
func tellGoal(n story.Narrator, kind pressure.GoalKind) string {
	n.Goal, n.Rules = pressure.Goal{Kind: kind, Side: n.Lineup[0].Side, Boxes: 9}, rulesets.Must(rules.Pressure)
	reached := match.Ended{Winner: n.Goal.Side, Why: match.ByGoal}
	events := []rules.Event{reached, match.Ended{Winner: n.Lineup[len(n.Lineup)-1].Side, Why: match.ByDefeat}}
	for _, why := range []pressure.TickReason{pressure.Unopposed, pressure.OwnActionWon, pressure.OtherActionWon} {
		events = append(events, pressure.Ticked{Action: kind.OwnAction(), Why: why, Boxes: rules.Change{To: 2}})
	}
	return strings.Join(append(n.Tell(events)[0].Lines, n.Aftermath(reached, match.CleanWin)), "\n")
}

func tellAll(turns []match.Transition, in *theme.Theme, style story.Style) string {
	var told strings.Builder
	for variant, turn := range turns {
		n := narratorOf(turn)
		n.Theme, n.Style, n.Variant, n.Skills = in, style, variant, []string{"Trick"}
		n.Weapons = []string{"sword", "maul", "rapier", "dagger", "spear", "shield", "unarmed"}
		fmt.Fprintln(&told, n.Opening(rules.SeatsOf(0), rules.SeatsOf(1)))
		for _, round := range n.Tell(turn.Events) {
			fmt.Fprintln(&told, strings.Join(round.Lines, "\n"))
		}
		margins := []match.Margin{match.CleanWin, match.CostlyWin, match.NarrowWin, ""}
		fmt.Fprintln(&told, n.Aftermath(match.Ended{Why: match.ByDefeat}, margins[variant%len(margins)]))
		for _, kind := range pressure.GoalKinds() {
			fmt.Fprintln(&told, tellGoal(n, kind))
		}
	}
	return told.String()
}

// A theme whose every line is its moment's name and all its placeholders shows what the narrator asks for.
func TestTheNarratorTellsEveryMomentWithEveryPlaceholder(t *testing.T) {
	file, moments := "name: test\nlines:\n", []string{}
	described := regexp.MustCompile(`# Placeholders: (.*)\n  (\w+):`)
	for _, found := range described.FindAllStringSubmatch(string(theme.Export(lang.English(), "blades")), -1) {
		bracketed := strings.NewReplacer("{", "[{", "}", "}]").Replace(found[1])
		file += fmt.Sprintf("  %s: \"<%[1]s> %s\"\n", found[2], bracketed)
		moments = append(moments, found[2])
	}
	revealing, err := theme.Read([]byte(file))
	if err != nil || len(moments) < 60 {
		t.Fatal(err, moments)
	}
	told := tellAll(everyKindOfTurn(t), revealing, story.StoryOnly)
	for _, moment := range moments {
		if !strings.Contains(told, "<"+moment+">") {
			t.Errorf("nothing is told as %s", moment)
		}
	}
	if empty := regexp.MustCompile(`<\w+>[^<]*\[\]`).FindString(told); empty != "" {
		t.Errorf("a placeholder is left empty: %s", empty)
	}
}

// lineWith returns a line that holds any of the parts, or "".
func lineWith(text string, parts ...string) string {
	for line := range strings.Lines(text) {
		if slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(line, part) }) {
			return line
		}
	}
	return ""
}

func TestEveryKindOfEventIsToldInEveryStockTheme(t *testing.T) {
	turns := everyKindOfTurn(t)
	for _, name := range theme.StockNames() {
		in := theme.Stock(lang.EnglishCode, name)
		told := tellAll(turns, in, story.Full)
		if flaw := lineWith(told, "{", "}", "%!", "  "); flaw != "" {
			t.Errorf("%s tells: %s", name, flaw)
		}
		for _, pair := range [][2]theme.Word{
			{"light", "counter"}, {"counter", "heavy"}, {"heavy", "defend"}, {"defend", "light"},
			{"rock", "scissors"}, {"scissors", "paper"}, {"paper", "rock"},
		} {
			if rule := in.Word(pair[0]) + " beats " + in.Word(pair[1]); !strings.Contains(told, rule) {
				t.Errorf("%s never says that %s", name, rule)
			}
		}
		found := lineWith(strings.ToLower(told), "blade", "steel", "swing", "sword")
		if found != "" && (name == "guns" || name == "magic" || name == "wits") {
			t.Errorf("%s tells: %s", name, found)
		}
		if number := lineWith(tellAll(turns, in, story.StoryOnly), strings.Split("0123456789", "")...); number != "" {
			t.Errorf("the story alone has a number in %s: %s", name, number)
		}
	}
}
