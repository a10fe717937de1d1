package render

import (
	"fmt"
	"slices"
	"strings"

	"duelbot/bot/service/view"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/match"
)

// tale tells events in full. If they do not fit, names are shortened before any line is cut.
func tale(scene view.Scene, events []rules.Event, room int) string {
	lines := storyLines(scene, events, nameLength(scene.Heading))
	if units(strings.Join(lines, "\n")) > room {
		lines = storyLines(scene, events, crowdedName)
	}
	return lastLines(lines, room, restInHistory(scene))
}

func restInHistory(scene view.Scene) string { return "… the rest is in " + historyCommand(scene) }

func historyCommand(scene view.Scene) string {
	return fmt.Sprintf("`/duel history match:%d`", scene.ID)
}

func storyLines(scene view.Scene, events []rules.Event, nameLength int) (lines []string) {
	for _, passage := range passages(scene, events, nameLength) {
		if passage.Round > 0 {
			lines = append(lines, fmt.Sprintf("__%s %d__", roundName(scene), passage.Round))
		}
		lines = append(lines, passage.Lines...)
	}
	return lines
}

// passages tells events round by round. Replies that come before them all are no part of the first round.
func passages(scene view.Scene, events []rules.Event, nameLength int) []story.Passage {
	events = slices.Clone(events)
	leading := 0
	for i, event := range events {
		switch e := event.(type) {
		case duel.Reply:
			events[i] = story.Remark(replyLine(scene, e))
			if i == leading {
				leading++
			}
		case duel.SpeechEvent:
			events[i] = story.Remark(utteranceLine(scene, e, nameLength))
		}
	}
	n := narrator(scene, nameLength)
	return append(n.Tell(events[:leading]), n.Tell(events[leading:])...)
}

// replyFormats takes the name of the member who replies.
var replyFormats = map[duel.ReplyKind]string{
	duel.Accepts:     "🤝 %s accepts the challenge.",
	duel.Declines:    "🚫 %s declines the challenge.",
	duel.Withdraws:   "🚫 %s withdraws the challenge.",
	duel.Joins:       "🤝 %s accepts the GM's invitation.",
	duel.StaysOut:    "🚫 %s declines the GM's invitation.",
	duel.IsUninvited: "🚫 The GM withdraws the invitation to %s.",
}

func replyLine(scene view.Scene, reply duel.Reply) string {
	if reply.Answer == duel.Withdraws && scene.Kind == duel.Skirmish {
		return "🚫 " + bold(reply.Name) + " calls off the fight."
	}
	return fmt.Sprintf(replyFormats[reply.Answer], bold(reply.Name))
}

// narrationInBrief is how much of a GM's narration a card's text repeats.
const narrationInBrief = 100

// gists tells each round in one line, and so each thing that a GM or a yield has brought about between them.
// A narration gets so many characters.
func gists(scene view.Scene, events []rules.Event, narration int) []string {
	n := plainNarrator(scene)
	n.Beneath = nil
	n.Quote = func(text string) string { return shortName(text, narration) }
	n.Prose = func(text string) string { return shortProse(text, narration) }
	var lines []string
	start := 0
	for i, event := range events {
		switch e := event.(type) {
		case rules.RoundEnded:
			gist := setOf(scene).gist(n, events[start:i])
			lines = append(lines, fmt.Sprintf("%s %d · %s", roundName(scene), e.Round, gist))
			start = i + 1
		case match.Said, match.Left, match.Joined, match.Assigned, match.Forced, match.Undone, rules.StatSet:
			lines = append(lines, n.Tell(events[i : i+1])[0].Lines[0])
		}
	}
	return lines
}

// briefName is how long a name may be in a line that should not wrap. A group's lines wrap anyway.
func briefName(scene view.Scene) int {
	if isCompact(scene) {
		return crowdedName
	}
	return groupName
}

// plainNarrator has names without bold, for lines that are in brief.
func plainNarrator(scene view.Scene) story.Narrator {
	n := narrator(scene, groupName)
	n.Names = shortNames(scene.Names(), briefName(scene))
	return n
}
