package card

import (
	"fmt"
	"slices"
	"strings"

	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// numbersInBrief returns a fighter's numbers on one line, as the scene's audience knows them.
func numbersInBrief(scene view.Scene, seat rules.Seat) string {
	if scene.Match == nil {
		return ""
	}
	return displayOf(scene).NumbersInBrief(scene.Match, seat)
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
		for _, other := range displayOf(scene).Conditions(scene.Match, seat) {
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
		return markdown.GroupNameLength
	}
	return markdown.PairNameLength
}

// Versus names the sides of a duel. A side of several goes by its first fighter.
func Versus(l lang.Language, heading duel.Heading) string {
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
	all := markdown.ShortNames(heading.Names(), nameLength(heading))
	for _, seat := range firsts {
		name := all[seat]
		if allies := sizes[heading.Fighters[seat].Side] - 1; allies > 0 {
			name += fmt.Sprintf(" and %d more", allies)
		}
		sides = append(sides, name)
	}
	return strings.Join(sides, " vs ")
}

// withBriefNames returns two fighters under the first words of their names, if those tell them apart.
func withBriefNames(pair []duel.Fighter) []duel.Fighter {
	called := slices.Clone(pair)
	for i := range called {
		called[i].Name = markdown.FirstWords(called[i].Name)
	}
	if called[0].Name == called[1].Name {
		return pair
	}
	return called
}
