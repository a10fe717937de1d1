package card

import (
	"fmt"
	"strings"

	"duelbot/bot/game"
	"duelbot/bot/game/lesson"
	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/server"
)

// lessonView is a page of a lesson, for one member of one server.
type lessonView struct {
	lesson.Page
	learnerName string
	// house is how the server's real duels are played, which may differ from the lesson's.
	house server.HouseRules
}

// Lesson renders a page of a lesson. Like a panel it is plain text, and must be sent as ephemeral.
func Lesson(_ lang.Language, page lesson.Page, learnerName string, house server.HouseRules) render.Message {
	l := lessonView{Page: page, learnerName: learnerName, house: house}
	p := lessonPanel(l)
	public := p.Scene
	public.Match = &l.Public

	heading := lessonHeading(l)
	numbers := markdown.JoinLines(barLines(public)...)
	coaching := markdown.JoinLines(append(coachLines(l.Page), lessonAids(l, p)...)...)

	// Only a server's own theme can be so wordy that the news must be cut.
	withoutNews := markdown.Paragraphs(markdown.JoinLines(heading, numbers), coaching)
	room := render.MaxContent - markdown.Length(withoutNews) - len("\n")
	news := markdown.LastLines(storyLines(p.Scene, l.News, markdown.CrowdedNameLength), room, "…")

	message := render.Message{Content: markdown.Paragraphs(markdown.JoinLines(heading, news, numbers), coaching)}
	if l.IsLast() {
		addOtherLessons(&message, l.Rules)
	} else {
		addLessonMoves(&message, p.Display, l.Page)
	}
	return message
}

// lessonPanel puts a lesson in the form of a duel's panel, so that it is told in the very same words.
func lessonPanel(l lessonView) panel {
	fighters := []duel.Fighter{{Name: l.learnerName}, {Name: lesson.PartnerName, NPC: true}}
	for seat, f := range l.Setup.Fighters {
		fighters[seat].Side, fighters[seat].Sheet = f.Side, &f.Sheet
	}
	return newPanel(view.Panel{
		Scene: view.Scene{
			OwnTheme: l.Theme,
			Scene: duel.Scene{
				Heading: duel.Heading{Rules: l.Rules, Fighters: withBriefNames(fighters)},
				Options: l.Setup.Options,
				Match:   &l.Match,
			},
		},
		Personal: duel.Personal{
			Mine:   rules.SeatsOf(lesson.Learner),
			Seat:   lesson.Learner,
			Verbs:  l.Verbs,
			Target: rules.NoSeat,
		},
	})
}

func lessonHeading(l lessonView) string {
	switch {
	case l.IsFirst():
		return markdown.Subtext(
			fmt.Sprintf("A lesson in %s, in %d presses. It is staged, and counts for nothing.", l.Rules, l.Steps))
	case l.IsLast():
		return markdown.Subtext(fmt.Sprintf("A lesson in %s · the end", l.Rules))
	}
	return markdown.Subtext(fmt.Sprintf("A lesson in %s · %d of %d", l.Rules, l.Step, l.Steps))
}

// coachLines quotes the coach: on the last move, and then on the next idea.
func coachLines(page lesson.Page) []string {
	teaching := fmt.Sprintf("> 💡 **%s.** %s", page.Topic, page.Teaching)
	if page.IsFirst() {
		return []string{teaching}
	}
	return []string{"> " + page.Remark, teaching}
}

// lessonAids is what follows the teaching: what a panel would show of the moves, or at the end what to do next.
func lessonAids(l lessonView, p panel) []string {
	if l.IsLast() {
		return []string{"Now fight the bot: " + practiceCommand(l), houseDifferences(l, p.Display)}
	}
	var lines []string
	if l.NeedsSecrets {
		lines = p.Display.Secrets(p.PanelView)
	}
	if l.IsFirst() {
		lines = append(lines, p.Display.MoveHelp(p.PanelView)...)
	} else {
		lines = append(lines, p.Display.Reminder())
	}
	for i, line := range lines {
		lines[i] = markdown.Subtext(line)
	}
	return lines
}

func practiceCommand(l lessonView) string {
	if l.Rules == l.house.Rules {
		return fmt.Sprintf("`/duel start npc:%s`", lesson.PartnerName)
	}
	return fmt.Sprintf("`/duel start npc:%s rules:%s`", lesson.PartnerName, l.Rules)
}

// houseDifferences tells of the house rules that the lesson has not been played by, or returns "".
func houseDifferences(l lessonView, display game.Display) string {
	const group = false
	differences := game.UnusualOptions(lang.English(), rulesets.Rulebook(lang.English(), l.Rules), l.house.Options, server.FullPace, group)
	inLesson := display.StartingNumber(l.Setup.Fighters[lesson.Learner].Sheet)
	if number := display.StartingNumber(l.house.Sheet()); number != inLesson {
		differences = append(differences, number)
	}
	if len(differences) == 0 {
		return ""
	}
	return markdown.Subtext(fmt.Sprintf("Unlike the lesson, a real duel here has `%s`: see `/duel rules rules:%s`.",
		strings.Join(differences, "`, `"), l.Rules))
}

// lessonPointer is for a duel's first card. It names the rule set, which need not be the server's.
func lessonPointer(name rules.Name) string { return fmt.Sprintf("New? `/duel learn rules:%s`", name) }
