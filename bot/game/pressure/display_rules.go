package pressure

import (
	"fmt"
	"strings"

	"duelbot/bot/game"
	"duelbot/bot/text/grammar"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

func (d display) RulesInBrief(view *match.View) string {
	if flanking(tableOf(view)) {
		return grammar.Sentences(d.Say("pressure.rules_in_brief"), d.Say("pressure.group_rules_in_brief"))
	}
	return d.Say("pressure.rules_in_brief")
}

func (d display) Reminder() string { return d.Say("pressure.reminder") }

func (d display) Guide(match.Options) game.Guide {
	l := d.Language
	gear := game.NewSection(l, "guide.pressure.gear_heading", "guide.pressure.gear")
	for _, effect := range pressure.AllEffects() {
		gear.Lines = append(gear.Lines, d.effectRule("*"+d.effectName(effect)+"*", effect))
	}
	return game.Guide{
		Title: d.Say("guide.pressure.title"),
		Intro: d.Say("guide.pressure.intro"),
		Sections: []game.Section{
			game.NewSection(l, "guide.pressure.actions_heading", "guide.pressure.light", "guide.pressure.heavy",
				"guide.pressure.defend", "guide.pressure.counter", "guide.pressure.evade", "guide.pressure.clash"),
			game.NewSection(l, "guide.pressure.pressure_heading", "guide.pressure.pressure"),
			game.NewSection(l, "guide.pressure.reads_heading", "guide.pressure.reads"),
			game.NewSection(l, "guide.pressure.distance_heading", "guide.pressure.distance"),
			game.NewSection(l, "guide.pressure.groups_heading", "guide.pressure.harry", "guide.pressure.protect",
				"guide.pressure.group_counter", "guide.pressure.boss"),
			gear,
			game.NewSection(l, "goal.guide_heading", "goal.guide"),
			game.NewSection(l, "guide.pressure.endings_heading", "guide.pressure.endings"),
		},
		Credit: d.Say("guide.pressure.credit"),
	}
}

func (display) StartingNumber(sheet match.Sheet) string {
	return fmt.Sprint("health ", sheet.Health)
}

func (d display) OptionValues(o match.Options) []string {
	options := []string{
		fmt.Sprint("max_rounds ", o.MaxRounds),
		fmt.Sprint("damage ", o.Damage),
		fmt.Sprint("ties_add_pressure ", o.TiesAddPressure),
		fmt.Sprint("melee ", o.Melee),
	}
	if o.OpeningPressure > 0 {
		options = append(options, d.Say("pressure.opening_pressure", lang.Number("Points", o.OpeningPressure)))
	}
	return options
}

func (display) LeavesWounds() bool { return true }

func (d display) BestOpening(shares []string) string {
	return d.Say("pressure.best_opening", lang.Text("Moves", strings.Join(shares, ", ")))
}
