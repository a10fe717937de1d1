package render

import (
	"fmt"
	"strings"

	"duelbot/bot/game/lesson"
	"duelbot/bot/service/guild"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// Lesson renders a page of a lesson. Like a panel it is plain text, and must be sent as ephemeral.
func Lesson(l guild.Lesson) Message {
	p := lessonPanel(l)
	public := p.Scene
	public.Match = &l.Public

	heading := lessonHeading(l)
	numbers := joinLines(gaugeLines(public)...)
	coaching := joinLines(append(coachLines(l.Page), lessonAids(l, p)...)...)

	// Only a server's own theme can be so wordy that the news must be cut.
	room := maxContent - units(paragraphs(joinLines(heading, numbers), coaching)) - len("\n")
	news := lastLines(storyLines(p.Scene, l.News, crowdedName), room, "…")

	message := Message{Content: paragraphs(joinLines(heading, news, numbers), coaching)}
	if l.IsLast() {
		message.addOtherLessons(l.Rules)
	} else {
		message.addLessonMoves(p.set, l.Page)
	}
	return message
}

// lessonPanel puts a lesson in the form of a duel's panel, so that it is told in the very same words.
func lessonPanel(l guild.Lesson) panel {
	fighters := []duel.Fighter{{Name: l.LearnerName}, {Name: lesson.PartnerName, NPC: true}}
	for seat, f := range l.Setup.Fighters {
		fighters[seat].Side, fighters[seat].Sheet = f.Side, &f.Sheet
	}
	return newPanel(view.Panel{
		Scene: view.Scene{
			Theme: l.Theme,
			Scene: duel.Scene{
				Heading: duel.Heading{Rules: l.Rules, Fighters: withCallNames(fighters)},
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

func lessonHeading(l guild.Lesson) string {
	switch {
	case l.IsFirst():
		return subtext(fmt.Sprintf("A lesson in %s, in %d presses. It is staged, and counts for nothing.", l.Rules, l.Steps))
	case l.IsLast():
		return subtext(fmt.Sprintf("A lesson in %s · the end", l.Rules))
	}
	return subtext(fmt.Sprintf("A lesson in %s · %d of %d", l.Rules, l.Step, l.Steps))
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
func lessonAids(l guild.Lesson, p panel) []string {
	if l.IsLast() {
		return []string{"Now fight the bot: " + practiceCommand(l), houseDifferences(l, p.set)}
	}
	var lines []string
	if l.NeedsSecrets {
		lines = p.set.secrets(p)
	}
	if l.IsFirst() {
		lines = append(lines, p.set.ownMoves(p)...)
	} else {
		lines = append(lines, p.set.reminder())
	}
	for i, line := range lines {
		lines[i] = subtext(line)
	}
	return lines
}

func practiceCommand(l guild.Lesson) string {
	if l.Rules == l.House.Rules {
		return fmt.Sprintf("`/duel start npc:%s`", lesson.PartnerName)
	}
	return fmt.Sprintf("`/duel start npc:%s rules:%s`", lesson.PartnerName, l.Rules)
}

// houseDifferences tells of the house rules that the lesson has not been played by, or returns "".
func houseDifferences(l guild.Lesson, set ruleSet) string {
	const group = false
	differences := unusualOptions(l.Rules, l.House.Options, server.FullPace, group)
	if number := set.houseNumber(l.House.Sheet()); number != set.houseNumber(l.Setup.Fighters[lesson.Learner].Sheet) {
		differences = append(differences, number)
	}
	if len(differences) == 0 {
		return ""
	}
	return subtext(fmt.Sprintf("Unlike the lesson, a real duel here has `%s`: see `/duel rules rules:%s`.",
		strings.Join(differences, "`, `"), l.Rules))
}

// lessonPointer is for a duel's first card. It names the rule set, which need not be the server's.
func lessonPointer(name rules.Name) string { return fmt.Sprintf("New? `/duel learn rules:%s`", name) }
