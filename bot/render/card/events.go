package card

import (
	"fmt"
	"slices"
	"strings"

	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/match"
)

// eventsText tells events in full. If they do not fit, names are shortened before any line is cut.
func eventsText(scene view.Scene, events []rules.Event, room int) string {
	lines := storyLines(scene, events, nameLength(scene.Heading))
	if markdown.Length(strings.Join(lines, "\n")) > room {
		lines = storyLines(scene, events, markdown.CrowdedNameLength)
	}
	return markdown.LastLines(lines, room, restInHistory(scene))
}

func restInHistory(scene view.Scene) string { return "… the rest is in " + historyCommand(scene) }

func historyCommand(scene view.Scene) string {
	return fmt.Sprintf("`/duel history match:%d`", scene.ID)
}

func storyLines(scene view.Scene, events []rules.Event, nameLength int) (lines []string) {
	for _, told := range roundsOf(scene, events, nameLength) {
		if told.Round > 0 {
			lines = append(lines, fmt.Sprintf("__%s %d__", roundName(scene), told.Round))
		}
		lines = append(lines, told.Lines...)
	}
	return lines
}

// roundsOf tells events round by round. Replies that come before them all are no part of the first round.
func roundsOf(scene view.Scene, events []rules.Event, nameLength int) []story.RoundLines {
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
			events[i] = story.Remark(speechLine(scene, e, nameLength))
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
		return "🚫 " + markdown.BoldName(reply.Name) + " calls off the fight."
	}
	return fmt.Sprintf(replyFormats[reply.Answer], markdown.BoldName(reply.Name))
}

// narrationInBrief is how much of a GM's narration a card's text repeats.
const narrationInBrief = 100

// summaryLines tells each round in one line, and so each thing that a GM or a yield did between rounds.
// A GM's narration is cut to the length given.
func summaryLines(scene view.Scene, events []rules.Event, narration int) []string {
	n := plainNarrator(scene)
	n.Beneath = nil
	n.Quote = func(text string) string { return markdown.ShortName(text, narration) }
	n.Narration = func(text string) string { return markdown.ShortStyled(text, narration) }
	var lines []string
	start := 0
	for i, event := range events {
		switch e := event.(type) {
		case rules.RoundEnded:
			summary := displayOf(scene).RoundSummary(n, events[start:i])
			lines = append(lines, fmt.Sprintf("%s %d · %s", roundName(scene), e.Round, summary))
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
		return markdown.CrowdedNameLength
	}
	return markdown.GroupNameLength
}
