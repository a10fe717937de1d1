// Package sheet renders what is kept between duels: characters, NPCs, gear, imports and the party's wounds.
// It also renders the odds of two sheets against each other.
package sheet

import (
	"cmp"

	"github.com/bwmarrin/discordgo"

	pressuregame "duelbot/bot/game/pressure"
	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/roster"
	"duelbot/bot/service/sheets"
	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
	"duelbot/rules/sheet"
	"duelbot/store"
)

func sheetLine(l lang.Language, kind store.SheetKind, sheet sheet.Fighter) string {
	line := markdown.BoldName(sheet.Name)
	for _, name := range rulesets.Names() {
		line += " · " + rulesets.Rulebook(l, name).WholeSheet(sheet.Sheet, sheet.Unit)
	}
	if kind == store.NPCs {
		line += " · " + l.Render(cmp.Or(sheet.Style, npc.Veteran).Name(), nil)
	}
	if sheet.FleesAt > 0 {
		line += ", " + l.Say("sheet.flees_at", lang.Number("Health", sheet.FleesAt))
	}
	if sheet.Vital {
		line += ", " + l.Say("sheet.vital")
	}
	if sheet.Portrait != "" {
		line += " · 🖼️"
	}
	return line
}

// Saved renders a sheet that has just been written.
func Saved(l lang.Language, kind store.SheetKind, saved sheets.Saved, inThread bool) render.Message {
	line := sheetLine(l, kind, saved.Fighter)
	done := l.Say("sheet.changed", lang.Text("Sheet", line))
	if saved.New {
		done = l.Say("sheet.saved", lang.Text("Sheet", line))
	}
	lines := []string{done, ArchetypeLines(l, saved.Archetype)}
	if saved.HasCommonWeapon {
		lines = append(lines, stockWeaponLine(l, saved.Weapon))
	}
	lines = append(lines, carriedLines(l, saved.Carried))
	if saved.RenamedFrom != "" {
		lines = append(lines, l.Say("sheet.weapon_renamed",
			lang.Text("New", boldWeapon(l, saved.Weapon.Name)), lang.Text("Old", boldWeapon(l, saved.RenamedFrom))))
	}
	lines = append(lines, ReplacedWeaponLine(l, saved.Replaced))
	if saved.Worth != nil {
		lines = append(lines, gearWorth(l, saved.Sheet.Sheet, *saved.Worth))
	}
	message := render.Notice(markdown.JoinLines(append(lines, l.Say(adviceAfterSave(kind, saved, inThread)))...))
	if saved.Portrait != "" {
		preview := l.Say("sheet.portrait_preview")
		message.Embed = render.PortraitEmbed(saved.Name, saved.Portrait, render.ColourPrivate, preview)
	}
	return message
}

// ReplacedWeaponLine spells out a weapon that a sheet has lost. It is empty for nil.
func ReplacedWeaponLine(l lang.Language, replaced *pressure.Weapon) string {
	if replaced == nil {
		return ""
	}
	return l.Say("sheet.weapon_gone", lang.Text("Weapon", weaponLine(l, *replaced)))
}

func adviceAfterSave(kind store.SheetKind, saved sheets.Saved, inThread bool) lang.Key {
	switch {
	case saved.New && saved.InUse && inThread:
		return "sheet.next.in_use_in_thread"
	case saved.New && saved.InUse:
		return "sheet.next.in_use_in_channel"
	case kind == store.Characters && !saved.InUse:
		return "sheet.next.not_in_use"
	case saved.New && saved.Copied:
		return "sheet.next.copied_npc"
	case saved.New:
		return "sheet.next.new_npc"
	}
	return "sheet.next.changed"
}

// Deleted renders a sheet that is gone, in full so that it can be typed in again.
func Deleted(l lang.Language, kind store.SheetKind, sheet sheets.Kit) render.Message {
	lines := []string{l.Say("sheet.deleted", lang.Text("Sheet", sheetLine(l, kind, sheet.Fighter)))}
	if sheet.Portrait != "" {
		lines = append(lines, "🖼️ "+markdown.Escape(sheet.Portrait))
	}
	for _, spare := range sheet.Spares {
		name := markdown.ShortName(weaponName(l, spare.Name), markdown.GroupNameLength)
		lines = append(lines, "🎒 "+pressuregame.WeaponLine(l, name, spare))
	}
	return render.Notice(markdown.JoinLines(lines...))
}

// InUse renders the choice of a character. One without a name is none.
func InUse(l lang.Language, character sheet.Fighter, inThread bool) render.Message {
	switch {
	case character.Name == "" && inThread:
		return render.Notice(l.Say("sheet.use.none_in_thread"))
	case character.Name == "":
		return render.Notice(l.Say("sheet.use.none_in_channel"))
	case inThread:
		return render.Notice(l.Say("sheet.use.in_thread", lang.Text("Sheet", sheetLine(l, store.Characters, character))))
	}
	return render.Notice(l.Say("sheet.use.in_channel", lang.Text("Sheet", sheetLine(l, store.Characters, character))))
}

// List renders a page of a roster, or of a player's characters.
func List(l lang.Language, list sheets.List) render.Message {
	title, advice := l.Say("sheet.list.characters", lang.Count(list.Page.Total)), l.Say("sheet.list.characters_advice")
	var fields []*discordgo.MessageEmbedField
	if list.Kind == store.NPCs {
		title, advice = l.Say("sheet.list.npcs", lang.Count(list.Page.Total)), l.Say("sheet.list.npcs_advice")
		fields = readyMade(l, list.Page.Number)
		if list.Shared > 0 {
			advice = markdown.JoinLines(advice, l.Say("sheet.list.shared", lang.Count(list.Shared)))
		}
	}
	lines := append(listedSheets(l, list, sparesLine), advice)
	if markdown.Length(markdown.JoinLines(lines...)) > render.MaxDescription-render.ForPager {
		lines = append(listedSheets(l, list, countSpares), advice)
	}
	message := render.Message{Embed: render.PrivateEmbed(title, lines, fields...)}
	message.AddPager(l, list.Page.Number, list.Page.Pages, func(page int) control.Control {
		return control.ToSheets(list.Collection, page)
	})
	return message
}

func listedSheets(l lang.Language, list sheets.List, spares func(lang.Language, []pressure.Weapon) string) []string {
	var lines []string
	for _, sheet := range list.Sheets {
		line := sheetLine(l, list.Kind, sheet.Fighter)
		if sheet.Name == list.InUse {
			line += " · " + l.Say("sheet.list.in_use")
		}
		lines = append(lines, markdown.JoinLines(line, spares(l, sheet.Spares)))
	}
	return lines
}

func readyMade(l lang.Language, page int) []*discordgo.MessageEmbedField {
	if page > 0 {
		return nil
	}
	var lines []string
	for _, foe := range sheet.BasicFoes(l.Code()) {
		lines = append(lines, sheetLine(l, store.NPCs, foe))
	}
	// One field cannot hold them all.
	weaker, stronger := lines[:len(lines)/2], lines[len(lines)/2:]
	return []*discordgo.MessageEmbedField{
		render.Field(l.Say("sheet.list.ready_made"), weaker...),
		render.Field(l.Say("sheet.list.ready_made_tougher"), stronger...),
		render.Field(l.Say("sheet.list.modern_heading"), modernFoesLine(l)),
	}
}

// modernFoesLine gives only enough of each sheet to choose by, since most tables have no use for them.
func modernFoesLine(l lang.Language) string {
	return l.List(mapItems(sheet.ModernFoes(l.Code()), func(foe sheet.Fighter) string {
		return l.Say("sheet.list.modern_item", lang.Text("Name", markdown.BoldName(foe.Name)),
			lang.Number("Health", foe.Health), lang.Text("Weapon", weaponName(l, foe.Weapon.Name)))
	}))
}

// Roster renders a GM's NPCs as a spreadsheet's file. A GM who has none gets a template.
func Roster(l lang.Language, npcs []sheet.Fighter, armoury roster.Armoury) (render.Message, error) {
	if len(npcs) == 0 {
		return rosterFile(l.Say("sheet.export_template"), l.Say("sheet.export_template_note"), roster.Template()), nil
	}
	data, err := roster.Write(npcs, armoury)
	return rosterFile(l.Say("sheet.export", lang.Count(len(npcs))), l.Say("sheet.export_note"), data), err
}

func rosterFile(text, note string, data []byte) render.Message {
	message := render.Notice(markdown.JoinLines(text, markdown.Subtext(note)))
	message.Files = []render.File{{Name: "roster.csv", ContentType: "text/csv; charset=utf-8", Data: data}}
	return message
}

// SuggestionLabel names a suggestion. One of several namesakes comes with enough of its sheet to know it by.
func SuggestionLabel(l lang.Language, suggestion sheets.Suggestion) string {
	sheet := suggestion.Namesake
	if sheet == nil {
		return suggestion.Text
	}
	// The name comes first in every language, since a label that is sent as a value is found again by it.
	return suggestion.Text + " · " + render.SheetInBrief(l, *sheet)
}
