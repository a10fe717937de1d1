package render

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render/control"
	"duelbot/bot/roster"
	"duelbot/bot/service/sheets"
	"duelbot/bot/text/story"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/rules/sheet"
	"duelbot/store"
)

func sheetLine(kind store.SheetKind, sheet sheet.Fighter) string {
	line := bold(sheet.Name)
	for _, name := range match.RuleSets() {
		line += " · " + rulebookSet(name).wholeSheet(sheet.Sheet)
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
func Saved(kind store.SheetKind, saved sheets.Saved, inThread bool) Message {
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
			bold(saved.Weapon.Name), bold(saved.RenamedFrom)))
	}
	if saved.Replaced != nil {
		lines = append(lines, "⚠️ This weapon is gone from the sheet: "+weaponLine(*saved.Replaced))
	}
	if saved.Worth != nil {
		lines = append(lines, appraisal(saved.Sheet.Sheet, *saved.Worth))
	}
	message := Notice(joinLines(append(lines, next)...))
	if saved.Portrait != "" {
		const preview = "If no picture shows here, the link leads to a page, or has expired."
		message.Embed = wordsEmbed(saved.Name, saved.Portrait, colourPrivate, preview)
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
func Deleted(kind store.SheetKind, sheet sheets.Kit) Message {
	lines := []string{"Deleted " + sheetLine(kind, sheet.Fighter)}
	if sheet.Portrait != "" {
		lines = append(lines, "🖼️ "+Escape(sheet.Portrait))
	}
	for _, spare := range sheet.Spares {
		lines = append(lines, "🎒 "+shortName(spare.Name, groupName)+" "+rulebook().weaponNumbers(spare))
	}
	return Notice(joinLines(lines...))
}

// InUse renders the choice of a character. One without a name is none.
func InUse(character sheet.Fighter, inThread bool) Message {
	if character.Name == "" {
		return Notice("No character is in use " + here(inThread) + " now, so the server's default sheet applies.")
	}
	return Notice("In use " + here(inThread) + ": " + sheetLine(store.Characters, character))
}

// Sheets renders a page of a roster, or of a player's characters.
func Sheets(list sheets.List) Message {
	const forAdvice = 150
	lines := listedSheets(list, sparesLine)
	if units(joinLines(lines...)) > maxDescription-forAdvice {
		lines = listedSheets(list, countSpares)
	}
	var message Message
	if list.Kind == store.Characters {
		lines = append(lines, "`/fighter save` makes or changes one, and `/fighter use` picks one for this channel.")
		message.Embed = privateEmbed(story.Count(list.Page.Total, "character"), lines)
	} else {
		lines = append(lines, "`/npc save` makes or changes one, and `/npc import` reads a spreadsheet.")
		if list.Shared > 0 {
			shared := story.Count(list.Shared, "NPC")
			lines = append(lines, "Your co-GMs share "+shared+" too. Their names are suggested as you type.")
		}
		message.Embed = privateEmbed("Your roster: "+story.Count(list.Page.Total, "NPC"), lines,
			readyMade(list.Page.Number)...)
	}
	message.addPager(list.Page.Number, list.Page.Pages, func(page int) control.Control {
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
		lines = append(lines, joinLines(line, spares(sheet.Spares)))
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
		field("Ready-made, for every GM", weaker...),
		field("Ready-made and tougher", stronger...),
	}
}

// Roster renders a GM's NPCs as a spreadsheet's file.
func Roster(npcs []sheet.Fighter, armoury roster.Armoury) (Message, error) {
	data, err := roster.Write(npcs, armoury)
	text := fmt.Sprintf("Your roster, %d in all. Edit it in a spreadsheet, and `/npc import` reads it back.", len(npcs))
	message := Notice(joinLines(text, subtext("Where a weapon's numbers are empty, they are its usual ones.")))
	message.Files = []File{{Name: "roster.csv", ContentType: "text/csv; charset=utf-8", Data: data}}
	return message, err
}

// SuggestionLabel names a suggestion. One of several namesakes comes with enough of its sheet to know it by.
func SuggestionLabel(suggestion sheets.Suggestion) string {
	sheet := suggestion.Namesake
	if sheet == nil {
		return suggestion.Text
	}
	return fmt.Sprintf("%s · health %d, %s", suggestion.Text, sheet.Health, sheet.Weapon.Name)
}

// MaxChoiceLength is the most that the label or the value of a suggestion can have.
const MaxChoiceLength = maxOptionText

// Choice is a suggestion for an option, as a member types.
func Choice(name, value string) *discordgo.ApplicationCommandOptionChoice {
	if units(value) > maxOptionText {
		return nil // A value cannot be cut, so a name this long has to be typed.
	}
	return &discordgo.ApplicationCommandOptionChoice{Name: clip(plainText(name), maxOptionText), Value: value}
}
