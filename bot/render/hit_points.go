package render

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render/control"
	"duelbot/rules/lang"
	"duelbot/rules/sheet"
)

// HitPointsButton says that a high health is meant as hit points. Saves, imports and panels all offer it.
func HitPointsButton(l lang.Language, does control.Control) discordgo.Button {
	return Button(l.Say("hit_points.button"), Blue, does)
}

// SheetInBrief is enough of a sheet to know it by in a list. It is plain text.
func SheetInBrief(l lang.Language, fighter sheet.Fighter) string {
	key := lang.Key("sheet.in_brief")
	if fighter.Unit == sheet.InHitPoints {
		key = "sheet.in_brief_with_hit_points"
	}
	weapon := l.Vocabulary().Weapons.Show(fighter.Weapon.Name)
	return l.Say(key, lang.Number("Health", fighter.Health), lang.Text("Weapon", weapon))
}

// ScaleLine says by how much hit points were divided, and then what became of each fighter's.
// The scale is zero for a reader who may not know it.
func ScaleLine(l lang.Language, scale sheet.Scale, scaled []string) string {
	fighters := lang.Text("Fighters", strings.Join(scaled, ", "))
	switch {
	case len(scaled) == 0:
		return ""
	case scale == sheet.Scale{}:
		return l.Say("hit_points.scaled", fighters)
	}
	perHealth := l.Decimal(float64(scale.HitPoints) / float64(scale.Health))
	if !scale.FromPlayers {
		return l.Say("hit_points.scaled_by_npcs", lang.Text("PerHealth", perHealth), fighters)
	}
	return l.Say("hit_points.scaled_by", lang.Text("PerHealth", perHealth), fighters)
}

// Scaled is one item of a ScaleLine, given the fighter's name as it is to appear.
func Scaled(name string, hitPoints, health sheet.Toughness) string {
	if hitPoints.Wounds == 0 {
		return fmt.Sprintf("%s (%d → %d)", name, hitPoints.Full, health.Full)
	}
	return fmt.Sprintf("%s (%d/%d → %d/%d)", name, hitPoints.Left(), hitPoints.Full, health.Left(), health.Full)
}
