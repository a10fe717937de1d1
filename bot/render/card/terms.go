package card

import (
	"fmt"
	"slices"

	"duelbot/bot/game"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// TournamentLine names a duel's tournament and its place in that, or returns "".
func TournamentLine(l lang.Language, h duel.Heading) string {
	if h.TournamentName == "" {
		return ""
	}
	return fmt.Sprintf("🏟️ **%s** · %s", markdown.ShortName(h.TournamentName, markdown.GroupNameLength),
		l.Render(h.RoundLabel, nil))
}

// stakesInBrief is how much of the stakes a card repeats while the fight is on.
const stakesInBrief = 40

func (s *scene) stakesLine(stakes string) string {
	return s.Say("card.stakes", lang.Text("Stakes", markdown.Escape(stakes)))
}

// terms says what the fight is for. A first card says too who runs it, and what makes it unlike others.
func (c publicCard) terms() []string {
	var lines []string
	isFirst := c.isOpening() || c.Ambushed != nil && c.tellsFirstRound()
	switch {
	case c.card.Stakes == "":
	case isFirst || c.Phase != duel.Live:
		lines = append(lines, c.stakesLine(c.card.Stakes))
	default:
		brief := markdown.ShortName(c.card.Stakes, stakesInBrief)
		lines = append(lines, markdown.Subtext(c.Say("card.stakes", lang.Text("Stakes", brief))))
	}
	if c.GMName != "" && c.isOpening() {
		lines = append(lines, c.Say("card.gm", lang.Text("Member", markdown.ShortName(c.GMName, markdown.GroupNameLength))))
	}
	if isFirst {
		lines = append(lines, c.termsLines()...)
	}
	return lines
}

// tellsFirstRound reports whether the card tells round 1. The bot plays its ambush at once, so no card comes before it.
func (c publicCard) tellsFirstRound() bool {
	return slices.ContainsFunc(c.card.News, func(event rules.Event) bool {
		ended, is := event.(rules.RoundEnded)
		return is && ended.Round == 1
	})
}

// termsLines explains whatever makes a duel unlike other fights.
func (s *scene) termsLines() []string {
	lines := []string{TournamentLine(s.Language, s.Heading)}
	if s.RematchOf != 0 {
		lines = append(lines, s.Say("card.rematch_of", lang.Number("Duel", s.RematchOf)))
	}
	if s.Ambushed != nil {
		lines = append(lines, s.Say("card.ambush"))
	}
	lines = append(lines, s.goalRule(), story.UntilRule(s.Language, s.Options.Until), s.scaleLine(s.everyone()))
	if slices.ContainsFunc(s.Fighters, func(f duel.Fighter) bool { return f.Vital }) {
		lines = append(lines, s.Say("card.vital_rule"))
	}
	return grammar.NonEmpty(lines)
}

// unusualTerms lists, in brief, the terms that are not the defaults.
func (s *scene) unusualTerms() []string {
	parts := grammar.NonEmpty([]string{story.UntilName(s.Language, s.Options.Until)})
	if s.Carries {
		parts = append(parts, s.Say("card.wounds_carry"))
	}
	return append(parts, game.UnusualOptions(s.Language, s.display, s.Options, s.Pace, s.isGroup())...)
}
