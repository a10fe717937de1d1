package card

import (
	"slices"
	"strings"

	"duelbot/bot/service/view"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/story"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/names"
	"duelbot/rules/pressure"
)

// narrator returns one that writes Markdown, with names of at most a length.
func (s *scene) narrator(nameLength int) story.Narrator {
	n := story.Narrator{
		Language:       s.Language,
		Names:          markdown.BoldNames(s.Names(), nameLength),
		Schools:        s.theme.SchoolsOf(s.FullNames),
		Quote:          markdown.Escape,
		Narration:      markdown.Styled,
		Theme:          s.theme,
		Escape:         markdown.EscapeAroundEmoji,
		SmallPrint:     markdown.Subtext,
		Variant:        int(s.ID),
		Until:          s.Options.Until,
		Goal:           s.Options.Goal,
		IsSingleStrike: s.Options.IsSingleStrike(),
		Rules:          s.ruleSet,
		InTournament:   s.TournamentName != "",
	}
	for _, f := range s.Fighters {
		weapon := "" // That of a veiled fighter would give its numbers away.
		if f.Sheet != nil {
			weapon = names.Isolate(names.OneLine(f.Sheet.Weapon.Name))
		}
		n.Weapons = append(n.Weapons, weapon)
		n.Skills = append(n.Skills, markdown.ShortName(s.Vocabulary().Skills.Show(f.Skill), markdown.GroupNameLength))
	}
	if s.Match != nil {
		n.Lineup = s.Match.Lineup
	}
	return n
}

// channelNarrator tells news in the channel. In full, a group's round would be two screens of a phone.
func (s *scene) channelNarrator(used theme.LinesUsed) story.Narrator {
	n := s.narrator(nameLength(s.Heading))
	n.LinesUsed = used
	if len(s.Fighters) > 2 {
		n.Style = story.Highlights
	}
	return n
}

// LinesUsedAfter returns what a duel has used of its theme's lines, once some more events have been told.
func LinesUsedAfter(of view.Scene, used theme.LinesUsed, events []rules.Event) theme.LinesUsed {
	// The count is the same in every language.
	return newScene(lang.English(), of).channelNarrator(used).LinesUsedAfter(events)
}

// storyText tells events. If they do not fit, names are shortened before any line is cut.
func (s *scene) storyText(n story.Narrator, events []rules.Event, room int) string {
	lines := s.storyLines(n, events)
	if text := strings.Join(lines, "\n"); markdown.Length(text) <= room {
		return text
	}
	n.Names = markdown.BoldNames(s.Names(), markdown.CrowdedNameLength)
	return markdown.LastLines(s.storyLines(n, events), room, s.restInHistory())
}

func (s *scene) restInHistory() string { return s.Say("card.rest_in_history", s.historyCommand()) }

func (s *scene) storyLines(n story.Narrator, events []rules.Event) (lines []string) {
	events = slices.Clone(events)
	leading := 0
	for i, event := range events {
		switch e := event.(type) {
		case duel.Reply:
			events[i] = story.Remark(s.replyLine(e))
			if i == leading {
				leading++ // Replies that come before all else are no part of the first round.
			}
		case duel.SpeechEvent:
			events[i] = story.Remark(s.speechQuote(e))
		}
	}
	for _, event := range events[:leading] {
		lines = append(lines, string(event.(story.Remark)))
	}
	for _, told := range n.Tell(events[leading:]) {
		if told.Round > 0 {
			heading := "__" + s.round(told.Round) + "__"
			lines = append(lines, strings.Join(grammar.NonEmpty([]string{heading, told.Moves}), " · "))
		}
		lines = append(lines, told.Lines...)
	}
	return lines
}

// replyKeys has the entries, which take the Member who replies.
var replyKeys = map[duel.ReplyKind]lang.Key{
	duel.Accepts:     "card.accepts",
	duel.Declines:    "card.declines",
	duel.Withdraws:   "card.withdraws",
	duel.Joins:       "card.accepts_invitation",
	duel.StaysOut:    "card.declines_invitation",
	duel.IsUninvited: "card.uninvited",
	duel.IsLeftOut:   "encounter.left_out",
}

func (s *scene) replyLine(reply duel.Reply) string {
	key := replyKeys[reply.Answer]
	if reply.Answer == duel.Withdraws && s.Kind == duel.Skirmish {
		key = "card.calls_off"
	}
	if reply.Answer == duel.StaysOut && s.Kind == duel.FromEncounter {
		key = "encounter.stays_out"
	}
	return s.Say(key, lang.Text("Member", markdown.BoldName(reply.Name)))
}

// narrationInBrief is how much of a GM's narration a later card repeats.
const narrationInBrief = 100

// summaryLines tells each round in one line, and so each thing that a GM or a yield did between rounds.
// A GM's narration is cut to the length given.
func (s *scene) summaryLines(events []rules.Event, narration int) []string {
	if len(events) == 0 {
		return nil
	}
	n := s.narrator(markdown.GroupNameLength)
	n.Names, n.Style = markdown.ShortNames(s.Names(), markdown.GroupNameLength), story.FactsOnly
	n.Quote = func(text string) string { return markdown.ShortName(text, narration) }
	n.Narration = func(text string) string { return markdown.ShortStyled(text, narration) }
	var lines []string
	start := 0
	for i, event := range events {
		switch e := event.(type) {
		case rules.RoundEnded:
			lines = append(lines, s.Say("brief.round", lang.Text("Round", s.roundName()), lang.Number("Number", e.Round),
				lang.Text("Summary", s.display.RoundSummary(n, events[start:i]))))
			start = i + 1
		case match.Said, match.Left, match.Joined, match.Assigned, match.Forced, match.Undone, rules.StatSet,
			pressure.EffectSet, match.Offered, match.OfferRefused, match.OfferWithdrawn:
			lines = append(lines, n.Tell(events[i : i+1])[0].Lines[0])
		}
	}
	return lines
}
