package card

import (
	"slices"
	"strconv"
	"strings"

	"duelbot/bot/game"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// standings says where some fighters stand, a line each, below a goal's boxes.
// In a group, minions who are alike share a line, and so do all who are out of the fight.
func (s *scene) standings(seats rules.Seats, withBars bool) []string {
	length := nameLength(s.Heading)
	if withBars && s.Phase == duel.Live && !s.isOpening() {
		length = markdown.CrowdedNameLength // A longer name would break the bars over two lines of a phone.
	}
	all := markdown.ShortNames(s.Names(), length)
	var out rules.Seats
	for seat := range seats.All() {
		if s.isListedAsOut(seat) {
			out = out.With(seat)
		}
	}
	lines := s.boxesLine()
	for _, alike := range groupBy(seats&^out, func(seat rules.Seat) lineKey { return s.lineKeyOf(seat, all[seat]) }) {
		first := alike.First()
		name := s.sideMark(first) + "**" + namesTogether(all, alike) + "**" + s.botMark(first)
		numbers := strings.Join(s.numbersTogether(alike, withBars), " · ")
		lines = append(lines, strings.Join(append([]string{grammar.Sentences(name, numbers)}, s.conditions(first)...), " · "))
	}
	var gone []string
	for _, alike := range groupBy(out, s.statusOf) {
		key := lang.KeyOf("card.out", s.statusOf(alike.First()))
		gone = append(gone, s.Say(key, lang.Text("Fighters", namesTogether(all, alike))))
	}
	return grammar.NonEmpty(append(lines, strings.Join(gone, " · ")))
}

func (s *scene) statusOf(seat rules.Seat) rules.Status { return s.Match.Lineup[seat].Status }

// isListedAsOut reports whether a fighter needs no line of their own. At the end, what health is left matters again.
func (s *scene) isListedAsOut(seat rules.Seat) bool {
	if s.Match == nil || !s.isGroup() {
		return false
	}
	return s.statusOf(seat) == rules.Down || !s.statusOf(seat).InFight() && !s.Match.Over
}

// lineKey is what fighters must have in common to share a line.
type lineKey struct {
	kind, health, conditions string
	side                     rules.Side
}

func (s *scene) lineKeyOf(seat rules.Seat, name string) lineKey {
	kind, number := splitNumber(name)
	if number == "" || !s.Fighters[seat].NPC || !s.isGroup() {
		return lineKey{kind: strconv.Itoa(int(seat)), side: rules.NoSide}
	}
	like := lineKey{kind: kind, side: s.Fighters[seat].Side, conditions: strings.Join(s.conditions(seat), " ")}
	if s.Match != nil {
		like.health = s.display.Numbers(s.Match, seat)[0].Value
	}
	return like
}

// numbersTogether gives each number of some fighters who are alike: once if they all have the same, or else in turn.
func (s *scene) numbersTogether(alike rules.Seats, withBars bool) []string {
	if s.Match == nil {
		return nil
	}
	var numbers [][]game.Number
	for seat := range alike.All() {
		numbers = append(numbers, s.display.Numbers(s.Match, seat))
	}
	var texts []string
	for at, number := range numbers[0] {
		var values []string
		for _, ofOne := range numbers {
			values = append(values, ofOne[at].Value)
		}
		if !withBars {
			number.Bar = ""
		}
		if slices.ContainsFunc(values, func(value string) bool { return value != number.Value }) {
			number.Value = strings.Join(values, ", ")
		}
		texts = append(texts, grammar.Sentences(number.Label, number.Bar, number.Value))
	}
	return texts
}

// standingOf is one fighter's numbers and conditions, without their name.
func (s *scene) standingOf(seat rules.Seat) string {
	return strings.Join(append(s.numbersTogether(rules.SeatsOf(seat), false), s.conditions(seat)...), " · ")
}

// conditions lists what is out of the ordinary about a fighter.
func (s *scene) conditions(seat rules.Seat) []string {
	var conditions []string
	if s.Fighters[seat].Vital {
		conditions = append(conditions, s.Say("card.vital"))
	}
	if s.Match == nil {
		return conditions
	}
	status := s.statusOf(seat)
	// All that is known of a veiled fighter's health is that they are down, which is said once.
	if saidAlready := status == rules.Down && s.Fighters[seat].Sheet == nil; status != rules.Fighting && !saidAlready {
		conditions = append(conditions, s.Say(lang.KeyOf("card.status", status)))
	}
	if status.InFight() && !s.Match.Over {
		conditions = append(conditions, s.display.Conditions(s.Match, seat)...)
	}
	return conditions
}

// sideMark tells the sides apart in a group, by shape as well as by colour.
func (s *scene) sideMark(seat rules.Seat) string {
	if !s.isGroup() {
		return ""
	}
	return markOfSide(s.Fighters[seat].Side) + " "
}

func markOfSide(side rules.Side) string {
	marks := [...]string{"🔵", "🟧", "🔺", "⭐"}
	return marks[int(side)%len(marks)]
}

// botMark marks a player's fighter whom the bot plays.
func (s *scene) botMark(seat rules.Seat) string {
	if f := s.Fighters[seat]; f.Member == "" && !f.NPC && s.Phase == duel.Live {
		return " 🤖"
	}
	return ""
}
