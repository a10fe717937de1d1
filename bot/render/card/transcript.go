package card

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"duelbot/bot/game"
	"duelbot/bot/game/rulesets"
	"duelbot/bot/service/view"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/match"
)

// transcript renders a duel as a Markdown file for a campaign's notes: a short story, with the numbers at its end.
func transcript(c view.Chronicle) []byte {
	blocks := []string{"# " + Versus(lang.English(), c.Heading)}
	if c.Stakes != "" {
		blocks = append(blocks, "*At stake: "+markdown.Escape(c.Stakes)+"*")
	}
	blocks = slices.Concat(blocks, shortStory(c), []string{"---"}, appendix(c))
	// Markdown files, unlike Discord, read entities.
	text := strings.ReplaceAll(markdown.Paragraphs(blocks...), "&", `\&`)
	return []byte(escapedInAWord.ReplaceAllString(text, "$1$2$3") + "\n")
}

// escapedInAWord finds the backslashes that a file does not need, and that would only trip its reader.
var escapedInAWord = regexp.MustCompile(`(\pL)\\([-_])(\pL)`)

var paragraphBreak = regexp.MustCompile(`\s*\n\s*`)

// shortStory tells a duel in the words of its theme and its fighters. A round's lines run together as a paragraph.
func shortStory(c view.Chronicle) []string {
	n := narrator(c.Scene, markdown.PairNameLength)
	n.StoryOnly = true
	n.Names = markdown.ShortNames(c.Names(), markdown.PairNameLength)
	blocks := []string{n.Opening(firstSides(c))}
	for _, told := range n.Tell(storyEvents(c)) {
		if told.Round > 0 {
			blocks = append(blocks, fmt.Sprintf("## %s %d", roundName(c.Scene), told.Round))
		}
		text := strings.TrimSpace(strings.Join(told.Lines, " "))
		blocks = append(blocks, paragraphBreak.Split(text, -1)...)
	}
	return blocks
}

// firstSides returns the fighters of the first side and their foes, without those who came late.
func firstSides(c view.Chronicle) (fighters, foes rules.Seats) {
	var late rules.Seats
	for _, event := range c.Events {
		if joined, is := event.(match.Joined); is {
			late = late.With(joined.Seat)
		}
	}
	for at, fighter := range c.Fighters {
		if fighter.Side == c.Fighters[0].Side {
			fighters = fighters.With(rules.Seat(at))
		} else {
			foes = foes.With(rules.Seat(at))
		}
	}
	return fighters &^ late, foes &^ late
}

// storyEvents gives each member's words a paragraph of their own.
func storyEvents(c view.Chronicle) []rules.Event {
	apart := func(text string) story.Remark { return story.Remark("\n" + text + "\n") }
	events := slices.Clone(c.Events)
	for i, event := range events {
		switch e := event.(type) {
		case duel.SpeechEvent:
			events[i] = apart(speechLine(c.Scene, e, markdown.PairNameLength))
		case match.Said:
			events[i] = apart(markdown.Styled(e.Text))
		}
	}
	return events
}

// appendix has the terms, each round in brief, and how the fighters stood at the end.
func appendix(c view.Chronicle) []string {
	ended := c.EndedAt.Time().UTC().Format("2 January 2006")
	blocks := []string{
		"## The numbers",
		fmt.Sprintf("Duel #%d: %s, %s. Ended on %s (UTC).",
			c.ID, grammar.Capitalise(c.Rules), game.OptionsLine(rulesets.Rulebook(lang.English(), c.Rules), c.Options), ended),
	}
	blocks = append(blocks, termsLines(c.Scene)...)

	withoutNarration := slices.DeleteFunc(slices.Clone(c.Events), func(event rules.Event) bool {
		_, is := event.(match.Said)
		return is
	})
	var standing []string
	for i, name := range markdown.BoldNames(c.Names(), markdown.PairNameLength) {
		seat := rules.Seat(i)
		line := name + condition(c.Scene, seat)
		// Of a veiled fighter who is down, the numbers would only say so again.
		if c.Fighters[seat].Sheet != nil || c.Match.Lineup.InFight().Has(seat) {
			line += ": " + strings.Join(displayOf(c.Scene).NumberLines(c.Match, seat), " · ")
		}
		standing = append(standing, line)
	}
	rounds := summaryLines(c.Scene, withoutNarration, narrationInBrief)
	return append(blocks, bullets(rounds), result(c.Heading), bullets(standing))
}

func bullets(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return "- " + strings.Join(lines, "\n- ")
}
