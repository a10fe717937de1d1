package pressure

import (
	"cmp"
	"strings"

	"duelbot/bot/game"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// MoveHelp says what each action does, with the fighter's own gear and dice, and what is known of the foe's gear.
func (d display) MoveHelp(p *game.PanelView) []string {
	table := tableOf(p.Match)
	own := table.Fighters[p.Seat]
	own.Sheet.Skill.Name = p.Fighters[p.Seat].Skill
	if own.Marks.Disarmed {
		own.Sheet.Weapon = pressure.Weapon{}
	}
	lines := d.actionLines(own.Sheet)
	if p.Offers(pressure.Escape.Verb()) {
		lines = append(lines, d.Say("pressure.help.escape", lang.Text("Action", d.actionHeading(pressure.Escape))))
	}
	if p.Offers(pressure.Protect.Verb()) {
		lines = append(lines, d.Say("pressure.help.protect", lang.Text("Action", d.actionHeading(pressure.Protect))))
	}
	lines = append(lines, d.Say("pressure.help.pressure"))
	return append(lines, d.foesGear(p, table)...)
}

// actionLines says what each of the five actions does for a sheet.
func (d display) actionLines(sheet pressure.Sheet) []string {
	w := sheet.Weapon
	line := func(action pressure.Action, key lang.Key, values ...lang.Value) string {
		does := d.Say(key, append(values, lang.Text("Action", d.actionHeading(action)))...)
		return strings.Join(append([]string{does}, d.effectSentences(sheet, action)...), ". ")
	}
	return []string{
		line(pressure.Light, "pressure.help.light", lang.Number("Damage", w.Light)),
		line(pressure.Heavy, "pressure.help.heavy", lang.Number("Damage", w.Heavy)),
		line(pressure.Defend, "pressure.help.defend"),
		line(pressure.Counter, "pressure.help.counter", lang.Number("Damage", w.Counter)),
		line(pressure.Evade, "pressure.help.evade", lang.Count(sheet.Agility)),
	}
}

// actionHeading is an action's icon and name, with the rules' own name if the theme has another.
func (d display) actionHeading(action pressure.Action) string {
	style := d.MoveStyle(action.Verb())
	heading := style.Icon + " **" + style.Name + "**"
	if usual := actionIn(theme.Rulebook(d.Code()), action); style.Name != usual {
		heading += " (" + usual + ")"
	}
	return heading
}

func (display) CardMoves(view *match.View, asked rules.Seats) []rules.Verb {
	table := tableOf(view)
	if table.Readers != 0 {
		return nil // A read is answered on the panel that shows it, so that no press throws it away unseen.
	}
	verbs := actionVerbs()
	mayProtect, mayEscape := false, false
	for seat := range asked.All() {
		ownSide := view.Lineup.OnSide(view.Lineup[seat].Side) & view.Lineup.InFight()
		mayProtect = mayProtect || ownSide.Len() > 1
		mayEscape = mayEscape || table.Fighters[seat].Distant
	}
	if mayEscape && !table.Options.Goal.IsSet() {
		verbs = append(verbs, pressure.Escape.Verb())
	}
	if mayProtect && flanking(table) {
		verbs = append(verbs, pressure.Protect.Verb())
	}
	return verbs
}

// actionVerbs lists the five actions that are always open.
func actionVerbs() []rules.Verb {
	var verbs []rules.Verb
	for _, action := range pressure.Actions() {
		verbs = append(verbs, action.Verb())
	}
	return verbs
}

// fixedIcons has those of the moves that no theme gives one.
var fixedIcons = map[rules.Verb]string{
	pressure.Escape.Verb():  "🏃",
	pressure.Protect.Verb(): "🤝",
	pressure.Keep:           "✅",
}

func (d display) MoveStyle(verb rules.Verb) game.MoveStyle {
	name := d.theme.Word(theme.Word(verb))
	if verb == pressure.Keep {
		name = d.Say("button.keep")
	}
	escape, protect := verb == pressure.Escape.Verb(), verb == pressure.Protect.Verb()
	return game.MoveStyle{
		Name:        name,
		Label:       name,
		Icon:        cmp.Or(fixedIcons[verb], d.theme.Icon(theme.Icon(verb))),
		InSecondRow: escape || protect || verb == pressure.Keep,
		IsGrey:      escape,
		ForAlly:     protect,
		IsGuard:     verb != pressure.Light.Verb() && verb != pressure.Heavy.Verb(),
	}
}

func (d display) OrdersHelp(*game.PanelView) []string {
	return []string{d.Say("pressure.orders"), d.Say("pressure.orders_last")}
}

func (display) PlannedMoveName(int) string { return "" }

func (d display) MoveInRoundName(move duel.MoveInRound) string {
	return d.Say("story.round", lang.Text("Round", d.theme.Word(theme.Round)), lang.Number("Number", move.Round))
}
