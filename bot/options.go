package bot

import (
	"fmt"
	"slices"
	"time"

	duel "duelbot/bot/internal/service"
	"duelbot/bot/roster"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
	"duelbot/rules/swords"
)

// The options that several commands share, each beside what reads it.

func matchOption() option { return numberOption("match", "The duel's number", rules.Range{Min: 1}) }

// statOption is an option for one of a sheet's numbers, with that number's range.
func statOption(name, description string, stat rules.Stat) option {
	numbers := new(roster.NPC).Numbers()
	return numberOption(name, description, numbers[slices.IndexFunc(numbers, func(n pressure.Number) bool { return n.Stat == stat })].Range)
}

func rulesOption() option { return choiceOption("rules", "The rule set", match.RuleSets()...) }

func pressureOptions() []option {
	return []option{
		numberOption("max_rounds", "The round limit", rules.MaxRoundsRange()),
		choiceOption("damage", "pressure: how a hit's dice count", pressure.Damages()...),
		flagOption("ties_add_pressure", "pressure: a standoff adds Pressure"),
	}
}

func ruleOptions() []option {
	return append(pressureOptions(),
		choiceOption("bidding", "swords: sealed bids, or open ones in turn", swords.Biddings()...),
		flagOption("blind_pays", "swords: a win pays the blind too"))
}

func (in interaction) ruleChoices() duel.RuleChoices {
	return duel.RuleChoices{
		Rules: text[rules.Name](in, "rules"), MaxRounds: in.number("max_rounds"),
		Bidding: text[swords.Bidding](in, "bidding"), BlindPays: given[bool](in, "blind_pays"),
		Damage: text[pressure.Damage](in, "damage"), TiesAddPressure: given[bool](in, "ties_add_pressure"),
	}
}

func healthOption(prefix, whose string) option {
	return statOption(prefix+"health", "pressure: "+whose+" health", rules.HealthStat)
}

func tokensOption(prefix, whose string) option {
	return statOption(prefix+"tokens", "swords: "+whose+" tokens", rules.TokensStat)
}

func (in interaction) handicap(prefix string) duel.Handicap {
	return duel.Handicap{Health: in.number(prefix + "health"), Tokens: in.number(prefix + "tokens")}
}

func styleOption() option {
	o := choiceOption("style", "How the bot plays", npc.Styles()...)
	for i, style := range npc.Styles() {
		o.Choices[i].Name = fmt.Sprintf("%s: %s", style, style.Description())
	}
	return o
}

func (in interaction) style() (npc.Style, error) {
	name := text[string](in, "style")
	if name == "" {
		return "", nil
	}
	style, err := npc.ParseStyle(name)
	return style, duel.Invalid(err)
}

func npcOptions() []option {
	return []option{styleOption(), choiceOption("control", "Who plays the NPCs", duel.ByBot, duel.ByMe), healthOption("npc_", "each NPC's")}
}

func (b *Bot) partyOption() option {
	return textOption("npcs", "The foes, such as: Goblin x4, Boss", 500).suggesting(b.suggestParty)
}

func (in interaction) npcChoices(namesOption string) (duel.NPCChoices, error) {
	style, err := in.style()
	return duel.NPCChoices{
		Names: text[string](in, namesOption), Style: style, Control: text[duel.Control](in, "control"), Handicap: in.handicap("npc_"),
	}, err
}

func clockOption() option {
	return textOption("clock", "Time per step: 90s, 10 min, 1 day, or none", 40)
}

func (in interaction) clock() (*time.Duration, error) {
	typed := text[string](in, "clock")
	if typed == "" {
		return nil, nil
	}
	perStep, err := duel.ParseClock(typed)
	return &perStep, err
}
