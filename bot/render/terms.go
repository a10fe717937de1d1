package render

import (
	"fmt"
	"slices"

	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/rules/server"
)

// untilWords names and explains each way for a fight to stop short of the last blow.
var untilWords = map[pressure.Until]struct{ name, rule string }{
	pressure.UntilFirstBlood: {"to first blood", "**To first blood:** whoever takes any damage is beaten."},
	pressure.UntilBloodied:   {"until bloodied", "**Until bloodied:** whoever is hit to half health or less is beaten."},
}

// untilOf reads a finished duel's Until. One that is empty is pressure.UntilDown.
func untilOf(outcome duel.Outcome) pressure.Until {
	var until pressure.Until
	_ = until.UnmarshalText([]byte(outcome.Until))
	return until
}

// billing names a duel's tournament and its place in that, or returns "".
func billing(h duel.Heading) string {
	if h.TournamentName == "" {
		return ""
	}
	return fmt.Sprintf("🏟️ **%s** · %s", shortName(h.TournamentName, groupName), h.RoundLabel)
}

// termsLines explains, on a duel's first cards, whatever makes it unlike other fights.
func termsLines(scene view.Scene) []string {
	var lines []string
	if scene.TournamentName != "" {
		lines = append(lines, billing(scene.Heading))
	}
	if scene.RematchOf != 0 {
		lines = append(lines, fmt.Sprintf("**A rematch** of duel #%d.", scene.RematchOf))
	}
	if scene.Ambushed != nil {
		lines = append(lines, "**An ambush:** the side taken by surprise starts staggered, and cannot act in round 1.")
	}
	if words, stopsShort := untilWords[scene.Options.Until]; stopsShort {
		lines = append(lines, words.rule)
	}
	if slices.ContainsFunc(scene.Fighters, func(f duel.Fighter) bool { return f.Vital }) {
		lines = append(lines, "**Vital:** a side gives up as soon as its vital fighter falls.")
	}
	return lines
}

// unusualTerms lists, in brief, the terms that are not the defaults.
func unusualTerms(scene view.Scene) []string {
	var parts []string
	if words, stopsShort := untilWords[scene.Options.Until]; stopsShort {
		parts = append(parts, words.name)
	}
	if scene.Carries {
		parts = append(parts, "wounds carry")
	}
	return append(parts, unusualOptions(scene.Rules, scene.Options, scene.Pace, isGroup(scene))...)
}

// unusualOptions lists a quick pace, and the options that are not the defaults.
// Those of groups make no difference to a pair.
func unusualOptions(name rules.Name, options match.Options, pace server.Pace, group bool) []string {
	set, defaults := rulebookSet(name), pace.Options(server.DefaultHouseRules().Options)
	if !group {
		options.Melee = defaults.Melee
	}
	usual := set.options(defaults)
	unusual := slices.DeleteFunc(set.options(options), func(option string) bool { return slices.Contains(usual, option) })
	if pace == server.QuickPace {
		return append([]string{"quick pace"}, unusual...)
	}
	return unusual
}

// howFought gives a finished duel's rule set and length.
func howFought(name rules.Name, outcome duel.Outcome) string {
	kind := string(name)
	if words, stopsShort := untilWords[untilOf(outcome)]; stopsShort {
		kind += " " + words.name
	}
	return fmt.Sprintf("%s, %s", kind, countRounds(name, outcome.Rounds))
}
