// Package settings renders what a server keeps: its house rules, its themes, and the forgetting of a member.
package settings

import (
	"cmp"
	"slices"
	"strconv"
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
	for _, group := range houseRuleGroups(l, house) {
		fields = append(fields, render.Field(group.heading, strings.Join(group.rules, group.separator)))
	}
	intro := []string{l.Say("settings.house.intro")}
	return render.Message{Embed: render.PrivateEmbed(l.Say("settings.house.title"), intro, fields...)}
}

// HouseRulesReset is HouseRules under what a reset has taken away, so that a mistake can be typed back in.
func HouseRulesReset(l lang.Language, configured guild.Configured) render.Message {
	lines := []string{l.Say("settings.house.reset")}
	now := allHouseRules(l, configured.After)
	for _, rule := range allHouseRules(l, configured.Before) {
		if !slices.Contains(now, rule) {
			lines = append(lines, "- "+l.Say("settings.house.was", lang.Text("Rule", rule)))
		}
	}
	if configured.After.GMRole != "" {
		lines = append(lines, l.Say("settings.house.gm_role_stays"))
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

func houseRuleGroups(l lang.Language, house server.HouseRules) []houseRuleGroup {
	groups := []houseRuleGroup{{l.Say("settings.house.every_duel"), "\n", []string{
		l.Say("settings.rule.rules", lang.Text("Value", string(house.Rules))),
		clockRule(l, house), paceRule(l, house), carryRule(l, house), cardsRule(l, house), themeRule(l, house),
	}}}
	groups[0].rules = grammar.NonEmpty(append(groups[0].rules, languageRule(l, house)))
	for _, name := range rulesets.Names() {
		display := rulesets.Rulebook(l, name)
		own := []string{display.StartingNumber(house.Sheet())}
		for _, option := range display.OptionValues(house.Options) {
			own = append(own, markdown.Escape(option))
		}
		groups = append(groups, houseRuleGroup{string(name), ", ", own})
	}
	return append(groups, houseRuleGroup{l.Say("settings.house.permissions"), "\n", []string{
		gmRoleRule(l, house),
		l.Say("settings.rule.players_edit_sheets", lang.Text("Value", strconv.FormatBool(house.PlayersEdit))),
		l.Say("settings.rule.shared_roster", lang.Text("Value", strconv.FormatBool(house.SharedRoster))),
		wordsRule(l, house),
	}})
}

func allHouseRules(l lang.Language, house server.HouseRules) []string {
	var all []string
	for _, group := range houseRuleGroups(l, house) {
		all = append(all, group.rules...)
	}
	return all
}

// languageRule is empty for an English server that has not set one, which has no need to hear of it.
func languageRule(l lang.Language, house server.HouseRules) string {
	switch {
	case house.Language != "":
		return l.Say("settings.rule.language",
			lang.Text("Value", string(house.Language)), lang.Text("Name", house.Language.Vocabulary().Name))
	case l.Code() != lang.EnglishCode:
		return l.Say("settings.rule.auto_language", lang.Text("Name", l.Vocabulary().Name))
	}
	return ""
}

func clockRule(l lang.Language, house server.HouseRules) string {
	if house.Clock == 0 {
		return l.Say("settings.rule.no_clock")
	}
	return l.Say("settings.rule.clock", lang.Text("Time", l.Duration(house.Clock)))
}

func paceRule(l lang.Language, house server.HouseRules) string {
	return l.Say("settings.rule.pace", lang.Text("Value", string(cmp.Or(house.Pace, server.FullPace))))
}

func cardsRule(l lang.Language, house server.HouseRules) string {
	if house.Cards == server.CardEveryStep {
		return l.Say("settings.rule.cards_every_step")
	}
	return l.Say("settings.rule.cards_live")
}

func carryRule(l lang.Language, house server.HouseRules) string {
	switch {
	case house.Carry == nil:
		return l.Say("settings.rule.carry_not_set")
	case *house.Carry:
		return l.Say("settings.rule.carry")
	}
	return l.Say("settings.rule.no_carry")
}

func gmRoleRule(l lang.Language, house server.HouseRules) string {
	if house.GMRole == "" {
		return l.Say("settings.rule.no_gm_role")
	}
	return l.Say("settings.rule.gm_role", lang.Text("Role", "<@&"+string(house.GMRole)+">"))
}

func wordsRule(l lang.Language, house server.HouseRules) string {
	if house.NoWords {
		return l.Say("settings.rule.no_words")
	}
	return l.Say("settings.rule.words")
}

// LinesFor lists the house rules that apply to one rule set.
func LinesFor(l lang.Language, display game.RulesDisplay, house server.HouseRules) []string {
	options := house.Pace.Options(house.Options)
	lines := []string{
		display.StartingNumber(house.Pace.Sheet(house.Sheet())) + ", " + game.OptionsLine(display, options),
		clockRule(l, house) + ", " + paceRule(l, house),
		themeRule(l, house),
	}
	if display.LeavesWounds() {
		lines = append(lines, carryRule(l, house))
	}
	if house.NoWords {
		lines = append(lines, wordsRule(l, house))
	}
	return lines
}
