// Package settings renders what a server keeps: its house rules, its themes, and the forgetting of a member.
package settings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/game"
	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/service/guild"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
	"duelbot/rules/server"
)

// HouseRules renders a server's house rules.
func HouseRules(l lang.Language, house server.HouseRules) render.Message {
	var fields []*discordgo.MessageEmbedField
	for _, group := range houseRuleGroups(house) {
		fields = append(fields, render.Field(group.heading, strings.Join(group.rules, group.separator)))
	}
	intro := []string{"Duels under way keep the rules that they began with."}
	return render.Message{Embed: render.PrivateEmbed("House rules", intro, fields...)}
}

// HouseRulesReset is HouseRules under what a reset has taken away, so that a mistake can be typed back in.
func HouseRulesReset(l lang.Language, configured guild.Configured) render.Message {
	lines := []string{"The house rules are reset."}
	now := allHouseRules(configured.After)
	for _, rule := range allHouseRules(configured.Before) {
		if !slices.Contains(now, rule) {
			lines = append(lines, "- Was: "+rule)
		}
	}
	if configured.After.GMRole != "" {
		lines = append(lines, "The GM role stays. To remove it, give `@everyone` as `gm_role`.")
	}
	message := HouseRules(l, configured.After)
	message.Content = markdown.FirstLines(lines, render.MaxContent)
	return message
}

// houseRuleGroup is some of the house rules in words, under a heading.
type houseRuleGroup struct {
	heading, separator string
	rules              []string
}

func houseRuleGroups(house server.HouseRules) []houseRuleGroup {
	groups := []houseRuleGroup{{"Every duel", "\n", []string{
		fmt.Sprint("rules ", house.Rules), clockRule(house), paceRule(house), carryRule(house),
		cardsRule(house), themeRule(house),
	}}}
	for _, name := range rulesets.Names() {
		display := rulesets.Rulebook(lang.English(), name)
		own := []string{display.StartingNumber(house.Sheet())}
		for _, option := range display.OptionValues(house.Options) {
			own = append(own, markdown.Escape(option))
		}
		groups = append(groups, houseRuleGroup{string(name), ", ", own})
	}
	role := "none"
	if house.GMRole != "" {
		role = "<@&" + string(house.GMRole) + ">"
	}
	return append(groups, houseRuleGroup{"Who may do what", "\n", []string{
		`gm\_role ` + role,
		fmt.Sprint(`players\_edit\_sheets `, house.PlayersEdit),
		fmt.Sprint(`shared\_roster `, house.SharedRoster),
		wordsRule(house),
	}})
}

func allHouseRules(house server.HouseRules) []string {
	var all []string
	for _, group := range houseRuleGroups(house) {
		all = append(all, group.rules...)
	}
	return all
}

func clockRule(house server.HouseRules) string {
	if house.Clock == 0 {
		return "clock none"
	}
	return "clock " + grammar.Duration(house.Clock) + " per step"
}

func paceRule(house server.HouseRules) string {
	return "pace " + string(cmp.Or(house.Pace, server.FullPace))
}

func cardsRule(house server.HouseRules) string {
	if house.Cards == server.CardEveryStep {
		return `cards every\_step: each step has a card of its own`
	}
	return "cards live: one card is edited while play is brisk"
}

func carryRule(house server.HouseRules) string {
	switch {
	case house.Carry == nil:
		return "carry not set: a fight starts at full health, and its wounds are noted"
	case *house.Carry:
		return "carry true: a fight starts from the wounds, and leaves new ones"
	}
	return "carry false: a fight neither starts from wounds nor leaves any"
}

func wordsRule(house server.HouseRules) string {
	if house.NoWords {
		return "words false: players neither describe nor speak, also in duels under way"
	}
	return "words true"
}

// LinesFor lists the house rules that apply to one rule set.
func LinesFor(l lang.Language, display game.RulesDisplay, house server.HouseRules) []string {
	options := house.Pace.Options(house.Options)
	lines := []string{
		display.StartingNumber(house.Pace.Sheet(house.Sheet())) + ", " + game.OptionsLine(display, options),
		clockRule(house) + ", " + paceRule(house),
		themeRule(house),
	}
	if display.LeavesWounds() {
		lines = append(lines, carryRule(house))
	}
	if house.NoWords {
		lines = append(lines, wordsRule(house))
	}
	return lines
}
