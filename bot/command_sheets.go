package bot

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/discord"
	"duelbot/bot/internal/render"
	duel "duelbot/bot/internal/service"
	"duelbot/bot/roster"
	"duelbot/rules"
	"duelbot/store"
)

// sheetCommands keep a GM's roster and a player's characters.
func (b *Bot) sheetCommands() []command {
	name := func(kind store.SheetKind, description string) option {
		return textOption("name", description, roster.MaxNameLength).suggesting(b.suggestSheets(kind))
	}
	player := userOption("player", "With Manage Server or the GM role: whose")
	return []command{
		{"npc save", "Make an NPC, or change one", slices.Concat(
			[]option{name(store.NPCs, "The NPC's name").required()}, sheetOptions(),
			[]option{styleOption(), statOption("flees_at", "The health at which it tries to get away; 0 for never", rules.Stat(roster.FleesAtColumn))},
		), b.saveSheet(store.NPCs)},
		{"npc list", "Your roster, and the ready-made foes", nil, b.listSheets(store.NPCs)},
		{"npc delete", "Delete an NPC", []option{name(store.NPCs, "Which").required()}, b.deleteSheet(store.NPCs)},
		{"npc import", "Read NPCs from a spreadsheet",
			[]option{newOption(discordgo.ApplicationCommandOptionAttachment, "file", "A CSV or TSV file with a name column").required()}, b.importRoster},
		{"npc export", "Your roster as a CSV file", nil, b.exportRoster},

		{"fighter save", "Make a character, or change one", slices.Concat(
			[]option{name(store.Characters, "The character's name").required()}, sheetOptions(), []option{player},
		), b.saveSheet(store.Characters)},
		{"fighter use", "Pick your character for this channel", []option{name(store.Characters, "Which; leave out for none"), player}, b.useCharacter},
		{"fighter list", "Your characters", []option{player}, b.listSheets(store.Characters)},
		{"fighter delete", "Delete a character", []option{name(store.Characters, "Which").required(), player}, b.deleteSheet(store.Characters)},
	}
}

func sheetOptions() []option {
	stat := func(stat rules.Stat, description string) option { return statOption(string(stat), description, stat) }
	return []option{
		stat(rules.HealthStat, "Down at 0; usually 4"),
		stat("reflexes", "Dice in the prediction roll; usually 1"),
		stat("agility", "Dice in the Evade roll; usually 2"),
		stat("composure", "The Pressure that staggers; usually 5"),
		stat("initiative", "Higher acts first; usually 0"),
		stat(rules.TokensStat, "For swords; usually 30"),
		textOption("weapon", "A stock weapon, or any name for a sword", roster.MaxNameLength).suggesting(suggestWeapons),
		stat("light", "The weapon's Light damage"), stat("heavy", "The weapon's Heavy damage"), stat("counter", "The weapon's Counter damage"),
		textOption("effects", "Such as: heavy: daze, defend: rattle. Or none", 100),
	}
}

func (in interaction) shelf(kind store.SheetKind) duel.Shelf {
	return duel.Shelf{Kind: kind, Player: text[store.MemberID](in, "player")}
}

func (b *Bot) saveSheet(kind store.SheetKind) handler {
	return func(ctx context.Context, in interaction) (render.Message, error) {
		saved, err := b.duels.SaveSheet(ctx, in.actor, in.shelf(kind), in.cells(""))
		return render.Saved(kind, saved), err
	}
}

func (b *Bot) listSheets(kind store.SheetKind) handler {
	return func(ctx context.Context, in interaction) (render.Message, error) {
		return shown(render.Sheets)(b.duels.Sheets(ctx, in.actor, in.shelf(kind), 0))
	}
}

func (b *Bot) deleteSheet(kind store.SheetKind) handler {
	return func(ctx context.Context, in interaction) (render.Message, error) {
		deleted, err := b.duels.DeleteSheet(ctx, in.actor, in.shelf(kind), text[string](in, "name"))
		return render.Deleted(kind, deleted), err
	}
}

func (b *Bot) useCharacter(ctx context.Context, in interaction) (render.Message, error) {
	return shown(render.InUse)(b.duels.UseCharacter(ctx, in.actor, in.shelf(store.Characters), text[string](in, "name")))
}

func (b *Bot) exportRoster(ctx context.Context, in interaction) (render.Message, error) {
	npcs, err := b.duels.Roster(ctx, in.actor)
	if err != nil {
		return render.Message{}, err
	}
	message := render.Notice(fmt.Sprintf("Your roster, %d in all. Edit it in a spreadsheet, and `/npc import` reads it back.", len(npcs)))
	file, err := roster.Write(npcs)
	message.Files = []render.File{{Name: "roster.csv", ContentType: "text/csv; charset=utf-8", Data: file}}
	return message, err
}

func (b *Bot) importRoster(ctx context.Context, in interaction) (render.Message, error) {
	attachment := in.resolved.Attachments[text[string](in, "file")]
	switch {
	case attachment == nil:
		return render.Message{}, duel.Refuse("No file came with that. Attach a CSV or TSV file as `file`.")
	case attachment.Size > roster.MaxBytes:
		return render.Message{}, duel.Refuse("That file is over the limit of %d MiB. Save only the sheet of NPCs, as CSV UTF-8.", roster.MaxBytes>>20)
	}
	data, err := download(ctx, attachment.URL, roster.MaxBytes+1)
	if err != nil {
		return render.Message{}, duel.Refuse("I could not fetch that file from Discord (%s). Send it again.", discord.WithoutURL(err))
	}
	return shown(render.ImportPreview)(b.duels.PreviewImport(ctx, in.actor, data))
}

// download fetches up to limit bytes of an attachment. Its address is signed, so the bot's token stays at home.
func download(ctx context.Context, url string, limit int64) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	request.Close = true
	response, err := (&http.Client{Timeout: 30 * time.Second}).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close() //nolint:errcheck // It was only read.
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("status %d", response.StatusCode)
	}
	return io.ReadAll(io.LimitReader(response.Body, limit))
}
