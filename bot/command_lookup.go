package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"duelbot/bot/chart"
	"duelbot/bot/internal/render"
	duel "duelbot/bot/internal/service"
	"duelbot/bot/roster"
	"duelbot/rules"
	"duelbot/store"
)

// lookupCommands answer a question, and change nothing.
func (b *Bot) lookupCommands() []command {
	return []command{
		{"duel list", "The open duels, yours first", nil, b.list},
		{"duel history", "Finished duels, or one round by round", []option{
			userOption("player", "Only this player's"), matchOption(),
			textOption("npc", "Only those with this NPC", roster.MaxNameLength).suggesting(b.suggestFoes),
		}, b.history},
		{"duel stats", "Wins and losses, and your own tells", []option{userOption("player", "Whose; by default yours")}, b.stats},
		{"duel odds", "Two fighters' chances under best play",
			slices.Concat(b.contenderOptions("first"), b.contenderOptions("second"), []option{rulesOption()}, ruleOptions()), b.odds},
		{"duel rules", "How the games are played here", []option{rulesOption()}, b.rules},
		{"duel help", "What this bot does", nil, func(context.Context, interaction) (render.Message, error) { return render.Help(), nil }},
	}
}

func (b *Bot) list(ctx context.Context, in interaction) (render.Message, error) {
	return shown(render.List)(b.duels.List(ctx, in.actor))
}

func (b *Bot) stats(ctx context.Context, in interaction) (render.Message, error) {
	return shown(render.Stats)(b.duels.Stats(ctx, in.actor, text[store.MemberID](in, "player")))
}

func (b *Bot) rules(ctx context.Context, in interaction) (render.Message, error) {
	settings, err := b.duels.Settings(ctx, in.actor)
	return render.Rules(cmp.Or(text[rules.Name](in, "rules"), settings.Rules), settings), err
}

func (b *Bot) history(ctx context.Context, in interaction) (render.Message, error) {
	if id := in.match(); id != 0 {
		return b.chronicle(ctx, in.actor, id)
	}
	query := duel.HistoryQuery{Player: text[store.MemberID](in, "player")}
	if name := text[string](in, "npc"); name != "" {
		query.NPC = duel.SheetKeyOf(name)
	}
	return shown(render.History)(b.duels.History(ctx, in.actor, query))
}

// chronicle returns a duel's first page, with the files of one that is over.
func (b *Bot) chronicle(ctx context.Context, actor duel.Actor, id store.DuelID) (render.Message, error) {
	c, err := b.duels.Chronicle(ctx, actor, id, true)
	if err != nil {
		return render.Message{}, err
	}
	message := render.Chronicle(c, 0)
	if c.Files == nil {
		return message, nil
	}
	attach := func(extension, contentType string, data []byte) {
		message.Files = append(message.Files, render.File{Name: fmt.Sprintf("duel-%d.%s", id, extension), ContentType: contentType, Data: data})
	}
	picture, err := chart.Match{Rules: c.Rules, Cast: c.Files.Cast, States: c.Files.States}.PNG()
	attach("png", "image/png", picture)
	attach("md", "text/markdown; charset=utf-8", render.Transcript(c))
	if err == nil && c.Files.Record != nil {
		var record []byte
		record, err = json.Marshal(c.Files.Record)
		attach("json", "application/json", record)
	}
	return message, err
}

func (b *Bot) contenderOptions(which string) []option {
	options := []option{textOption(which, "A character or an NPC of yours", roster.MaxNameLength).suggesting(b.suggestContenders)}
	for _, stat := range []rules.Stat{rules.HealthStat, "reflexes", "agility", "composure", rules.TokensStat} {
		options = append(options, statOption(which+"_"+string(stat), "Their "+string(stat), stat))
	}
	return append(options, textOption(which+"_weapon", "Their stock weapon", roster.MaxNameLength).suggesting(suggestWeapons))
}

func (b *Bot) odds(_ context.Context, in interaction) (render.Message, error) {
	query := duel.OddsQuery{RuleChoices: in.ruleChoices()}
	for seat, which := range []string{"first", "second"} {
		query.Fighters[seat] = in.cells(which + "_")
		query.Fighters[seat][roster.NameColumn] = text[string](in, which)
	}
	// This can take a while and changes nothing, so a stopping bot does not wait for it.
	ctx, cancel := context.WithTimeout(b.router.ctx, 3*b.env.handlerTimeout)
	defer cancel()
	return shown(render.Odds)(b.duels.Odds(ctx, in.actor, query))
}
