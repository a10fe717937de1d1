package deliver

import (
	"context"
	"errors"
	"net/http"

	"duelbot/bot/discord"
	"duelbot/bot/metrics"
	"duelbot/store"
)

func (p *Publisher) count(err error) {
	switch {
	case errors.Is(err, context.Canceled):
	case retryable(err):
		p.config.Metrics.NoteCardRequest(metrics.Failed)
	case err != nil:
		p.config.Metrics.NoteCardRequest(metrics.Refused)
	default:
		p.config.Metrics.NoteCardRequest(metrics.OK)
	}
}

func retryable(err error) bool { return err != nil && discord.FailureOf(err).Retryable() }

func refused(err error) bool { return err != nil && !retryable(err) }

// gone reports whether a request has failed because its message no longer exists.
func gone(err error) bool {
	switch discord.FailureOf(err).Code {
	case discord.CodeUnknownMessage, discord.CodeUnknownChannel, discord.CodeUnknownGuild:
		return true
	}
	return false
}

// beyondEditing reports whether a failed edit calls for a new message.
func beyondEditing(err error) bool {
	switch discord.FailureOf(err).Code {
	case discord.CodeUnknownMessage, discord.CodeThreadArchived, discord.CodeTooManyOldEdits:
		return true
	}
	return false
}

func deliveryErrorOf(failure *discord.Failure) store.DeliveryError {
	switch failure.Code {
	case discord.CodeMissingAccess:
		return store.NoAccess
	case discord.CodeUnknownChannel, discord.CodeUnknownGuild:
		return store.ChannelGone
	case discord.CodeThreadLocked, discord.CodeThreadArchived:
		return store.ThreadLocked
	case discord.CodeAutoMod, discord.CodeLinkFilter:
		return store.AutoMod
	}
	if failure.Status == http.StatusForbidden {
		return store.NoPermission
	}
	return store.Rejected
}
