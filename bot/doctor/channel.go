package doctor

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"

	"duelbot/bot/discord"
	"duelbot/rules/server"
)

func (d *doctor) checkSamples(ctx context.Context) {
	if d.Channel == "" {
		d.skip("messages", "give --channel ID to try a sample of each")
		return
	}
	all, err := samples(d.Now())
	if err != nil {
		d.fail("messages", err, bugCure)
		return
	}
	for i, s := range all {
		if ctx.Err() != nil {
			return
		}
		// An interrupt lets the sample under way finish, so that it is deleted.
		if goOn := d.checkSample(context.WithoutCancel(ctx), s, i == 0); !goOn {
			d.skip("the other messages", "they would fail in the same way")
			return
		}
	}
	d.skip("threads", "the bot could not delete one; try /duel start thread:true")
}

// channelCodes are the refusals that any message in the channel would get.
var channelCodes = []discord.Code{
	discord.CodeUnknownChannel, discord.CodeMissingAccess, discord.CodeNotATextChannel,
	discord.CodeThreadArchived, discord.CodeThreadLocked,
}

// checkSample posts, edits and deletes one. It reports whether there is any use in trying another.
func (d *doctor) checkSample(ctx context.Context, s sample, isFirst bool) (goOn bool) {
	id, err := d.post(ctx, inert(s.posted))
	if err != nil {
		failure, cure := discord.FailureOf(err), cureFor(err)
		if failure.InDoubt() {
			cure += " If the sample is in the channel all the same, delete it by hand."
		}
		d.fail(s.name, fmt.Errorf("posting: %w", err), cure)
		// A missing permission that stops the first sample, which has no file, stops them all.
		isOfTheChannel := slices.Contains(channelCodes, failure.Code) ||
			isFirst && failure.Code == discord.CodeMissingPermissions
		return !failure.InDoubt() && !isOfTheChannel
	}
	editErr := d.retry(ctx, func() error { return d.Client.Edit(ctx, ctx, d.destination(), id, inert(s.edited)) })
	if editErr != nil {
		d.fail(s.name, fmt.Errorf("editing: %w", editErr), cureFor(editErr))
	}
	err = d.retry(ctx, func() error { return d.Client.Delete(ctx, ctx, d.destination(), id) })
	if err != nil && discord.FailureOf(err).Code != discord.CodeUnknownMessage {
		d.fail(s.name, fmt.Errorf("deleting: %w", err), fmt.Sprintf("Delete message %s by hand. %s", id, cureFor(err)))
		return false
	}
	if editErr == nil {
		d.ok(s.name, "posted, edited and deleted")
	}
	return true
}

// post gives the message a nonce, by which a second try finds it if only the answer was lost.
func (d *doctor) post(ctx context.Context, message discord.Message) (id string, err error) {
	const longestNonce = 25
	message.Nonce = rand.Text()[:longestNonce]
	err = d.retry(ctx, func() (err error) {
		id, err = d.Client.Post(ctx, d.destination(), message)
		return err
	})
	return id, err
}

func (d *doctor) destination() discord.Destination {
	return discord.Destination{Channel: server.ChannelID(d.Channel)}
}
