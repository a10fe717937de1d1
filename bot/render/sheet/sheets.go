// Package sheet renders what is kept between duels: characters, NPCs, gear, imports and the party's wounds.
// It also renders the odds of two sheets against each other.
package sheet

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	pressuregame "duelbot/bot/game/pressure"
	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/roster"
	"duelbot/bot/service/sheets"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
	"duelbot/rules/sheet"
	"duelbot/store"
)

func sheetLine(kind store.SheetKind, sheet sheet.Fighter) string {
	line := markdown.BoldName(sheet.Name)
	for _, name := range rulesets.Names() {
		line += " · " + rulesets.Rulebook(lang.English(), name).WholeSheet(sheet.Sheet)
	}
	if kind == store.NPCs {
		line += " · " + string(sheet.Style)
	}
	if sheet.FleesAt > 0 {
		line += fmt.Sprint(", flees at ", sheet.FleesAt)
	}
	if sheet.Vital {
		line += ", vital"
	}
	if sheet.Portrait != "" {
		line += " · 🖼️"
	}
	return line
}

// Saved renders a sheet that has just been written.
func Saved(l lang.Language, kind store.SheetKind, saved sheets.Saved, inThread bool) render.Message {
	verb, next := "Changed", "Duels under way keep the sheet that they began with."
	if saved.New {
		verb, next = "Saved", "Name it as `npc` in `/duel start`, or among the `npcs` of `/duel skirmish`."
	}
	if saved.New && saved.Copied {
		next = "It starts from the ready-made or shared NPC of this name, and takes its place for you."
	}
	if saved.InUse && saved.New {
		next = "This is now the character in use " + here(inThread) + "."
	} else if kind == store.Characters && !saved.InUse {
		next = "`/fighter use` picks this character for a channel."
	}
	lines := []string{verb + " " + sheetLine(kind, saved.Fighter), carriedLines(saved.Carried)}
	if saved.RenamedFrom != "" {
		lines = append(lines, fmt.Sprintf("⚠️ The armoury has no %s, so that is only a new name for %s. "+
			"`/gear save` makes a weapon, also from one that an NPC of yours holds.",
			markdown.BoldName(saved.Weapon.Name), markdown.BoldName(saved.RenamedFrom)))
	}
	if saved.Replaced != nil {
		lines = append(lines, "⚠️ This weapon is gone from the sheet: "+weaponLine(*saved.Replaced))
	}
	if saved.Worth != nil {
		lines = append(lines, gearWorth(saved.Sheet.Sheet, *saved.Worth))
	}
	message := render.Notice(markdown.JoinLines(append(lines, next)...))
	if saved.Portrait != "" {
		const preview = "If no picture shows here, the link leads to a page, or has expired."
		message.Embed = render.PortraitEmbed(saved.Name, saved.Portrait, render.ColourPrivate, preview)
	}
	return message
}

// here says how far the choice of a character reaches.
func here(inThread bool) string {
	if inThread {
		return "in this thread alone"
	}
	return "in this channel"
}

// Deleted renders a sheet that is gone, in full so that it can be typed in again.
func Deleted(l lang.Language, kind store.SheetKind, sheet sheets.Kit) render.Message {
	lines := []string{"Deleted " + sheetLine(kind, sheet.Fighter)}
	if sheet.Portrait != "" {
		lines = append(lines, "🖼️ "+markdown.Escape(sheet.Portrait))
	}
	for _, spare := range sheet.Spares {
		lines = append(lines, "🎒 "+pressuregame.WeaponLine(lang.English(), markdown.ShortName(spare.Name, markdown.GroupNameLength), spare))
	}
	return render.Notice(markdown.JoinLines(lines...))
}

// InUse renders the choice of a character. One without a name is none.
func InUse(l lang.Language, character sheet.Fighter, inThread bool) render.Message {
	if character.Name == "" {
		return render.Notice("No character is in use " + here(inThread) + " now, so the server's default sheet applies.")
	}
	return render.Notice("In use " + here(inThread) + ": " + sheetLine(store.Characters, character))
}

// List renders a page of a roster, or of a player's characters.
func List(l lang.Language, list sheets.List) render.Message {
	const forAdvice = 150
	lines := listedSheets(list, sparesLine)
	if markdown.Length(markdown.JoinLines(lines...)) > render.MaxDescription-forAdvice {
		lines = listedSheets(list, countSpares)
	}
	var message render.Message
	if list.Kind == store.Characters {
		lines = append(lines, "`/fighter save` makes or changes one, and `/fighter use` picks one for this channel.")
		message.Embed = render.PrivateEmbed(grammar.Count(list.Page.Total, "character"), lines)
	} else {
		lines = append(lines, "`/npc save` makes or changes one, and `/npc import` reads a spreadsheet.")
		if list.Shared > 0 {
			shared := grammar.Count(list.Shared, "NPC")
			lines = append(lines, "Your co-GMs share "+shared+" too. Their names are suggested as you type.")
		}
		message.Embed = render.PrivateEmbed("Your roster: "+grammar.Count(list.Page.Total, "NPC"), lines,
			readyMade(list.Page.Number)...)
	}
	message.AddPager(lang.English(), list.Page.Number, list.Page.Pages, func(page int) control.Control {
		return control.ToSheets(list.Collection, page)
	})
	return message
}

func listedSheets(list sheets.List, spares func([]pressure.Weapon) string) []string {
	var lines []string
	for _, sheet := range list.Sheets {
		line := sheetLine(list.Kind, sheet.Fighter)
		if sheet.Name == list.InUse {
			line += " · ✅ in use here"
		}
		lines = append(lines, markdown.JoinLines(line, spares(sheet.Spares)))
	}
	return lines
}

func readyMade(page int) []*discordgo.MessageEmbedField {
	if page > 0 {
		return nil
	}
	var lines []string
	for _, foe := range sheet.ReadyMade() {
		lines = append(lines, sheetLine(store.NPCs, foe))
	}
	// One field cannot hold them all.
	weaker, stronger := lines[:len(lines)/2], lines[len(lines)/2:]
	return []*discordgo.MessageEmbedField{
		render.Field("Ready-made, for every GM", weaker...),
		render.Field("Ready-made and tougher", stronger...),
	}
}

// Roster renders a GM's NPCs as a spreadsheet's file.
func Roster(l lang.Language, npcs []sheet.Fighter, armoury roster.Armoury) (render.Message, error) {
	data, err := roster.Write(npcs, armoury)
	text := fmt.Sprintf("Your roster, %d in all. Edit it in a spreadsheet, and `/npc import` reads it back.", len(npcs))
	message := render.Notice(
		markdown.JoinLines(text, markdown.Subtext("Where a weapon's numbers are empty, they are its usual ones.")))
	message.Files = []render.File{{Name: "roster.csv", ContentType: "text/csv; charset=utf-8", Data: data}}
	return message, err
}

// SuggestionLabel names a suggestion. One of several namesakes comes with enough of its sheet to know it by.
func SuggestionLabel(l lang.Language, suggestion sheets.Suggestion) string {
	sheet := suggestion.Namesake
	if sheet == nil {
		return suggestion.Text
	}
	return fmt.Sprintf("%s · health %d, %s", suggestion.Text, sheet.Health, sheet.Weapon.Name)
}
