package sheet

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	pressuregame "duelbot/bot/game/pressure"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/service/sheets"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
)

// The scores, in percent, between which gear is a fair match for the sword.
const (
	leastFair = 45
	mostFair  = 55
)

func weaponLine(weapon pressure.Weapon) string {
	return pressuregame.WeaponLine(lang.English(), markdown.BoldName(weapon.Name), weapon)
}

// gearWorth describes a sheet's gear, and says what it is worth.
func gearWorth(sheet pressure.Sheet, worth sheets.Worth) string {
	description := pressuregame.ActionsGuide(lang.English(), sheet)
	if worth.Score == nil {
		return markdown.JoinLines(description,
			"⚖️ I am too busy to work out what it is worth. Save it again in a minute to see.")
	}
	subject, verdict := "It", "a fair match"
	if sheet.Skill.Effect != "" {
		subject = "With the skill, this weapon"
	}
	switch points := math.Round(100 * *worth.Score); {
	case points > mostFair:
		verdict = "stronger than any stock gear"
	case points < leastFair:
		verdict = "weaker than any stock gear"
	}
	return markdown.JoinLines(description,
		fmt.Sprintf("⚖️ %s **wins %s against a sword**: %s.", subject, grammar.Percent(*worth.Score), verdict),
		markdown.Subtext("Under best play, between two default fighters of 4 health. A draw counts as half. "+
			"With more health, high damage is worth more: `/duel odds` compares your own sheets."))
}

// SavedGear renders a weapon that has just been written.
func SavedGear(l lang.Language, saved sheets.SavedGear) render.Message {
	verb, next := "Changed", "Duels under way keep the gear that they began with."
	if saved.New {
		verb, next = "Saved", "Give it as `weapon` in `/fighter save` or `/npc save`. Anyone can see it in `/gear list`."
	}
	if saved.Holders > 0 {
		next = "It has changed on " + grammar.Count(saved.Holders, "sheet") + " too. " + next
	}
	holder := pressure.DefaultSheet()
	holder.Weapon = saved.Weapon
	return render.Notice(
		markdown.JoinLines(verb+" "+markdown.BoldName(saved.Weapon.Name)+".", gearWorth(holder, saved.Worth), next))
}

// DeletedGear renders a weapon that is gone, in full so that it can be typed in again.
func DeletedGear(l lang.Language, weapon pressure.Weapon) render.Message {
	return render.Notice(markdown.JoinLines("Deleted from the armoury: "+weaponLine(weapon), "Whoever has one keeps it."))
}

// Armoury renders a page of a server's gear, and with the first the stock weapons.
func Armoury(l lang.Language, list sheets.GearList) render.Message {
	var lines []string
	for _, gear := range list.Gear {
		line := weaponLine(gear.Weapon)
		if gear.Score != nil {
			line += " · wins " + grammar.Percent(*gear.Score) + " against a sword"
		}
		lines = append(lines, line)
	}
	lines = append(lines, "A GM's `/gear save` makes or changes one, and `/duel rules` says what the effects do.")
	var fields []*discordgo.MessageEmbedField
	if list.Page.Number == 0 {
		fields = stockGear()
	}
	title := "The armoury: " + grammar.Count(list.Page.Total, "weapon") + " of this server's own"
	message := render.Message{Embed: render.PrivateEmbed(title, lines, fields...)}
	message.AddPager(lang.English(), list.Page.Number, list.Page.Pages, func(page int) control.Control {
		return control.Standalone(control.GearPage, strconv.Itoa(page))
	})
	return message
}

func stockGear() []*discordgo.MessageEmbedField {
	var lines []string
	for _, weapon := range pressure.StockWeapons() {
		lines = append(lines, weaponLine(weapon))
	}
	// One field cannot hold them all.
	return []*discordgo.MessageEmbedField{
		render.Field("Stock gear, each a fair match for the sword", lines[:len(lines)/2]...),
		render.Field("More stock gear", lines[len(lines)/2:]...),
	}
}

// Equipped renders a character who has taken up a weapon.
func Equipped(l lang.Language, kit sheets.Kit) render.Message {
	return render.Notice(markdown.JoinLines(
		markdown.BoldName(kit.Name)+" takes up "+markdown.BoldName(kit.Weapon.Name)+".",
		pressuregame.ActionsGuide(lang.English(), kit.Sheet.Sheet),
		carriedLines(kit.Carried),
		"That is for the fights to come. In one that they have already joined, they keep the weapon that they had."))
}

// Dropped renders a character who has parted with a weapon.
func Dropped(l lang.Language, kit sheets.Dropped) render.Message {
	return render.Notice(markdown.JoinLines(markdown.BoldName(kit.Name)+" has dropped a weapon: "+weaponLine(kit.Gone),
		sparesLine(kit.Spares)))
}

func carriedLines(carried sheets.Carried) string {
	if carried.LeftBehind == nil {
		return sparesLine(carried.Spares)
	}
	return markdown.JoinLines(sparesLine(carried.Spares), fmt.Sprintf(
		"⚠️ A character carries %d spares at most, so the longest unused is left behind: %s",
		sheets.MaxSpares, weaponLine(*carried.LeftBehind)))
}

// countSpares is sparesLine for a list that has no room for their names.
func countSpares(spares []pressure.Weapon) string {
	if len(spares) == 0 {
		return ""
	}
	return "🎒 " + grammar.Count(len(spares), "spare")
}

// sparesLine is empty for a character who has none.
func sparesLine(spares []pressure.Weapon) string {
	if len(spares) == 0 {
		return ""
	}
	var names []string
	for _, spare := range spares {
		names = append(names, markdown.ShortName(spare.Name, markdown.GroupNameLength))
	}
	return "🎒 Also carries, for `/fighter equip`: " + strings.Join(names, ", ")
}
