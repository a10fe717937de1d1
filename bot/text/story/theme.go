package story

import (
	"strings"

	"duelbot/bot/text/theme"
	"duelbot/rules"
)

// Theme names the moves of a fight, and has the lines that it is told in.
type Theme = theme.Theme

// ReadTheme reads a theme's file, or else says which lines are at fault, and why.
func ReadTheme(file []byte) (*Theme, error) { return theme.Read(file) }

// StockThemes lists the names of the themes that come with the program.
func StockThemes() []string { return theme.StockNames() }

// StockThemeFile returns the file of a stock theme, or nil if there is none of that name.
func StockThemeFile(name string) []byte { return theme.Export(name) }

// say puts the theme's telling of an event beside the rules' account of it. Either may be empty.
func (n Narrator) say(icon, telling, account string) string {
	switch {
	case n.StoryOnly:
		return telling
	case telling != "" && account != "" && n.Beneath != nil:
		return icon + " " + telling + "\n" + n.Beneath(account)
	}
	return sentences(icon, telling, account)
}

// note is say for what is no part of the story, such as a GM's correction.
func (n Narrator) note(icon, account string) string { return n.say(icon, "", account) }

// rows joins what is said of one event.
func (n Narrator) rows(said ...string) string {
	if n.StoryOnly {
		return sentences(said...)
	}
	return strings.Join(nonEmpty(said), "\n")
}

// about tells a moment of one fighter's, and between one that they have with a foe.
func (n Narrator) about(moment theme.Moment, fighter rules.Seat) string {
	return n.tell(moment, fighter, n.castOf(fighter))
}

func (n Narrator) between(moment theme.Moment, fighter, foe rules.Seat) string {
	// In a group the foe picks the line too, so that one fighter's dealings with several differ.
	return n.tell(moment, fighter+max(foe-1, 0), n.castOfTwo(fighter, foe))
}

// tell picks the line by the fighter too, so that like moments of one round read differently.
func (n Narrator) tell(moment theme.Moment, fighter rules.Seat, cast theme.Cast) string {
	return n.Theme.Tell(moment, max(n.Variant, 0)+int(fighter), cast, n.escape)
}

func (n Narrator) castOf(fighter rules.Seat) theme.Cast {
	return theme.Cast{
		theme.Fighter: n.Names[fighter],
		theme.Weapon:  n.weaponOf(fighter),
		theme.School:  n.schoolOf(fighter),
	}
}

func (n Narrator) castOfTwo(fighter, foe rules.Seat) theme.Cast {
	cast := n.castOf(fighter)
	cast[theme.Foe], cast[theme.FoeWeapon], cast[theme.FoeSchool] = n.Names[foe], n.weaponOf(foe), n.schoolOf(foe)
	return cast
}

func (n Narrator) weaponOf(seat rules.Seat) string {
	if weapon := ofSeat(n.Weapons, seat); weapon != "" {
		return n.escape(n.Theme.WeaponName(weapon))
	}
	return n.Theme.Word(theme.UnknownWeapon)
}

func (n Narrator) schoolOf(seat rules.Seat) string {
	if school := ofSeat(n.Schools, seat); school != "" {
		return n.escape(school)
	}
	return n.escape(n.Theme.SchoolOf(n.Names[seat]))
}

// ofSeat returns "" for a seat that the list does not reach.
func ofSeat(bySeat []string, seat rules.Seat) string {
	if int(seat) < len(bySeat) {
		return bySeat[seat]
	}
	return ""
}

func (n Narrator) escape(text string) string {
	if n.Escape == nil {
		return text
	}
	return n.Escape(text)
}

// allInTheme is All in the theme's language.
func (n Narrator) allInTheme(seats rules.Seats) string {
	return listWith(n.Theme.Word(theme.And), n.namesOf(seats))
}
