package pressure

import (
	"cmp"
	"fmt"

	"duelbot/bot/game"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// MoveHelp says what each action does, with the fighter's own gear and dice, and what is known of the foe's gear.
func (d display) MoveHelp(p game.PanelView) []string {
	table := tableOf(p.Match)
	own := table.Fighters[p.Seat]
	own.Sheet.Skill.Name = p.Fighters[p.Seat].Skill
	if own.Marks.Disarmed {
		own.Sheet.Weapon = pressure.Weapon{}
	}
	lines := d.actionLines(own.Sheet)
	if own.Distant {
		lines = append(lines, d.actionLine(pressure.Escape, "is like Evade, and takes you out of the fight"))
	}
	if p.Offers(pressure.Protect.Verb()) {
		lines = append(lines, d.actionLine(pressure.Protect, "is Defend against the attacks on an ally"))
	}
	lines = append(lines, d.reword("🔥 **Pressure** makes the next hit on you worse, and staggers you when full"))
	return append(lines, d.foesGear(p, table)...)
}

// actionLines says what each of the five actions does for a sheet.
func (d display) actionLines(sheet pressure.Sheet) []string {
	w := sheet.Weapon
	line := func(action pressure.Action, does string) string {
		return d.actionLine(action, does) + d.effectSentences(sheet, action)
	}
	return []string{
		line(pressure.Light, fmt.Sprintf("beats Counter, for %d damage", w.Light)),
		line(pressure.Heavy, fmt.Sprintf("beats Defend, for %d damage", w.Heavy)),
		line(pressure.Defend, "beats Light: your foe gains 1 Pressure"),
		line(pressure.Counter, fmt.Sprintf("beats Heavy, for %d damage", w.Counter)),
		line(pressure.Evade, "dodges all on a 6, with "+countDice(sheet.Agility)),
	}
}

func (d display) actionLine(action pressure.Action, does string) string {
	style := d.MoveStyle(action.Verb())
	name := "**" + style.Name + "**"
	if usual := actionName(action); style.Name != usual {
		name += " (" + usual + ")" // The rules and the armoury call it so.
	}
	return style.Icon + " " + name + " " + d.reword(does)
}

func countDice(count int) string {
	if count == 1 {
		return "1 die"
	}
	return fmt.Sprint(count, " dice")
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
	if mayEscape {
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
	name := cmp.Or(d.theme.Word(theme.Word(verb)), grammar.Capitalise(verb))
	escape, protect := verb == pressure.Escape.Verb(), verb == pressure.Protect.Verb()
	return game.MoveStyle{
		Name:         name,
		Label:        name,
		Icon:         cmp.Or(fixedIcons[verb], d.theme.Icon(theme.Icon(verb))),
		InSecondRow:  escape || protect || verb == pressure.Keep,
		IsGrey:       escape,
		KeepsEarlier: verb == pressure.Keep,
		ForAlly:      protect,
		IsGuard:      verb != pressure.Light.Verb() && verb != pressure.Heavy.Verb(),
	}
}

func (display) OrdersHelp(game.PanelView) []string {
	return []string{
		"A read is a step of its own, and the duel waits for your answer. To spare that, the bot can answer for you: " +
			"it sees only what you would, and keeps or changes your action as a master would.",
		"That holds for the rest of this duel, or until you cancel it.",
	}
}

func (display) PlannedMoveName(int) string { return "" }

func (d display) MoveInRoundName(move duel.MoveInRound) string {
	return fmt.Sprint(d.theme.Word(theme.Round), " ", move.Round)
}

// actionName returns an action's name as the rules write it.
func actionName(action pressure.Action) string { return grammar.Capitalise(action.Verb()) }
