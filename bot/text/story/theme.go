package story

import (
	"strings"

	"duelbot/bot/text/grammar"
	"duelbot/bot/text/theme"
	"duelbot/rules"
)

// EventLine puts the theme's line for an event beside the explanation of it by the rules. Either may be empty.
func (n Narrator) EventLine(icon, themeLine, explanation string) string {
	switch {
	case n.Style == StoryOnly || themeLine+explanation == "":
		return themeLine
	case themeLine != "" && explanation != "" && n.SmallPrint != nil:
		return icon + " " + themeLine + "\n" + n.SmallPrint(explanation)
	}
	return grammar.Sentences(icon, themeLine, explanation)
}

// MinorEventLine is EventLine for an event that is no highlight.
func (n Narrator) MinorEventLine(icon, themeLine, explanation string) string {
	if n.Style == Highlights && n.SmallPrint != nil {
		return n.SmallPrint(grammar.Sentences(icon, explanation))
	}
	return n.EventLine(icon, themeLine, explanation)
}

// Note is EventLine for what is no part of the story, such as a GM's correction.
func (n Narrator) Note(icon, explanation string) string { return n.EventLine(icon, "", explanation) }

// JoinRows joins what is said of one event.
func (n Narrator) JoinRows(said ...string) string {
	if n.Style == StoryOnly {
		return grammar.Sentences(said...)
	}
	return strings.Join(grammar.NonEmpty(said), "\n")
}

// About returns the theme's line for something that happens to one fighter.
func (n Narrator) About(moment theme.Moment, fighter rules.Seat) string {
	return n.ThemeLine(moment, n.CastOf(fighter))
}

// Between returns the theme's line for something that happens between a fighter and a foe.
func (n Narrator) Between(moment theme.Moment, fighter, foe rules.Seat) string {
	return n.ThemeLine(moment, n.CastOfTwo(fighter, foe))
}

// ThemeLine returns the next of the theme's lines for a moment, with its placeholders filled in.
// It counts the line as used, so that none comes twice while another is left.
func (n Narrator) ThemeLine(moment theme.Moment, cast theme.Cast) string {
	if n.Style == FactsOnly {
		return ""
	}
	pick := max(n.Variant, 0) + n.usedSoFar[moment]
	n.usedSoFar[moment]++
	return n.Theme.Tell(moment, pick, cast, n.EscapeThemeText)
}

// CastOf returns the placeholders of one fighter.
func (n Narrator) CastOf(fighter rules.Seat) theme.Cast {
	return theme.Cast{
		theme.Fighter: n.Names[fighter],
		theme.Weapon:  n.weaponOf(fighter),
		theme.School:  n.schoolOf(fighter),
	}
}

// CastOfTwo returns the placeholders of a fighter and their foe.
func (n Narrator) CastOfTwo(fighter, foe rules.Seat) theme.Cast {
	cast := n.CastOf(fighter)
	cast[theme.Foe], cast[theme.FoeWeapon], cast[theme.FoeSchool] = n.Names[foe], n.weaponOf(foe), n.schoolOf(foe)
	return cast
}

func (n Narrator) castOfSides(fighters, foes rules.Seats) theme.Cast {
	return theme.Cast{theme.Fighters: n.AllInTheme(fighters), theme.Foes: n.AllInTheme(foes)}
}

func (n Narrator) weaponOf(seat rules.Seat) string {
	if weapon := ofSeat(n.Weapons, seat); weapon != "" {
		return n.EscapeThemeText(n.Theme.WeaponName(weapon))
	}
	return n.Theme.Word(theme.UnknownWeapon)
}

func (n Narrator) schoolOf(seat rules.Seat) string { return n.EscapeThemeText(n.Schools[seat]) }

// SkillOf returns the name of a fighter's skill, or "".
func (n Narrator) SkillOf(seat rules.Seat) string { return ofSeat(n.Skills, seat) }

// ofSeat returns "" for a seat that the list does not reach.
func ofSeat(bySeat []string, seat rules.Seat) string {
	if int(seat) < len(bySeat) {
		return bySeat[seat]
	}
	return ""
}

// EscapeThemeText makes a text from the theme safe for where it is going.
func (n Narrator) EscapeThemeText(text string) string {
	if n.Escape == nil {
		return text
	}
	return n.Escape(text)
}

// AllInTheme is All in the theme's language.
func (n Narrator) AllInTheme(seats rules.Seats) string {
	names := n.namesOf(seats)
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	last := len(names) - 1
	and := n.Vocabulary().FitBefore(n.Theme.Word(theme.And)+" ", names[last])
	return strings.Join(names[:last], ", ") + " " + and + names[last]
}
