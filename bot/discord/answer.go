package discord

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
)

// Answer is the way back to one interaction. Its requests are exempt from the global limit.
type Answer struct {
	client                          *Client
	application, interaction, token string
}

// Answer returns the way back to an interaction.
func (c *Client) Answer(interaction *Interaction) Answer {
	return Answer{client: c, application: interaction.Application, interaction: interaction.ID, token: interaction.Token}
}

// Private answers with a new message that only the member can see.
func (a Answer) Private(ctx context.Context, message Message) error {
	message.Flags = discordgo.MessageFlagsEphemeral
	return callback(ctx, a, discordgo.InteractionResponseChannelMessageWithSource, message.complete(), message.Files)
}

// Update answers by changing the message that was pressed, for all who can see it.
func (a Answer) Update(ctx context.Context, message Message) error {
	return callback(ctx, a, discordgo.InteractionResponseUpdateMessage, message.complete(), message.Files)
}

// Modal answers with a form. That cannot follow a Defer.
func (a Answer) Modal(ctx context.Context, modal Modal) error {
	return callback(ctx, a, discordgo.InteractionResponseModal, modal, nil)
}

// Defer buys time. The placeholder is ephemeral from the start, since that cannot be changed later.
func (a Answer) Defer(ctx context.Context) error {
	type placeholder struct {
		Flags discordgo.MessageFlags `json:"flags"`
	}
	data := placeholder{Flags: discordgo.MessageFlagsEphemeral}
	return callback(ctx, a, discordgo.InteractionResponseDeferredChannelMessageWithSource, data, nil)
}

// TokenLife is for how long after an interaction its answer can be edited or deleted.
const TokenLife = 15 * time.Minute

// Edit changes the message that was the answer, or fills in the placeholder of Defer.
func (a Answer) Edit(ctx context.Context, message Message) error {
	r, err := uploadRequest(http.MethodPatch, a.original(), message.complete(), message.Files)
	if err != nil {
		return err
	}
	return a.send(ctx, r, time.Minute)
}

// Delete removes the message that was the answer.
func (a Answer) Delete(ctx context.Context) error {
	return a.send(ctx, request{method: http.MethodDelete, url: a.original()}, 10*time.Second)
}

func (a Answer) original() string {
	return discordgo.EndpointWebhookMessage(a.application, a.token, "@original")
}

// Suggest answers a member who is typing an option.
func (a Answer) Suggest(ctx context.Context, choices []*discordgo.ApplicationCommandOptionChoice) error {
	type suggestions struct {
		Choices []*discordgo.ApplicationCommandOptionChoice `json:"choices"`
	}
	if choices == nil {
		choices = []*discordgo.ApplicationCommandOptionChoice{} // Discord refuses null.
	}
	return callback(ctx, a, discordgo.InteractionApplicationCommandAutocompleteResult, suggestions{choices}, nil)
}

func callback[Data any](
	ctx context.Context, a Answer, kind discordgo.InteractionResponseType, data Data, files []File,
) error {
	type response struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data Data                              `json:"data"`
	}
	url := discordgo.EndpointInteractionResponse(a.interaction, a.token)
	r, err := uploadRequest(http.MethodPost, url, response{Type: kind, Data: data}, files)
	if err != nil {
		return err
	}
	r.isCallback = true
	return a.send(ctx, r, 2*time.Second)
}

// send tries again after a retryable failure, for as long as the answer can still be of use.
func (a Answer) send(ctx context.Context, r request, patience time.Duration) error {
	tries := 0
	try := func() ([]byte, error) {
		tries++
		body, _, err := a.client.send(ctx, r)
		if err == nil {
			return body, nil
		}
		switch failure := FailureOf(err); {
		case tries > 1 && failure.Code == CodeAlreadyAnswered:
			return nil, nil // An earlier try got through after all.
		case !failure.Retryable():
			return nil, backoff.Permanent(err)
		case failure.RetryAfter > 0:
			return nil, fmt.Errorf("%w: %w", err, &backoff.RetryAfterError{Duration: failure.RetryAfter})
		}
		return nil, err
	}
	pauses := Doubling(100*time.Millisecond, patience)
	_, err := backoff.Retry(ctx, try, backoff.WithBackOff(pauses), backoff.WithMaxElapsedTime(patience))
	return err
}

// RefusedContents reports whether Discord has refused an answer for what was in it, so that another can still be given.
func RefusedContents(err error) bool {
	failure := FailureOf(err)
	switch failure.Status {
	case http.StatusBadRequest:
		return failure.Code != CodeAlreadyAnswered
	case http.StatusForbidden, http.StatusRequestEntityTooLarge:
		return true
	}
	return false
}
