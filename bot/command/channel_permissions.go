package command

// This file says what the bot and the member can do in an interaction's channel.

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/rules/lang"
	"duelbot/rules/refusal"
)

func grants(permissions, permission int64) bool {
	return permissions&(permission|discordgo.PermissionAdministrator) != 0
}

// decodeWriting takes the member's permissions. In a thread, Send Messages counts for nothing.
func (in *interaction) decodeWriting(permissions int64) {
	in.actor.CannotWrite = !grants(permissions, discordgo.PermissionSendMessages)
	in.actor.CannotWriteInThreads = !grants(permissions, discordgo.PermissionSendMessagesInThreads)
	if in.inThread {
		in.actor.CannotWrite = in.actor.CannotWriteInThreads
	}
}

// checkBotCanPost refuses to open a duel whose cards could not be posted, and names the permissions that are missing.
func (in interaction) checkBotCanPost(ownThread bool) error {
	opensThread := ownThread && !in.inThread
	if opensThread && in.channelType != discordgo.ChannelTypeGuildText {
		return refusal.NoThreadsHere
	}
	var missing []string
	need := func(name lang.Key, permission int64) {
		if !grants(in.permissions, permission) {
			missing = append(missing, in.language.Say(name))
		}
	}
	need("permission.view_channel", discordgo.PermissionViewChannel)
	if !in.inThread {
		need("permission.send_messages", discordgo.PermissionSendMessages)
	}
	if in.inThread || opensThread {
		need("permission.send_messages_in_threads", discordgo.PermissionSendMessagesInThreads)
	}
	if opensThread {
		need("permission.create_public_threads", discordgo.PermissionCreatePublicThreads)
	}
	need("permission.embed_links", discordgo.PermissionEmbedLinks)
	if missing != nil {
		return refusal.BotLacksPermissions.With(lang.Text("Permissions", strings.Join(missing, ", ")))
	}
	return nil
}
