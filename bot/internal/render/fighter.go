package render

import (
	"fmt"
	"strings"

	duel "duelbot/bot/internal/service"
	"duelbot/bot/story"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/rules/swords"
)

// bar shows a number out of a whole, in up to ten blocks. Only 0 looks empty, and only the whole looks full.
func bar(value, whole int) string {
	blocks := min(whole, 10)
	filled := max(value*blocks/whole, min(value, 1))
	return fmt.Sprintf("%s%s %d/%d", strings.Repeat("▰", filled), strings.Repeat("▱", blocks-filled), value, whole)
}

// numbers returns a fighter's numbers as the scene's audience knows them, a line each.
func numbers(scene duel.Scene, seat rules.Seat) []string {
	if scene.Match == nil {
		return nil
	}
	switch table := scene.Match.Table.(type) {
	case swords.View:
		return swordsNumbers(table, seat)
	case pressure.View:
		return pressureNumbers(table.Fighters[seat])
	}
	return nil
}

func pressureNumbers(f pressure.FighterView) []string {
	if f.Veiled {
		return []string{pressureInBrief(f)}
	}
	lines := []string{"❤️ " + bar(f.Health, max(f.Health, f.Sheet.Health)) + " health"}
	if f.Status.InFight() {
		lines = append(lines, "🔥 "+bar(f.Pressure, f.Sheet.Composure)+" Pressure")
	}
	return lines
}

func pressureInBrief(f pressure.FighterView) string {
	health, points := string(f.Condition), fmt.Sprint(f.Pressure)
	if !f.Veiled {
		health, points = fmt.Sprintf("%d/%d", f.Health, max(f.Health, f.Sheet.Health)), fmt.Sprintf("%d/%d", f.Pressure, f.Sheet.Composure)
	}
	if !f.Status.InFight() {
		return "❤️ " + health
	}
	return "❤️ " + health + " · 🔥 " + points
}

// numbersInBrief is numbers on one line, without bars.
func numbersInBrief(scene duel.Scene, seat rules.Seat) string {
	if scene.Match != nil {
		if table, is := scene.Match.Table.(pressure.View); is {
			return pressureInBrief(table.Fighters[seat])
		}
	}
	return strings.Join(numbers(scene, seat), " · ")
}

func swordsNumbers(table swords.View, seat rules.Seat) []string {
	f := table.Fighters[seat]
	lines := []string{"🪙 " + story.Count(f.Tokens, "token")}
	var bids, blind []string
	for _, shape := range swords.Shapes() {
		bids = append(bids, fmt.Sprintf("%s %d", story.Icon(shape), f.Bids[shape]))
		if f.BlindKnown[shape] {
			blind = append(blind, fmt.Sprintf("%s %d", shape, f.Blind[shape]))
		} else {
			blind = append(blind, shape.String()+" ?")
		}
	}
	if f.Bids.Total() > 0 {
		lines = append(lines, "Bids: "+strings.Join(bids, " · "))
	}
	if f.BlindKnown != [3]bool{} {
		lines = append(lines, "Blind: "+strings.Join(blind, ", "))
	}
	return lines
}

// condition says what is out of the ordinary about a fighter, after a separator.
func condition(scene duel.Scene, seat rules.Seat) (said string) {
	if scene.Match == nil {
		return ""
	}
	switch status := scene.Match.Lineup[seat].Status; {
	case status == rules.Yielded:
		return " · out of the fight"
	case !status.InFight():
		return " · " + string(status)
	case status == rules.Staggered:
		said = " · staggered"
	}
	if table, is := scene.Match.Table.(pressure.View); is && !scene.Match.Over {
		if table.Fighters[seat].Distant {
			said += " · at distance"
		}
		if table.Fighters[seat].Dazed {
			said += " · dazed"
		}
	}
	return said
}

// stats returns the part of a sheet that pressure uses and the bars do not show.
func stats(sheet match.Sheet) string {
	line := fmt.Sprintf("reflexes %d, agility %d", sheet.Reflexes, sheet.Agility)
	if sheet.Initiative != 0 {
		line += fmt.Sprintf(", initiative %+d", sheet.Initiative)
	}
	w := sheet.Weapon
	line += fmt.Sprintf(" · %s %d/%d/%d", shortName(w.Name, groupName), w.Light, w.Heavy, w.Counter)
	if w.Effects != (pressure.Effects{}) {
		line += fmt.Sprintf(" (%s)", w.Effects)
	}
	return line
}

// wholeSheet returns all of a sheet that a rule set uses.
func wholeSheet(name rules.Name, sheet match.Sheet) string {
	if name == rules.Swords {
		return story.Count(sheet.Tokens, "token")
	}
	return fmt.Sprintf("health %d, composure %d, %s", sheet.Health, sheet.Composure, stats(sheet))
}

// sideMark tells the sides apart in a group, by shape as well as by colour.
func sideMark(scene duel.Scene, seat rules.Seat) string {
	if len(scene.Fighters) <= 2 && scene.Kind != duel.Skirmish {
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
	var sides []string
	counts := map[rules.Side]int{}
	for _, f := range heading.Fighters {
		counts[f.Side]++
	}
	for _, f := range heading.Fighters {
		if count := counts[f.Side]; count > 0 && len(sides) < 4 {
			name := shortName(f.Name, nameLength(heading))
			if delete(counts, f.Side); count > 1 {
				name += fmt.Sprintf(" +%d", count-1)
			}
			sides = append(sides, name)
		}
	}
	return strings.Join(sides, " vs ")
}

func narrator(scene duel.Scene, nameLength int) story.Narrator {
	n := story.Narrator{Names: boldNames(scene.Names(), nameLength), Quote: Escape, Variant: int(scene.ID)}
	if scene.Match != nil {
		n.Lineup = scene.Match.Lineup
	}
	return n
}
