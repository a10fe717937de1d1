package render

import (
	"cmp"

	"duelbot/rules/lang"
	"duelbot/rules/server"
	"duelbot/store"
)

// deliveryAdvice has the entry for each cause, and another if the member is in a different channel.
var deliveryAdvice = map[store.DeliveryError]struct{ here, elsewhere lang.Key }{
	store.NoPermission: {"notice.no_permission_here", "notice.no_permission_there"},
	store.NoAccess:     {"notice.no_access_here", "notice.no_access_there"},
	store.NotInThread:  {"notice.not_in_thread_here", "notice.not_in_thread_there"},
	store.ChannelGone:  {here: "notice.channel_gone"},
	store.ThreadLocked: {here: "notice.thread_locked"},
	store.AutoMod:      {here: "notice.blocked_by_automod"},
}

// DeliveryAdvice says why Discord refused a message, and what would help. The member may be in another channel.
func DeliveryAdvice(l lang.Language, cause store.DeliveryError, channel server.ChannelID, elsewhere bool) string {
	advice := deliveryAdvice[cause]
	if elsewhere && advice.elsewhere != "" {
		return l.Say(advice.elsewhere, lang.Text("Channel", ChannelLink(channel)))
	}
	return l.Say(cmp.Or(advice.here, "notice.refused_by_discord"))
}
