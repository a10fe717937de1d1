package command

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"duelbot/store"
)

// notePresence learns from the gateway's events in which servers the bot is.
func (h *Handlers) notePresence(ctx context.Context, shard store.Shard, event *discordgo.Event) error {
	switch e := event.Struct.(type) {
	case *discordgo.Ready:
		present := map[store.GuildID]bool{}
		for _, guild := range e.Guilds {
			present[store.GuildID(guild.ID)] = true
		}
		return h.Guilds.Reconcile(ctx, shard, present)
	case *discordgo.GuildCreate:
		return h.Guilds.Joined(ctx, store.GuildID(e.ID))
	case *discordgo.GuildDelete:
		if !e.Unavailable {
			return h.Guilds.Removed(ctx, store.GuildID(e.ID))
		}
	}
	return nil
}
