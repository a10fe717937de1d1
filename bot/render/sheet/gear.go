package sheet

import (
	"math"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	pressuregame "duelbot/bot/game/pressure"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/service/sheets"
	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
)

// The scores, in percent, between which gear is a fair match for the sword.
const (
	leastFair = 45
	mostFair  = 55
)

// weaponName translates the name of a stock or common weapon, which is stored in English.
func weaponName(l lang.Language, stored string) string { return l.Vocabulary().Weapons.Show(stored) }

func boldWeapon(l lang.Language, stored string) string {
	return markdown.BoldName(weaponName(l, stored))
}

func weaponLine(l lang.Language, weapon pressure.Weapon) string {
	return pressuregame.WeaponLine(l, boldWeapon(l, weapon.Name), weapon)
}

// gearWorth describes a sheet's gear, and says what it is worth.
func gearWorth(l lang.Language, sheet pressure.Sheet, worth sheets.Worth) string {
	description := pressuregame.ActionsGuide(l, sheet)
	if worth.Score == nil {
		return markdown.JoinLines(description, l.Say("gear.worth.unknown"))
	}
	verdict := l.Say(worthKey(*worth.Score, sheet.Skill.Effect != ""), lang.Text("Wins", l.Percent(*worth.Score)))
	return markdown.JoinLines(description, verdict, markdown.Subtext(l.Say("gear.worth.method")))
}

func worthKey(score float64, hasSkill bool) lang.Key {
	switch points := math.Round(100 * score); {
	case points > mostFair && hasSkill:
		return "gear.worth.strong_with_skill"
	case points > mostFair:
		return "gear.worth.strong"
	case points < leastFair && hasSkill:
		return "gear.worth.weak_with_skill"
	case points < leastFair:
		return "gear.worth.weak"
	case hasSkill:
		return "gear.worth.fair_with_skill"
	}
	return "gear.worth.fair"
}

// SavedGear renders a weapon that has just been written.
func SavedGear(l lang.Language, saved sheets.SavedGear) render.Message {
	name := boldWeapon(l, saved.Weapon.Name)
	done, next := l.Say("gear.changed", lang.Text("Weapon", name)), l.Say("gear.changed_next")
	if saved.New {
		done, next = l.Say("gear.saved", lang.Text("Weapon", name)), l.Say("gear.saved_next")
	}
	if saved.Holders > 0 {
		next = l.Say("gear.changed_on_sheets", lang.Count(saved.Holders)) + " " + next
	}
	if saved.IsCommon {
		done = markdown.JoinLines(done, stockWeaponLine(l, saved.Weapon))
	}
	holder := pressure.DefaultSheet()
	holder.Weapon = saved.Weapon
	return render.Notice(markdown.JoinLines(done, gearWorth(l, holder, saved.Worth), next))
}

// DeletedGear renders a weapon that is gone, in full so that it can be typed in again.
func DeletedGear(l lang.Language, weapon pressure.Weapon) render.Message {
	return render.Notice(l.Say("gear.deleted", lang.Text("Weapon", weaponLine(l, weapon))))
}

// Armoury renders a page of a server's gear, and with the first the stock weapons.
func Armoury(l lang.Language, list sheets.GearList) render.Message {
	var lines []string
	for _, gear := range list.Gear {
		line := weaponLine(l, gear.Weapon)
		if gear.Score != nil {
			line += " · " + l.Say("gear.list.wins", lang.Text("Wins", l.Percent(*gear.Score)))
		}
		lines = append(lines, line)
	}
	lines = append(lines, l.Say("gear.list.advice"))
	var fields []*discordgo.MessageEmbedField
	if list.Page.Number == 0 {
		fields = stockGear(l)
	}
	title := l.Say("gear.list.title", lang.Count(list.Page.Total))
	message := render.Message{Embed: render.PrivateEmbed(title, lines, fields...)}
	message.AddPager(l, list.Page.Number, list.Page.Pages, func(page int) control.Control {
		return control.Standalone(control.GearPage, strconv.Itoa(page))
	})
	return message
}

func stockGear(l lang.Language) []*discordgo.MessageEmbedField {
	var lines []string
	for _, weapon := range pressure.StockWeapons() {
		lines = append(lines, weaponLine(l, weapon))
	}
	// One field cannot hold them all.
	return []*discordgo.MessageEmbedField{
		render.Field(l.Say("gear.list.stock"), lines[:len(lines)/2]...),
		render.Field(l.Say("gear.list.more_stock"), lines[len(lines)/2:]...),
	}
}

// Equipped renders a character who has taken up a weapon.
func Equipped(l lang.Language, kit sheets.Kit) render.Message {
	return render.Notice(markdown.JoinLines(
		l.Say("gear.equipped",
			lang.Text("Fighter", markdown.BoldName(kit.Name)), lang.Text("Weapon", boldWeapon(l, kit.Weapon.Name))),
		fightsAsLine(l, kit.Weapon),
		pressuregame.ActionsGuide(l, kit.Sheet.Sheet),
		carriedLines(l, kit.Carried),
		l.Say("gear.equipped_next")))
}

// Dropped renders a character who has parted with a weapon.
func Dropped(l lang.Language, kit sheets.Dropped) render.Message {
	dropped := l.Say("gear.dropped",
		lang.Text("Fighter", markdown.BoldName(kit.Name)), lang.Text("Weapon", weaponLine(l, kit.Gone)))
	return render.Notice(markdown.JoinLines(dropped, sparesLine(l, kit.Spares)))
}

func carriedLines(l lang.Language, carried sheets.Carried) string {
	if carried.LeftBehind == nil {
		return sparesLine(l, carried.Spares)
	}
	return markdown.JoinLines(sparesLine(l, carried.Spares), l.Say("gear.left_behind",
		lang.Number("Limit", sheets.MaxSpares), lang.Text("Weapon", weaponLine(l, *carried.LeftBehind))))
}

// countSpares is sparesLine for a list that has no room for their names.
func countSpares(l lang.Language, spares []pressure.Weapon) string {
	if len(spares) == 0 {
		return ""
	}
	return l.Say("gear.spare_count", lang.Count(len(spares)))
}

// sparesLine is empty for a character who has none.
func sparesLine(l lang.Language, spares []pressure.Weapon) string {
	if len(spares) == 0 {
		return ""
	}
	var names []string
	for _, spare := range spares {
		names = append(names, markdown.ShortName(weaponName(l, spare.Name), markdown.GroupNameLength))
	}
	return l.Say("gear.spares", lang.Text("Weapons", strings.Join(names, ", ")))
}
