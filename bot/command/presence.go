package command

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"duelbot/rules/server"
	"duelbot/store"
)

// notePresence learns from the gateway's events in which servers the bot is.
func (h *Handlers) notePresence(ctx context.Context, shard store.Shard, event *discordgo.Event) error {
	switch e := event.Struct.(type) {
	case *discordgo.Ready:
		present := map[server.GuildID]bool{}
		for _, guild := range e.Guilds {
			present[server.GuildID(guild.ID)] = true
		}
		return h.Guilds.Reconcile(ctx, shard, present)
	case *discordgo.GuildCreate:
		return h.Guilds.Joined(ctx, server.GuildID(e.ID))
	case *discordgo.GuildDelete:
		if !e.Unavailable {
			return h.Guilds.Removed(ctx, server.GuildID(e.ID))
		}
	}
	return nil
}
