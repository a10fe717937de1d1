package pressure

import (
	"fmt"
	"strings"

	"duelbot/bot/game"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// display implements game.Display.
type display struct {
	lang.Language
	theme *theme.Theme
}

// action returns what the theme calls an action.
func (d display) action(action pressure.Action) string {
	return d.theme.Word(theme.Word(action.Verb()))
}

func (d display) health() string { return d.theme.Word(theme.Health) }

func (d display) pressure() string { return d.theme.Word(theme.Pressure) }

// rulesWords finds the words of pressure that a theme has its own for.
var rulesWords = strings.Fields("health Pressure Light Heavy Defend Counter Evade Escape Protect")

// reword puts the theme's words in the place of the rules' own, in a text that is wholly the bot's.
func (d display) reword(text string) string {
	var pairs []string
	for _, word := range rulesWords {
		if !strings.Contains(text, word) {
			continue
		}
		if themed := d.theme.Word(theme.Word(strings.ToLower(word))); themed != word {
			pairs = append(pairs, word, themed)
		}
	}
	if pairs == nil {
		return text
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

func tableOf(view *match.View) pressure.View { return view.Table.(pressure.View) }

func (d display) NumberLines(view *match.View, seat rules.Seat) []string {
	f := tableOf(view).Fighters[seat]
	if f.Veiled {
		return []string{d.NumbersInBrief(view, seat)}
	}
	lines := []string{"❤️ " + markdown.Bar(f.Health, max(f.Health, f.Sheet.Health)) + " " + d.health()}
	if f.Status.InFight() {
		lines = append(lines, "🔥 "+markdown.Bar(f.Pressure, f.Sheet.Composure)+" "+d.pressure())
	}
	return lines
}

func (display) NumbersInBrief(view *match.View, seat rules.Seat) string {
	f := tableOf(view).Fighters[seat]
	health, points := string(f.Condition), fmt.Sprint(f.Pressure)
	if !f.Veiled {
		health = fmt.Sprintf("%d/%d", f.Health, max(f.Health, f.Sheet.Health))
		points = fmt.Sprintf("%d/%d", f.Pressure, f.Sheet.Composure)
	}
	if !f.Status.InFight() {
		return "❤️ " + health
	}
	return "❤️ " + health + " · 🔥 " + points
}

func (d display) NumbersWithBars(view *match.View, seat rules.Seat) string {
	f := tableOf(view).Fighters[seat]
	if f.Veiled {
		return d.NumbersInBrief(view, seat)
	}
	return "❤️ " + markdown.ShortBar(f.Health, max(f.Health, f.Sheet.Health)) + " · 🔥 " +
		markdown.ShortBar(f.Pressure, f.Sheet.Composure)
}

func (display) Conditions(view *match.View, seat rules.Seat) []string {
	table := tableOf(view)
	f := table.Fighters[seat]
	var conditions []string
	if faces := facesKnown(table, f); faces != "" {
		conditions = append(conditions, "faces "+faces)
	}
	if f.Distant {
		conditions = append(conditions, "at distance")
	}
	if f.Dazed {
		conditions = append(conditions, "dazed")
	}
	for _, effect := range pressure.AllEffects() {
		if condition := effects[effect].condition; condition != nil {
			conditions = append(conditions, condition(f.Marks))
		}
	}
	return grammar.NonEmpty(conditions)
}

// facesKnown says how many foes a fighter takes on at once, or returns "" for one.
// Of a veiled fighter, it gives the most that they have been seen to.
func facesKnown(table pressure.View, f pressure.FighterView) string {
	switch {
	case !flanking(table):
		return ""
	case f.Veiled && f.Tells.MostFaced > 1:
		return fmt.Sprintf("%d+", f.Tells.MostFaced)
	case !f.Veiled && f.Sheet.FacesAtOnce() > 1:
		return fmt.Sprint(f.Sheet.FacesAtOnce())
	}
	return ""
}

// flanking reports whether the rules of a flanking melee make any difference to the fight.
func flanking(table pressure.View) bool {
	return table.Options.Melee == pressure.Flank && len(table.Fighters) > 2
}

func (d display) WholeSheet(sheet match.Sheet) string {
	health := fmt.Sprint(sheet.Health)
	if sheet.Wounds > 0 {
		health = fmt.Sprintf("%d/%d", sheet.Health-sheet.Wounds, sheet.Health)
	}
	line := fmt.Sprintf("%s %s, composure %d, ", d.health(), health, sheet.Composure)
	if faces := sheet.FacesAtOnce(); faces > 1 {
		line += fmt.Sprintf("faces %d, ", faces)
	}
	return line + d.OtherStats(sheet)
}

func (d display) OtherStats(sheet match.Sheet) string {
	line := fmt.Sprintf("reflexes %d, agility %d", sheet.Reflexes, sheet.Agility)
	if sheet.Initiative != 0 {
		line += fmt.Sprintf(", initiative %+d", sheet.Initiative)
	}
	return line + " · " + d.gearLine(sheet.Sheet)
}

func (d display) Question(view *match.View, public bool) string {
	round := game.CurrentRound(d.theme.Word(theme.Round), view)
	switch {
	case tableOf(view).Readers == 0:
		return "**" + round + ".** Choose an action, in secret."
	case public:
		return "**" + round + ", a read.** **My panel** shows a reader what they saw, and has their moves."
	}
	return "**" + round + ", a read.** **Keep** your action, or change it."
}

// Secrets tells, during a read, what the member first chose and what they saw.
func (display) Secrets(p game.PanelView) []string {
	table := tableOf(p.Match)
	own := table.Fighters[p.Seat].Act
	if own.Action == pressure.NoAction {
		return reachWarning(p, table)
	}
	say := func(act pressure.Act) string {
		return p.MoveText(rules.Move{Verb: act.Action.Verb(), Target: act.Target})
	}
	lines := []string{fmt.Sprintf("%s first chose %s.", p.You(p.Seat), say(own))}
	if !table.Readers.Has(p.Seat) {
		return lines
	}
	theirs := table.Fighters[own.Target].Act
	lines = append(lines, fmt.Sprintf("👁️ You read %s: they chose %s.", p.BoldNames[own.Target], say(theirs)))
	if table.Readers.Has(own.Target) {
		lines = append(lines, "They made a read too, and may change.")
	}
	return lines
}

// reachWarning tells a fighter that their target, who has carried over, may now be out of reach.
func reachWarning(p game.PanelView, table pressure.View) []string {
	if p.Target == rules.NoSeat || !table.Fighters[p.Target].Distant || p.Match.Lineup.Enemies(p.Seat).Len() < 2 {
		return nil
	}
	return []string{fmt.Sprintf("⚠️ %s is at distance, so an attack falls short unless they turn to meet it. "+
		"You can pick another target below.", p.BoldNames[p.Target])}
}
