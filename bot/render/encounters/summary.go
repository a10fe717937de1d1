package encounters

import (
	"fmt"
	"strings"

	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// summary has an encounter's foes and allies, and every option that it keeps, as a GM would type that.
func summary(l lang.Language, e duel.Encounter) string {
	parts := []string{npcsWithOptions(l, e.Foes)}
	if e.Allies != nil {
		parts = append(parts, l.Say("encounter.allies", lang.Text("Allies", npcsWithOptions(l, e.Allies))))
	}
	given, clock := e.Given, ""
	if given.Clock != nil {
		clock = l.Duration(*given.Clock)
	}
	return strings.Join(grammar.NonEmpty(append(parts,
		option("goal", e.Goal), option("difficulty", e.Difficulty), option("surprise", e.Surprise),
		option("theme", given.Theme), option("control", e.Control), optionIfGiven("until", given.Until),
		optionIfGiven("carry", given.Carry),
		// These come only from a lobby.
		optionIfGiven("health", e.Players.Health), option("pace", given.Pace), option("clock", clock),
		optionIfGiven("max_rounds", given.MaxRounds), option("damage", given.Damage),
		optionIfGiven("ties_add_pressure", given.TiesAddPressure), optionIfGiven("melee", given.Melee),
	)), " · ")
}

// option returns an option's name and its value, or "" if it has none.
func option[Text ~string](name string, value Text) string {
	if value == "" {
		return ""
	}
	return "`" + name + "` " + markdown.Escape(string(value))
}

func optionIfGiven[Value any](name string, value *Value) string {
	if value == nil {
		return ""
	}
	return option(name, fmt.Sprint(*value))
}

// npcsWithOptions lists some NPCs, each with what a lobby's command had changed of its sheet.
func npcsWithOptions(l lang.Language, npcs []duel.PreparedNPC) string {
	var all []string
	for _, npc := range npcs {
		text := markdown.Escape(counted(l, npc))
		changes := []string{option("style", npc.Overrides.Style), optionIfGiven("npc_health", npc.Overrides.Health)}
		if changes = grammar.NonEmpty(changes); len(changes) > 0 {
			text += " (" + strings.Join(changes, ", ") + ")"
		}
		all = append(all, text)
	}
	return strings.Join(all, ", ")
}

// PlainFoes lists an encounter's foes, without any Markdown.
func PlainFoes(l lang.Language, e duel.Encounter) string {
	var all []string
	for _, foe := range e.Foes {
		all = append(all, counted(l, foe))
	}
	return strings.Join(all, ", ")
}

func counted(l lang.Language, npc duel.PreparedNPC) string {
	if npc.Count == 1 {
		return npc.NameIn(l.Code())
	}
	return l.Say("menu.counted_foe", lang.Text("Name", npc.NameIn(l.Code())), lang.Number("Number", npc.Count))
}
