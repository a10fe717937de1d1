package render

import (
	"fmt"
	"strings"

	"duelbot/bot/service/view"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/names"
)

// bar shows a number out of a whole, in up to ten blocks.
func bar(value, whole int) string { return barOf(min(whole, 10), value, whole) }

// shortBar is bar for a line that has two.
func shortBar(value, whole int) string { return barOf(min(whole, 5), value, whole) }

// barOf looks empty only for 0, and full only for the whole.
func barOf(blocks, value, whole int) string {
	filled := max(value*blocks/whole, min(value, 1))
	return fmt.Sprintf("%s%s %d/%d", strings.Repeat("▰", filled), strings.Repeat("▱", blocks-filled), value, whole)
}

// numbersInBrief returns a fighter's numbers on one line, as the scene's audience knows them.
func numbersInBrief(scene view.Scene, seat rules.Seat) string {
	if scene.Match == nil {
		return ""
	}
	return setOf(scene).numbersInBrief(scene.Match, seat)
}

// condition says what is out of the ordinary about a fighter, each thing after a separator.
func condition(scene view.Scene, seat rules.Seat) string {
	said := ""
	if scene.Fighters[seat].Vital {
		said = " · vital"
	}
	if scene.Match == nil {
		return said
	}
	status := scene.Match.Lineup[seat].Status
	switch {
	case status == rules.Yielded:
		return said + " · out of the fight"
	case !status.InFight():
		return said + " · " + string(status)
	}
	if status == rules.Staggered {
		said += " · staggered"
	}
	if !scene.Match.Over {
		for _, other := range setOf(scene).conditions(scene.Match, seat) {
			said += " · " + other
		}
	}
	return said
}

func isDown(scene view.Scene, seat rules.Seat) bool {
	return scene.Match != nil && scene.Match.Lineup[seat].Status == rules.Down
}

func isGroup(scene view.Scene) bool { return len(scene.Fighters) > 2 || scene.Kind == duel.Skirmish }

// sideMark tells the sides apart in a group, by shape as well as by colour.
func sideMark(scene view.Scene, seat rules.Seat) string {
	if !isGroup(scene) {
		return ""
	}
	marks := [...]string{"🔵 ", "🟧 ", "🔺 ", "⭐ "}
	return marks[int(scene.Fighters[seat].Side)%len(marks)]
}

func nameLength(heading duel.Heading) int {
	if len(heading.Fighters) > 2 {
		return groupName
	}
	return pairName
}

// versus names the sides of a duel. A side of several goes by its first fighter.
func versus(heading duel.Heading) string {
	const mostNamed = 4
	var firsts []int
	sizes := map[rules.Side]int{}
	for seat, f := range heading.Fighters {
		if sizes[f.Side] == 0 && len(firsts) < mostNamed {
			firsts = append(firsts, seat)
		}
		sizes[f.Side]++
	}
	var sides []string
	all := shortNames(heading.Names(), nameLength(heading))
	for _, seat := range firsts {
		name := all[seat]
		if allies := sizes[heading.Fighters[seat].Side] - 1; allies > 0 {
			name += fmt.Sprintf(" and %d more", allies)
		}
		sides = append(sides, name)
	}
	return strings.Join(sides, " vs ")
}

func narrator(scene view.Scene, nameLength int) story.Narrator {
	n := story.Narrator{
		Names:   boldNames(scene.Names(), nameLength),
		Quote:   Escape,
		Prose:   prose,
		Theme:   scene.Theme,
		Escape:  escapeAroundEmoji,
		Beneath: subtext,
		Variant: int(scene.ID),
		Until:   scene.Options.Until,
		Rules:   scene.Rules,
		Schools: scene.Schools,

		InTournament: scene.TournamentName != "",
	}
	for _, f := range scene.Fighters {
		weapon := "" // That of a veiled fighter would give its numbers away.
		if f.Sheet != nil {
			weapon = names.Isolate(names.OneLine(f.Sheet.Weapon.Name))
		}
		n.Weapons = append(n.Weapons, weapon)
		n.Skills = append(n.Skills, shortName(f.Skill, groupName))
	}
	if scene.Match != nil {
		n.Lineup, n.RoundAtHand = scene.Match.Lineup, scene.Match.Rounds+1
	}
	return n
}
