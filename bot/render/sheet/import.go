package sheet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/roster"
	"duelbot/bot/service/sheets"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
)

// ImportPreview renders what an import would do, with its Confirm. What a message has no room for comes as a file.
func ImportPreview(l lang.Language, preview sheets.ImportPreview) render.Message {
	lines := []string{fmt.Sprintf("%d new, %d changed, %d unchanged. Nothing is saved until you press **Confirm**.",
		len(preview.New), len(preview.Changed), preview.Unchanged)}
	if warning := preview.File.Warning(); warning != "" {
		lines = append(lines, "⚠️ "+markdown.Escape(warning))
	}
	message := render.Message{Files: noFiles()}
	fields, allShown := previewFields(previewLists(preview, markdown.BoldName, markdown.Escape))
	if !allShown {
		lines = slices.Insert(lines, 1, "The attached file has the lists in full.")
		message.Files = []render.File{previewFile(previewLists(preview, markdown.PlainText, markdown.PlainText))}
	}
	message.Embed = render.PrivateEmbed("Import preview", lines, fields...)
	draft := string(preview.Draft)
	confirm := render.Button("Confirm", render.Green, control.Standalone(control.ConfirmImport, draft))
	buttons := []discordgo.MessageComponent{confirm}
	if count := preview.File.CountIncludable(); count > 0 {
		label := "Include " + grammar.Count(count, "left-out row")
		buttons = append(buttons, render.Button(label, render.Grey, control.Standalone(control.IncludeRows, draft)))
	}
	message.AddButtons(buttons...)
	return message
}

// previewList is one headed part of a preview.
type previewList struct {
	heading string
	items   []string
	// isInline is set for mere names, which share a line.
	isInline bool
}

// previewLists takes the functions that make an NPC's name, and any other text from the file, safe to show.
func previewLists(preview sheets.ImportPreview, showName, show func(string) string) []previewList {
	npcLines := func(npcs []sheets.ImportedNPC, describe func(roster.Change) string) []string {
		return mapItems(npcs, func(npc sheets.ImportedNPC) string {
			return showName(npc.Name) + ": " + show(strings.Join(mapItems(npc.Changes, describe), " · "))
		})
	}
	newValue := func(c roster.Change) string { return fmt.Sprintf("%s %s", c.Column, c.To) }
	bothValues := func(c roster.Change) string { return fmt.Sprintf("%s %s → %s", c.Column, c.From, c.To) }
	leftOut := func(row roster.LeftOutRow) string { return show(row.String()) }
	lists := []previewList{
		{heading: "Changed", items: npcLines(preview.Changed, bothValues)},
		{heading: "New", items: npcLines(preview.New, newValue)},
		{heading: "⚠️ Left out, as unlike the other rows", items: mapItems(preview.File.LeftOut, leftOut)},
		{heading: "No health given, so the default", items: mapItems(preview.File.DefaultHealth, show), isInline: true},
		{heading: "In place of the ready-made", items: mapItems(preview.HidesReadyMade, show), isInline: true},
		{heading: "Not in the armoury, and so plain swords", items: mapItems(preview.PlainSwords, show), isInline: true},
		{heading: "⚠️ New weapon, old numbers", items: mapItems(preview.OldNumbers, show), isInline: true},
		{heading: "Ignored columns", items: mapItems(preview.File.Ignored, show), isInline: true},
	}
	return slices.DeleteFunc(lists, func(list previewList) bool { return len(list.items) == 0 })
}

func mapItems[T any](items []T, text func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return texts
}

// previewFields gives each list an equal share of the embed, and reports whether that was enough for all.
func previewFields(lists []previewList) (fields []*discordgo.MessageEmbedField, allShown bool) {
	const forWarningsAndHeadings = 2000
	allShown = true
	for _, list := range lists {
		room := min(render.MaxFieldValue, (render.MaxEmbed-forWarningsAndHeadings)/len(lists))
		items := list.items
		if list.isInline {
			items = mapItems(items, func(item string) string { return item + "," })
		}
		value := markdown.FirstLines(items, room)
		allShown = allShown && value == strings.Join(items, "\n")
		if list.isInline {
			value = strings.TrimSuffix(strings.ReplaceAll(value, "\n", " "), ",")
		}
		fields = append(fields, &discordgo.MessageEmbedField{Name: list.heading, Value: value})
	}
	return fields, allShown
}

// previewFile has every list whole, as far as an attachment has room.
func previewFile(lists []previewList) render.File {
	const mostBytes = 9 << 20 // Discord takes 10 MiB.
	parts := mapItems(lists, func(list previewList) string { return list.heading + "\n" + strings.Join(list.items, "\n") })
	text := markdown.Paragraphs(parts...) + "\n"
	if len(text) > mostBytes {
		text = text[:strings.LastIndex(text[:mostBytes], "\n")] + "\n… and more than this file has room for\n"
	}
	return render.File{Name: "preview.txt", ContentType: "text/plain; charset=utf-8", Data: []byte(text)}
}

// Imported says how many NPCs an import saved.
func Imported(l lang.Language, count int) render.Message {
	message := render.Notice(fmt.Sprintf("Imported: %d saved to your roster. `/npc list` shows them.", count))
	message.Files = noFiles()
	return message
}

// noFiles takes an earlier preview's file off the message, where nil would leave it.
func noFiles() []render.File { return []render.File{} }
