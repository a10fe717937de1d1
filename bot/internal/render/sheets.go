package render

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	duel "duelbot/bot/internal/service"
	"duelbot/bot/roster"
	"duelbot/bot/story"
	"duelbot/rules"
	"duelbot/store"
)

func sheetLine(kind store.SheetKind, sheet roster.NPC) string {
	line := fmt.Sprintf("%s · %s · %s", bold(sheet.Name), wholeSheet(rules.Pressure, sheet.Sheet), wholeSheet(rules.Swords, sheet.Sheet))
	if kind == store.NPCs {
		line += " · " + string(sheet.Style)
	}
	if sheet.FleesAt > 0 {
		line += fmt.Sprint(", flees at ", sheet.FleesAt)
	}
	return line
}

// Saved renders a sheet that has just been written.
func Saved(kind store.SheetKind, saved duel.Saved) Message {
	verb, next := "Changed", "Duels under way keep the sheet that they began with."
	if saved.New {
		verb, next = "Saved", "Name it as `npc` in `/duel start`, or among the `npcs` of `/duel skirmish`."
	}
	if saved.InUse && saved.New {
		next = "This is now the character in use in this channel."
	} else if kind == store.Characters && !saved.InUse {
		next = "`/fighter use` picks this character for a channel."
	}
	return Notice(verb + " " + sheetLine(kind, saved.NPC) + "\n" + next)
}

// Deleted renders a sheet that is gone, in full so that it can be typed in again.
func Deleted(kind store.SheetKind, sheet roster.NPC) Message {
	return Notice("Deleted " + sheetLine(kind, sheet))
}

// InUse renders the choice of a character. One without a name is none.
func InUse(character roster.NPC) Message {
	if character.Name == "" {
		return Notice("No character is in use in this channel now, so the server's default sheet applies.")
	}
	return Notice("In use in this channel: " + sheetLine(store.Characters, character))
}

// Sheets renders a page of a roster, or of a player's characters.
func Sheets(page duel.SheetPage) Message {
	var lines []string
	for _, sheet := range page.Sheets {
		line := sheetLine(page.Kind, sheet)
		if sheet.Name == page.InUse {
			line += " · ✅ in use here"
		}
		lines = append(lines, line)
	}
	var message Message
	if page.Kind == store.Characters {
		lines = append(lines, "`/fighter save` makes or changes one, and `/fighter use` picks one for this channel.")
		message.Embed = privateEmbed(story.Count(page.Total, "character"), lines)
	} else {
		lines = append(lines, "`/npc save` makes or changes one, and `/npc import` reads a spreadsheet.")
		message.Embed = privateEmbed("Your roster: "+story.Count(page.Total, "NPC"), lines, readyMade(page.Page)...)
	}
	message.addPager(page.Page, page.Pages, func(to int) Control { return sheetsControl(page.Shelf, to) })
	return message
}

func readyMade(page int) []*discordgo.MessageEmbedField {
	if page > 0 {
		return nil
	}
	var lines []string
	for _, foe := range roster.ReadyMade() {
		lines = append(lines, sheetLine(store.NPCs, foe))
	}
	return []*discordgo.MessageEmbedField{field("Ready-made, for every GM", lines...)}
}

// ImportPreview renders what an import would do, with its Confirm.
func ImportPreview(preview duel.ImportPreview) Message {
	lines := []string{fmt.Sprintf("%d new, %d changed, %d unchanged. Nothing is saved until you press **Confirm**.",
		len(preview.New), len(preview.Changed), preview.Unchanged)}
	if preview.Warning != "" {
		lines = append(lines, "⚠️ "+preview.Warning)
	}
	var fields []*discordgo.MessageEmbedField
	for _, list := range []struct {
		heading string
		names   []string
	}{{"New", preview.New}, {"Changed", preview.Changed}, {"Ignored columns", preview.Ignored}} {
		if len(list.names) > 0 {
			fields = append(fields, field(list.heading, someNames(list.names)))
		}
	}
	message := Message{Embed: privateEmbed("Import preview", lines, fields...)}
	message.addButtons(button("Confirm", discordgo.SuccessButton, standalone(ConfirmImport, string(preview.Draft))))
	return message
}

func someNames(names []string) string {
	short := make([]string, len(names))
	for i, name := range names {
		short[i] = shortName(name, pairName) + ","
	}
	return strings.TrimSuffix(strings.ReplaceAll(firstLines(short, maxFieldValue), "\n", " "), ",")
}

// Choice is a suggestion for an option, as a member types.
func Choice(name, value string) *discordgo.ApplicationCommandOptionChoice {
	if units(value) > maxOptionText {
		return nil // A value cannot be cut, so a name this long has to be typed.
	}
	return &discordgo.ApplicationCommandOptionChoice{Name: clip(oneLine(name), maxOptionText), Value: value}
}
