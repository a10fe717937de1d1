package card

import (
	"regexp"
	"slices"
	"strings"

	"duelbot/bot/game"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/match"
)

// storyFile renders a duel as a Markdown file for a campaign's notes: a short story, with the numbers at its end.
func (s *scene) storyFile(c view.Chronicle) []byte {
	blocks := []string{"# " + Versus(s.Language, c.Heading)}
	if c.Stakes != "" {
		blocks = append(blocks, "*"+s.Say("card.file.stakes", lang.Text("Stakes", markdown.Escape(c.Stakes)))+"*")
	}
	blocks = slices.Concat(blocks, s.shortStory(c), []string{"---"}, s.appendix(c))
	// Markdown files, unlike Discord, read entities.
	text := strings.ReplaceAll(markdown.Paragraphs(blocks...), "&", `\&`)
	return []byte(escapedInAWord.ReplaceAllString(text, "$1$2$3") + "\n")
}

// escapedInAWord finds the backslashes that a file does not need, and that would only trip its reader.
var escapedInAWord = regexp.MustCompile(`(\pL)\\([-_])(\pL)`)

var paragraphBreak = regexp.MustCompile(` *\n\n[ \n]*`)

// shortStory tells a duel in the words of its theme and its fighters. A round's lines run together as a paragraph.
func (s *scene) shortStory(c view.Chronicle) []string {
	n := s.narrator(markdown.PairNameLength)
	n.Names, n.Style = markdown.ShortNames(c.Names(), markdown.PairNameLength), story.StoryOnly
	blocks := []string{n.Opening(firstSides(c))}
	for _, told := range n.Tell(storyEvents(c, n)) {
		if told.Round > 0 {
			blocks = append(blocks, "## "+s.round(told.Round))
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
func storyEvents(c view.Chronicle, n story.Narrator) []rules.Event {
	apart := func(text string) story.Remark { return story.Remark("\n\n" + text + "\n\n") }
	events := slices.Clone(c.Events)
	for i, event := range events {
		switch e := event.(type) {
		case duel.SpeechEvent:
			events[i] = apart(quoteInFile("**" + n.Names[e.Seat] + n.Colon() + "** " + markdown.StyledLines(e.Text)))
		case match.Said:
			events[i] = apart(markdown.Styled(e.Text))
		case match.Offered, match.TermsAgreed:
			events[i] = apart(n.Tell(events[i : i+1])[0].Lines[0])
		}
	}
	return events
}

// quoteInFile keeps a text's line breaks. A Markdown file needs two spaces before each, or the lines run together.
func quoteInFile(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if lines[i] = strings.TrimSpace("> " + line); line != "" && i+1 < len(lines) && lines[i+1] != "" {
			lines[i] += "  "
		}
	}
	return strings.Join(lines, "\n")
}

// appendix has the terms, each round in brief, and how the fighters stood at the end.
func (s *scene) appendix(c view.Chronicle) []string {
	facts := s.Say("card.file.facts", s.number(), lang.Text("Rules", string(c.Rules)),
		lang.Text("Options", game.OptionsLine(s.display, c.Options)), lang.Text("Date", s.Date(c.EndedAt.Time().UTC())))
	withoutNarration := slices.DeleteFunc(slices.Clone(c.Events), func(event rules.Event) bool {
		_, is := event.(match.Said)
		return is || isAboutOffer(event)
	})
	return slices.Concat([]string{"## " + s.Say("card.file.numbers"), facts}, s.termsLines(), []string{
		bullets(s.summaryLines(withoutNarration, narrationInBrief)), s.result(), bullets(s.standings(s.everyone(), false)),
	}, s.consequences())
}

func bullets(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return "- " + strings.Join(lines, "\n- ")
}
