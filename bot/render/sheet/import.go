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
	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
	"duelbot/rules/sheet"
)

// ImportPreview renders what an import would do, with its Confirm. What a message has no room for comes as a file.
func ImportPreview(l lang.Language, preview sheets.ImportPreview) render.Message {
	lines := []string{l.Say("import.summary", lang.Number("New", len(preview.New)),
		lang.Number("Changed", len(preview.Changed)), lang.Number("Unchanged", preview.Unchanged))}
	if preview.File.WorksheetNote != "" {
		lines = append(lines, markdown.Escape(preview.File.WorksheetNote))
	}
	for _, doubt := range preview.File.Doubts {
		lines = append(lines, "⚠️ "+markdown.Escape(doubt))
	}
	if count := preview.HighHealthCount; count > 0 {
		lines = append(lines,
			l.Say("hit_points.ask_of_import", lang.Number("Health", sheet.MinLikelyHitPoints), lang.Count(count)))
	}
	message := render.Message{Files: noFiles()}
	fields, allShown := previewFields(previewLists(l, preview, markdown.BoldName, markdown.Escape))
	if !allShown {
		lines = slices.Insert(lines, 1, l.Say("import.see_file"))
		message.Files = []render.File{previewFile(l, previewLists(l, preview, markdown.PlainText, markdown.PlainText))}
	}
	message.Embed = render.PrivateEmbed(l.Say("import.title"), lines, fields...)
	draft := string(preview.Draft)
	confirm := render.Button(l.Say("button.confirm"), render.Green, control.Standalone(control.ConfirmImport, draft))
	buttons := []discordgo.MessageComponent{confirm}
	if preview.HighHealthCount > 0 {
		buttons = append(buttons, render.HitPointsButton(l, control.Standalone(control.ImportHitPoints, draft)))
	}
	if count := preview.File.CountIncludable(); count > 0 {
		label := l.Say("import.include_left_out", lang.Count(count))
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
func previewLists(l lang.Language, preview sheets.ImportPreview, showName, show func(string) string) []previewList {
	npcLines := func(npcs []sheets.ImportedNPC, describe func(lang.Language, roster.Change) string) []string {
		return mapItems(npcs, func(npc sheets.ImportedNPC) string {
			changes := mapItems(npc.Changes, func(c roster.Change) string { return describe(l, c) })
			return showName(npc.Name) + l.Colon() + " " + show(strings.Join(changes, " · "))
		})
	}
	leftOut := func(row roster.LeftOutRow) string { return show(l.Render(row.Phrase(), nil)) }
	commonWeapons := mapItems(preview.CommonWeapons, func(common sheet.CommonWeapon) string {
		return l.Say("common_weapon.import_item",
			lang.Text("Weapon", show(weaponName(l, common.Name))), lang.Text("Stock", weaponName(l, common.FightsAs)))
	})
	lists := []previewList{
		{heading: l.Say("import.list.changed"), items: npcLines(preview.Changed, bothValues)},
		{heading: l.Say("import.list.new"), items: npcLines(preview.New, newValue)},
		{heading: l.Say("import.list.left_out"), items: mapItems(preview.File.LeftOut, leftOut)},
		{heading: l.Say("import.list.default_health"), items: mapItems(preview.File.DefaultHealth, show), isInline: true},
		{heading: l.Say("import.list.hides_ready_made"), items: mapItems(preview.HidesReadyMade, show), isInline: true},
		{heading: l.Say("common_weapon.import_heading"), items: commonWeapons, isInline: true},
		{heading: l.Say("import.list.plain_swords"), items: mapItems(preview.PlainSwords, show), isInline: true},
		{heading: l.Say("import.list.old_numbers"), items: mapItems(preview.OldNumbers, show), isInline: true},
		{heading: l.Say("import.list.ignored"), items: mapItems(preview.File.Ignored, show), isInline: true},
	}
	return slices.DeleteFunc(lists, func(list previewList) bool { return len(list.items) == 0 })
}

// newValue gives a column and its value as a spreadsheet has them, but for a portrait, whose link is too long to show.
func newValue(l lang.Language, c roster.Change) string {
	if c.Column == roster.PortraitColumn {
		return l.Say("import.portrait.new")
	}
	return fmt.Sprintf("%s %s", c.Column.HeadingIn(l.Code()), roster.ShowCell(l.Code(), c.Column, c.To))
}

// bothValues is newValue with the value before the import too.
func bothValues(l lang.Language, c roster.Change) string {
	switch {
	case c.Column != roster.PortraitColumn:
		from, to := roster.ShowCell(l.Code(), c.Column, c.From), roster.ShowCell(l.Code(), c.Column, c.To)
		return fmt.Sprintf("%s %s → %s", c.Column.HeadingIn(l.Code()), from, to)
	case c.From == "":
		return l.Say("import.portrait.added")
	case c.To == "":
		return l.Say("import.portrait.removed")
	}
	return l.Say("import.portrait.replaced")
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
func previewFile(l lang.Language, lists []previewList) render.File {
	const mostBytes = 9 << 20 // Discord takes 10 MiB.
	parts := mapItems(lists, func(list previewList) string { return list.heading + "\n" + strings.Join(list.items, "\n") })
	text := markdown.Paragraphs(parts...) + "\n"
	if len(text) > mostBytes {
		text = text[:strings.LastIndex(text[:mostBytes], "\n")] + "\n" + l.Say("import.file_is_cut") + "\n"
	}
	return render.File{Name: "preview.txt", ContentType: "text/plain; charset=utf-8", Data: []byte(text)}
}

// Imported says how many NPCs an import saved.
func Imported(l lang.Language, count int) render.Message {
	message := render.Notice(l.Say("import.done", lang.Count(count)))
	message.Files = noFiles()
	return message
}

// noFiles takes an earlier preview's file off the message, where nil would leave it.
func noFiles() []render.File { return []render.File{} }
