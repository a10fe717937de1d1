// Package roster reads and writes NPC sheets as GMs keep them: in a spreadsheet,
// or typed as a list of foes. It knows nothing of Discord or of the database.
package roster

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
)

// The limits of a roster.
const (
	MaxBytes      = 8 << 20
	MaxNPCs       = 5000
	MaxNameLength = 64
)

// NPC is a named sheet for both rule sets, and how the bot plays it. A player's
// character is kept in the same form.
type NPC struct {
	Name string `json:"name"`
	match.Sheet
	Style npc.Style `json:"style"`
	// FleesAt is the health at which the NPC tries to get away; 0 is never.
	FleesAt int `json:"flees_at,omitempty"`
}

// Named returns an NPC of that name with every default.
func Named(name string) NPC { return NPC{Name: name, Sheet: match.DefaultSheet(), Style: npc.Veteran} }

// Key returns a name as names are compared: without regard to case or spacing.
func Key(name string) string { return cases.Fold().String(tidy(name)) }

func tidy(text string) string { return norm.NFC.String(strings.Join(strings.Fields(text), " ")) }

// CleanName tidies a name's spacing, and returns an error if it cannot be a name.
func CleanName(text string) (string, error) {
	name := tidy(text)
	switch length := utf8.RuneCountInString(name); {
	case length == 0:
		return "", errors.New("the name is missing")
	case length > MaxNameLength:
		return "", fmt.Errorf("a name has %d characters at most, and %.20q… has %d", MaxNameLength, name, length)
	case strings.ContainsFunc(name, unicode.IsControl):
		return "", fmt.Errorf("the name %q has a control character in it", name)
	}
	return name, nil
}

// ReadyMade lists the foes that every GM has without saving them, the weakest first.
func ReadyMade() []NPC {
	foe := func(name string, style npc.Style, weapon string, health, reflexes, agility, composure, tokens, fleesAt int) NPC {
		sheet := pressure.Sheet{Health: health, Reflexes: reflexes, Agility: agility, Composure: composure, Weapon: pressure.WeaponNamed(weapon)}
		return NPC{name, match.Sheet{Sheet: sheet, Tokens: tokens}, style, fleesAt}
	}
	return []NPC{
		foe("Mook", npc.Novice, "sword", 2, 0, 1, 2, 18, 0),
		foe("Cutpurse", npc.Trickster, "dagger", 3, 1, 4, 3, 21, 1),
		foe("Sentry", npc.Guardian, "spear", 4, 1, 1, 4, 27, 0),
		foe("Bruiser", npc.Brute, "maul", 6, 0, 1, 4, 30, 0),
		foe("Duelist", npc.Hunter, "rapier", 4, 2, 3, 5, 30, 0),
		foe("Boss", npc.Master, "sword", 8, 2, 2, 6, 39, 0),
	}
}
