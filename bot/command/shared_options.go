package command

import (
	"time"

	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/npc"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// The options that several commands share, each beside what reads it.

func matchOption() option { return numberOption("match", "option.match", rules.Range{Min: 1}) }

// statOption is an option for one of a sheet's numbers, with that number's range.
func statOption(name string, description lang.Key, stat rules.Stat) option {
	var bounds rules.Range
	for _, number := range new(sheet.Fighter).Numbers() {
		if number.Stat == stat {
			bounds = number.Range
		}
	}
	return numberOption(name, description, bounds)
}

func healthOption(prefix string, description lang.Key) option {
	return statOption(prefix+"health", description, rules.HealthStat)
}

func tokensOption(prefix string, description lang.Key) option {
	return statOption(prefix+"tokens", description, rules.TokensStat)
}

func (in interaction) handicap(prefix string) server.Handicap {
	return server.Handicap{Health: in.number(prefix + "health"), Tokens: in.number(prefix + "tokens")}
}

func styleOption() option {
	o := choiceOption("style", "option.style", npc.Styles()...)
	o.choiceLabel = func(l lang.Language, value string) string {
		return value + ": " + l.Render(npc.Style(value).Description(), nil)
	}
	return o
}

func (in interaction) style() (npc.Style, error) {
	name := text[string](in, "style")
	if name == "" {
		return "", nil
	}
	style, err := npc.ParseStyle(name)
	return style, refusal.IfInvalid(err)
}

func controlOption() option { return choiceOption("control", "option.control", duel.ByBot, duel.ByMe) }

func npcOptions() []option {
	return []option{
		styleOption(),
		controlOption(),
		healthOption("npc_", "option.npc_health"),
	}
}

func (h *Handlers) npcListOption() option {
	return textOption("npcs", "option.npcs", 500).suggesting(h.suggestNPCList)
}

func (in interaction) npcChoices(namesOption string) (duel.NPCChoices, error) {
	style, err := in.style()
	return duel.NPCChoices{
		Names:    text[string](in, namesOption),
		Style:    style,
		Control:  text[duel.Control](in, "control"),
		Handicap: in.handicap("npc_"),
	}, err
}

func carryOption() option {
	return flagOption("carry", "option.carry")
}

func paceOption() option {
	return choiceOption("pace", "option.pace", server.Paces()...)
}

func clockOption() option {
	return textOption("clock", "option.clock", 40)
}

func (in interaction) clock() (*time.Duration, error) {
	typed := text[string](in, "clock")
	if typed == "" {
		return nil, nil
	}
	perStep, err := server.ParseClock(in.actor.Language, typed)
	return &perStep, err
}
