package render

import (
	"cmp"
	"fmt"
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
	set, options := rulebookSet(name), house.Pace.Options(house.Options)
	lines := []string{
		set.houseNumber(house.Pace.Sheet(house.Sheet())) + ", " + optionsLine(name, options),
		clockRule(house) + ", " + paceRule(house),
		themeRule(house),
	}
	return Message{Embed: set.guide(options, field("In this server", lines...))}
}

// HouseRules renders a server's house rules.
func HouseRules(house duel.HouseRules) Message {
	role := "none"
	if house.GMRole != "" {
		role = "<@&" + string(house.GMRole) + ">"
	}
	fields := []*discordgo.MessageEmbedField{
		field("Every duel", fmt.Sprint("rules ", house.Rules), clockRule(house), paceRule(house), carryRule(house),
			cardsRule(house), themeRule(house)),
	}
	for _, name := range match.RuleSets() {
		number := rulebookSet(name).houseNumber(house.Sheet())
		fields = append(fields, field(string(name), number, optionsLine(name, house.Options)))
	}
	fields = append(fields, field("Who may do what",
		`gm\_role `+role,
		fmt.Sprint(`players\_edit\_sheets `, house.PlayersEdit),
		fmt.Sprint(`shared\_roster `, house.SharedRoster)))
	intro := []string{"Duels under way keep the rules that they began with."}
	return Message{Embed: privateEmbed("House rules", intro, fields...)}
}

func clockRule(house duel.HouseRules) string {
	if house.Clock == 0 {
		return "clock none"
	}
	return "clock " + duration(house.Clock) + " per step"
}

func paceRule(house duel.HouseRules) string {
	return "pace " + string(cmp.Or(house.Pace, duel.FullPace))
}

func cardsRule(house duel.HouseRules) string {
	if house.Cards == duel.CardEveryStep {
		return `cards every\_step: each step has a card of its own`
	}
	return "cards live: one card is edited while play is brisk"
}

func carryRule(house duel.HouseRules) string {
	switch {
	case house.Carry == nil:
		return "carry not set: a fight starts at full health, and its wounds are noted"
	case *house.Carry:
		return "carry true: a fight starts from the wounds, and leaves new ones"
	}
	return "carry false: a fight neither starts from wounds nor leaves any"
}

func optionsLine(name rules.Name, options match.Options) string {
	return Escape(strings.Join(rulebookSet(name).options(options), ", "))
}
