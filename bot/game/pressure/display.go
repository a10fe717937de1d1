package pressure

import (
	"fmt"
	"strconv"
	"strings"

	"duelbot/bot/game"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/rules/sheet"
)

// display implements game.Display.
type display struct {
	lang.Language
	theme *theme.Theme
}

func newDisplay(l lang.Language, words *theme.Theme) display { return display{words.In(l), words} }

// actionIn returns what a theme calls an action.
func actionIn(words *theme.Theme, action pressure.Action) string {
	return words.Word(theme.Word(action.Verb()))
}

func (d display) action(action pressure.Action) string { return actionIn(d.theme, action) }

func tableOf(view *match.View) pressure.View { return view.Table.(pressure.View) }

func (d display) Numbers(view *match.View, seat rules.Seat) []game.Number {
	f := tableOf(view).Fighters[seat]
	var health, points game.Number
	if f.Veiled {
		health = game.Number{Label: "❤️", Value: d.Say(lang.KeyOf("condition", f.Condition))}
		points = game.Number{Label: "🔥", Value: strconv.Itoa(f.Pressure)}
	} else {
		health, points = outOf("❤️", f.Health, max(f.Health, f.Sheet.Health)), outOf("🔥", f.Pressure, f.Sheet.Composure)
	}
	if !f.Status.InFight() {
		return []game.Number{health}
	}
	return []game.Number{health, points}
}

func outOf(icon string, value, whole int) game.Number {
	return game.Number{Label: icon, Bar: markdown.ShortBar(value, whole), Value: fmt.Sprintf("%d/%d", value, whole)}
}

func (d display) Conditions(view *match.View, seat rules.Seat) []string {
	table := tableOf(view)
	f := table.Fighters[seat]
	conditions := []string{d.facesKnown(table, f)}
	if f.Distant {
		conditions = append(conditions, d.Say("pressure.at_distance"))
	}
	if f.Dazed {
		conditions = append(conditions, d.Say("pressure.dazed"))
	}
	for _, effect := range pressure.AllEffects() {
		if words := effects[effect]; words.roundsLeft != nil && words.roundsLeft(f.Marks) > 0 {
			conditions = append(conditions, d.Say(words.condition, lang.Count(words.roundsLeft(f.Marks))))
		}
	}
	return grammar.NonEmpty(conditions)
}

// facesKnown says how many foes a fighter takes on at once, or returns "" for one.
// Of a veiled fighter, it gives the most that they have been seen to.
func (d display) facesKnown(table pressure.View, f pressure.FighterView) string {
	switch {
	case !flanking(table):
		return ""
	case f.Veiled && f.Tells.MostFaced > 1:
		return d.Say("pressure.faces_at_least", lang.Number("Foes", f.Tells.MostFaced))
	case !f.Veiled && f.Sheet.FacesAtOnce() > 1:
		return d.Say("pressure.faces", lang.Number("Foes", f.Sheet.FacesAtOnce()))
	}
	return ""
}

// flanking reports whether the rules of a flanking melee make any difference to the fight.
func flanking(table pressure.View) bool {
	return table.Options.Melee == pressure.Flank && len(table.Fighters) > 2
}

func (d display) WholeSheet(numbers match.Sheet, unit sheet.Unit) string {
	amount := strconv.Itoa(numbers.Health)
	if numbers.Wounds > 0 {
		amount = fmt.Sprintf("%d/%d", numbers.StartingHealth(), numbers.Health)
	}
	health := d.Say("pressure.health", lang.Text("Health", amount))
	if unit == sheet.InHitPoints {
		health = d.Say("hit_points.amount", lang.Text("Amount", amount))
	}
	stats := []string{health, d.Say("pressure.composure", lang.Number("Composure", numbers.Composure))}
	if faces := numbers.FacesAtOnce(); faces > 1 {
		stats = append(stats, d.Say("pressure.faces", lang.Number("Foes", faces)))
	}
	return strings.Join(append(stats, d.OtherStats(numbers)), ", ")
}

func (d display) OtherStats(sheet match.Sheet) string {
	line := d.Say("pressure.dice_stats", lang.Number("Reflexes", sheet.Reflexes), lang.Number("Agility", sheet.Agility))
	if sheet.Initiative != 0 {
		line += ", " + d.Say("pressure.initiative", lang.Text("Initiative", fmt.Sprintf("%+d", sheet.Initiative)))
	}
	return line + " · " + d.gearLine(sheet.Sheet)
}

func (d display) Question(view *match.View, public bool) string {
	switch {
	case tableOf(view).Readers == 0:
		return d.Say("pressure.choose", lang.Number("Number", view.Rounds+1))
	case public:
		return d.Say("pressure.read_on_card", lang.Number("Number", view.Rounds+1))
	}
	return d.Say("pressure.read_on_panel", lang.Number("Number", view.Rounds+1))
}

// FoeInRound is, during a read, the target of the fighter's first choice.
func (display) FoeInRound(view *match.View, seat rules.Seat) rules.Seat {
	if act := tableOf(view).Fighters[seat].Act; act.Action != pressure.NoAction && act.Action != pressure.Protect {
		return act.Target
	}
	return rules.NoSeat
}

// Secrets tells, during a read, what the member first chose and what they saw.
func (d display) Secrets(p *game.PanelView) []string {
	table := tableOf(p.Match)
	own := table.Fighters[p.Seat].Act
	if own.Action == pressure.NoAction {
		return d.reachWarning(p, table)
	}
	moveOf := func(act pressure.Act) lang.Value {
		return lang.Text("Move", p.MoveText(rules.Move{Verb: act.Action.Verb(), Target: act.Target}))
	}
	lines := []string{p.SayOfSeat(p.Seat, "pressure.you_first_chose", "pressure.fighter_first_chose", moveOf(own))}
	if !table.Readers.Has(p.Seat) {
		return lines
	}
	theirs := table.Fighters[own.Target].Act
	lines = append(lines, d.Say("pressure.you_read", lang.Text("Foe", p.BoldNames[own.Target]), moveOf(theirs)))
	if table.Readers.Has(own.Target) {
		lines = append(lines, d.Say("pressure.foe_read_too"))
	}
	return lines
}

// reachWarning tells a fighter that their target, who has carried over, may now be out of reach.
func (d display) reachWarning(p *game.PanelView, table pressure.View) []string {
	if p.Target == rules.NoSeat || !table.Fighters[p.Target].Distant || p.Match.Lineup.Enemies(p.Seat).Len() < 2 {
		return nil
	}
	return []string{d.Say("pressure.target_at_distance", lang.Text("Foe", p.BoldNames[p.Target]))}
}
