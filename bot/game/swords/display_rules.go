package swords

import (
	"fmt"
	"strings"

	"duelbot/bot/game"
	"duelbot/rules/lang"
	"duelbot/rules/match"
)

func (d display) RulesInBrief(view *match.View) string {
	if tableOf(view).Options.BlindPays {
		return d.Say("swords.rules_in_brief")
	}
	return d.Say("swords.rules_in_brief_without_blind")
}

func (d display) Reminder() string { return d.Say("swords.reminder") }

func (d display) Guide(options match.Options) game.Guide {
	throw := lang.Key("guide.swords.throw")
	if !options.BlindPays {
		throw = "guide.swords.throw_without_blind"
	}
	return game.Guide{
		Title: d.Say("guide.swords.title"),
		Intro: d.Say("guide.swords.intro"),
		Sections: []game.Section{
			game.NewSection(d.Language, "guide.swords.blind_heading", "guide.swords.blind"),
			game.NewSection(d.Language, "guide.swords.bids_heading", "guide.swords.bids"),
			game.NewSection(d.Language, "guide.swords.throw_heading", throw),
			game.NewSection(d.Language, "guide.swords.end_heading", "guide.swords.end"),
		},
		Credit: d.Say("guide.swords.credit"),
	}
}

func (display) StartingNumber(sheet match.Sheet) string {
	return fmt.Sprint("tokens ", sheet.Tokens)
}

func (display) OptionValues(o match.Options) []string {
	return []string{
		fmt.Sprint("max_rounds ", o.MaxRounds),
		fmt.Sprint("bidding ", o.Bidding),
		fmt.Sprint("blind_pays ", o.BlindPays),
	}
}

func (display) LeavesWounds() bool { return false }

func (d display) BestOpening(shares []string) string {
	return d.Say("swords.best_opening", lang.Text("Moves", strings.Join(shares, "; ")))
}
