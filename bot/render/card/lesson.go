package card

import (
	"fmt"
	"strings"

	"duelbot/bot/game"
	"duelbot/bot/game/lesson"
	"duelbot/bot/render"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/server"
)

// lessonPage renders a page of a lesson in the form of a duel's panel, so that it is told in the very same words.
type lessonPage struct {
	panel
	page lesson.Page
	// house is how the server's real duels are played, which may differ from the lesson's.
	house server.HouseRules
}

// Lesson renders a page of a lesson. Like a panel it is plain text, and must be sent as ephemeral.
func Lesson(l lang.Language, page lesson.Page, learnerName string, house server.HouseRules) render.Message {
	p := lessonPage{panel: newPanel(l, lessonAsPanel(l, page, learnerName)), page: page, house: house}
	heading := markdown.Subtext(p.heading())
	numbers := markdown.JoinLines(p.standings(p.everyone(), true)...)
	coaching := markdown.JoinLines(append(p.coachLines(), p.aids()...)...)
	// Only a server's own theme can be so wordy that the news must be cut.
	withoutNews := markdown.Paragraphs(markdown.JoinLines(heading, numbers), coaching)
	room := render.MaxContent - markdown.Length(withoutNews) - len("\n")
	n := p.narrator(markdown.CrowdedNameLength)
	n.NumbersFollow, n.Variant = true, page.Step // A lesson keeps no count of the lines that it has used.
	news := markdown.LastLines(p.storyLines(n, page.News), room, "…")
	message := render.Message{Content: markdown.Paragraphs(markdown.JoinLines(heading, news, numbers), coaching)}
	if page.IsLast() {
		addNextSteps(l, &message, page.Rules)
	} else {
		addLessonMoves(&message, p.display, page)
	}
	return message
}

func lessonAsPanel(l lang.Language, page lesson.Page, learnerName string) view.Panel {
	fighters := []duel.Fighter{{Name: learnerName}, {Name: l.Vocabulary().Foes.Show(lesson.PartnerName), NPC: true}}
	for seat, f := range page.Setup.Fighters {
		fighters[seat].Side, fighters[seat].Sheet = f.Side, &f.Sheet
	}
	return view.Panel{
		Scene: view.Scene{
			OwnTheme: page.Theme,
			Scene: duel.Scene{
				Heading: duel.Heading{Rules: page.Rules, Fighters: withBriefNames(fighters), LanguageCode: l.Code()},
				Options: page.Setup.Options,
				Match:   &page.Match,
			},
		},
		Personal: duel.Personal{
			Mine:   rules.SeatsOf(lesson.Learner),
			Seat:   lesson.Learner,
			Verbs:  page.Verbs,
			Target: rules.NoSeat,
		},
	}
}

func (p lessonPage) heading() string {
	name := lang.Text("Rules", string(p.Rules))
	switch {
	case p.page.IsFirst():
		return p.Say("panel.lesson_begins", name, lang.Number("Steps", p.page.Steps))
	case p.page.IsLast():
		return p.Say("panel.lesson_ends", name)
	}
	return p.Say("panel.lesson_step", name, lang.Number("Step", p.page.Step), lang.Number("Steps", p.page.Steps))
}

// coachLines quotes the coach: on the last move, and then on the next idea.
func (p lessonPage) coachLines() []string {
	teaching := fmt.Sprintf("💡 **%s.** %s", p.page.Topic, p.page.Teaching)
	if p.page.IsFirst() {
		return markdown.Quote([]string{teaching})
	}
	return markdown.Quote([]string{p.page.Remark, teaching})
}

// aids is what follows the teaching: what a panel would show of the moves, or at the end what to do next.
func (p lessonPage) aids() []string {
	if p.page.IsLast() {
		return []string{p.Say("panel.lesson_practise"), p.houseDifferences()}
	}
	var lines []string
	if p.page.NeedsSecrets {
		lines = p.display.Secrets(p.shared)
	}
	if p.page.IsFirst() {
		lines = append(lines, p.display.MoveHelp(p.shared)...)
	} else {
		lines = append(lines, p.display.Reminder())
	}
	for i, line := range lines {
		lines[i] = markdown.Subtext(line)
	}
	return lines
}

// houseDifferences tells of the house rules that the lesson has not been played by, or returns "".
func (p lessonPage) houseDifferences() string {
	const group = false
	differences := game.UnusualOptions(p.Language, p.display, p.house.Options, server.FullPace, group)
	inLesson := p.display.StartingNumber(p.page.Setup.Fighters[lesson.Learner].Sheet)
	if number := p.display.StartingNumber(p.house.Sheet()); number != inLesson {
		differences = append(differences, number)
	}
	if len(differences) == 0 {
		return ""
	}
	return markdown.Subtext(p.Say("panel.lesson_differences",
		lang.Text("Options", "`"+strings.Join(differences, "`, `")+"`"),
		lang.Text("Command", "`/duel rules rules:"+string(p.Rules)+"`")))
}
