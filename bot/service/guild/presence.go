package guild

import (
	"context"

	"duelbot/rules/server"
	"duelbot/store"
)

// Joined notes that the bot is in a server, which calls off the deletion of its data.
func (s *Service) Joined(ctx context.Context, guild server.GuildID) error {
	return s.DB.Write(ctx, func(tx *store.Tx) error { return tx.MarkPresent(guild) })
}

// Removed notes that the bot was removed from a server. An outage is not a removal.
func (s *Service) Removed(ctx context.Context, guild server.GuildID) error {
	return s.DB.Write(ctx, func(tx *store.Tx) error { return tx.MarkRemoved(guild, s.Now()) })
}

// Reconcile takes Discord's list of a shard's servers, the unavailable included,
// and so learns of removals and returns while the bot was down.
func (s *Service) Reconcile(ctx context.Context, shard store.Shard, present map[server.GuildID]bool) error {
	return s.DB.Write(ctx, func(tx *store.Tx) error {
		known, err := tx.Guilds(shard)
		if err != nil {
			return err
		}
		for _, guild := range known {
			if present[guild] {
				err = tx.MarkPresent(guild)
			} else {
				err = tx.MarkRemoved(guild, s.Now())
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}
