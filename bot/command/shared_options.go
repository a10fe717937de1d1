package command

import (
	"fmt"
	"time"

	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/npc"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// The options that several commands share, each beside what reads it.

func matchOption() option { return numberOption("match", "The duel's number", rules.Range{Min: 1}) }

// statOption is an option for one of a sheet's numbers, with that number's range.
func statOption(name, description string, stat rules.Stat) option {
	var bounds rules.Range
	for _, number := range new(sheet.Fighter).Numbers() {
		if number.Stat == stat {
			bounds = number.Range
		}
	}
	return numberOption(name, description, bounds)
}

func healthOption(prefix, whose string) option {
	return statOption(prefix+"health", "pressure: "+whose+" health", rules.HealthStat)
}

func tokensOption(prefix, whose string) option {
	return statOption(prefix+"tokens", "swords: "+whose+" tokens", rules.TokensStat)
}

func (in interaction) handicap(prefix string) server.Handicap {
	return server.Handicap{Health: in.number(prefix + "health"), Tokens: in.number(prefix + "tokens")}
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
	return style, refusal.IfInvalid(err)
}

func npcOptions() []option {
	return []option{
		styleOption(),
		choiceOption("control", "Who plays the NPCs", duel.ByBot, duel.ByMe),
		healthOption("npc_", "each NPC's"),
	}
}

func (h *Handlers) npcListOption() option {
	return textOption("npcs", "The foes, such as: Goblin x4, Boss", 500).suggesting(h.suggestNPCList)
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
	return flagOption("carry", "pressure: start from the wounds; false leaves none")
}

func paceOption() option {
	return choiceOption("pace", "quick takes fewer steps, for play by post", server.Paces()...)
}

func clockOption() option {
	return textOption("clock", "Time per step: 90s, 10 min, 1 day, or none", 40)
}

func (in interaction) clock() (*time.Duration, error) {
	typed := text[string](in, "clock")
	if typed == "" {
		return nil, nil
	}
	perStep, err := server.ParseClock(typed)
	return &perStep, err
}
