package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/duel"
	"duelbot/rules"
	"duelbot/rules/match"
)

// Rules renders a rule set in brief, with the server's options. Without a name, it is the server's usual one.
func Rules(name rules.Name, house duel.HouseRules) Message {
	if _, known := ruleSets[name]; !known {
		name = house.Rules
	}
	set := ruleSets[name]
	inThisServer := field("In this server", set.houseNumber(house)+", "+optionsLine(name, house.Options))
	return Message{Embed: set.guide(inThisServer)}
}

// HouseRules renders a server's house rules.
func HouseRules(house duel.HouseRules) Message {
	clock, role := "none", "none"
	if house.Clock > 0 {
		clock = duration(house.Clock) + " per step"
	}
	if house.GMRole != "" {
		role = "<@&" + string(house.GMRole) + ">"
	}
	fields := []*discordgo.MessageEmbedField{field("Every duel", fmt.Sprint("rules ", house.Rules), "clock "+clock)}
	for _, name := range match.RuleSets() {
		fields = append(fields, field(string(name), ruleSets[name].houseNumber(house), optionsLine(name, house.Options)))
	}
	fields = append(fields,
		field("Who may do what", `gm\_role `+role, fmt.Sprint(`players\_edit\_sheets `, house.PlayersEdit)))
	intro := []string{"Duels under way keep the rules that they began with."}
	return Message{Embed: privateEmbed("House rules", intro, fields...)}
}

func optionsLine(name rules.Name, options match.Options) string {
	return Escape(strings.Join(ruleSets[name].options(options), ", "))
}

// unusualOptions lists the options that are not the defaults. Those of groups make no difference to a pair.
func unusualOptions(name rules.Name, options match.Options, group bool) []string {
	set, defaults := ruleSets[name], duel.DefaultHouseRules().Options
	if !group {
		options.Melee = defaults.Melee
	}
	usual := set.options(defaults)
	return slices.DeleteFunc(set.options(options), func(option string) bool { return slices.Contains(usual, option) })
}
