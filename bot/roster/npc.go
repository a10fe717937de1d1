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
	"duelbot/rules/names"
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
	// Portrait is an https link to a picture, or "".
	Portrait string `json:"portrait,omitempty"`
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
	case !names.IsVisible(name):
		return "", errors.New("the name has only invisible characters")
	}
	return name, nil
}

// ReadyMade lists the foes that every GM has without saving them, the weakest first.
func ReadyMade() []NPC {
	sheet := func(weapon string, tokens int, stats pressure.Sheet) match.Sheet {
		stats.Weapon = pressure.WeaponNamed(weapon)
		return match.Sheet{Sheet: stats, Tokens: tokens}
	}
	minion := sheet("club", 12, pressure.Sheet{Health: 1, Reflexes: 0, Agility: 1, Composure: 2})
	minion.Weapon.Heavy, minion.Weapon.Counter = 1, 1
	return []NPC{
		{
			Name: "Minion", Style: npc.Brute,
			Sheet: minion,
		},
		{
			Name: "Mook", Style: npc.Novice,
			Sheet: sheet("sword", 18, pressure.Sheet{Health: 2, Reflexes: 0, Agility: 1, Composure: 2}),
		},
		{
			Name: "Thug", Style: npc.Brute,
			Sheet: sheet("sword", 21, pressure.Sheet{Health: 3, Reflexes: 0, Agility: 1, Composure: 3}),
		},
		{
			Name: "Cutpurse", Style: npc.Trickster, FleesAt: 1,
			Sheet: sheet("dagger", 21, pressure.Sheet{Health: 3, Reflexes: 1, Agility: 4, Composure: 3}),
		},
		{
			Name: "Sentry", Style: npc.Guardian,
			Sheet: sheet("spear", 27, pressure.Sheet{Health: 4, Reflexes: 1, Agility: 1, Composure: 4}),
		},
		{
			Name: "Bodyguard", Style: npc.Guardian,
			Sheet: sheet("shield", 27, pressure.Sheet{Health: 5, Reflexes: 1, Agility: 1, Composure: 6}),
		},
		{
			Name: "Bruiser", Style: npc.Brute,
			Sheet: sheet("maul", 30, pressure.Sheet{Health: 6, Reflexes: 0, Agility: 1, Composure: 4}),
		},
		{
			Name: "Duelist", Style: npc.Hunter,
			Sheet: sheet("rapier", 30, pressure.Sheet{Health: 4, Reflexes: 2, Agility: 3, Composure: 5}),
		},
		{
			Name: "Captain", Style: npc.Veteran,
			Sheet: sheet("sword", 33, pressure.Sheet{Health: 6, Reflexes: 1, Agility: 2, Composure: 6, Faces: 2}),
		},
		{
			Name: "Boss", Style: npc.Master,
			Sheet: sheet("sword", 39, pressure.Sheet{Health: 8, Reflexes: 2, Agility: 2, Composure: 6, Faces: 3}),
		},
	}
}
