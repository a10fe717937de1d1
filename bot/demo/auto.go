package demo

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"duelbot/bot/standin"
)

// Play has two scripted players fight one duel under a rule set, and then writes the channel as text.
func (t *Table) Play(ctx context.Context, rules string, out io.Writer) error {
	ayla, brann := t.members[0], t.members[1]
	start, err := t.server.Command(ayla, t.channel.ID, standin.Call{
		Path:    "duel start",
		Options: map[string]string{"opponent": brann.ID, "rules": rules, "stakes": "The last seat by the fire"},
	})
	if err != nil {
		return err
	}
	if _, err := start.Do(ctx); err != nil {
		return err
	}
	if err := t.fight(ctx); err != nil {
		return err
	}
	return t.writeChannel(ctx, out)
}

// fight answers each new card with a move, until one offers a rematch.
func (t *Table) fight(ctx context.Context) error {
	var previous standin.Message
	for {
		card, err := t.nextCard(ctx, previous)
		if err != nil {
			return err
		}
		if strings.Contains(card.Text(), "[Rematch]") {
			return nil
		}
		if err := t.move(ctx, card); err != nil {
			return err
		}
		previous = card
	}
}

// writeChannel first waits for the bot to take the controls off every card but the last.
func (t *Table) writeChannel(ctx context.Context, out io.Writer) error {
	var cards []standin.Message
	hasControls := func(m standin.Message) bool { return len(m.Components) > 0 }
	err := t.server.Await(ctx, func() bool {
		cards = t.server.Messages(t.channel.ID, "")
		return slices.IndexFunc(cards, hasControls) == len(cards)-1
	})
	if err != nil {
		return err
	}
	for _, card := range cards {
		text := markup.ReplaceAllString(t.server.Readable(card.Text()), "$1")
		if _, err := fmt.Fprint(out, text, "\n\n"); err != nil {
			return err
		}
	}
	return nil
}

// markup matches Markdown's bold and underline marks, and a backslash with the character that it escapes.
var markup = regexp.MustCompile(`\*\*|__|\\(.)`)

// nextCard waits until the newest card is no longer the one given.
func (t *Table) nextCard(ctx context.Context, old standin.Message) (card standin.Message, err error) {
	err = t.server.Await(ctx, func() bool {
		if cards := t.server.Messages(t.channel.ID, ""); len(cards) > 0 {
			card = cards[len(cards)-1]
		}
		return card.ID != "" && (card.ID != old.ID || card.Content != old.Content)
	})
	return card, err
}

var fightingMove = regexp.MustCompile(`(light|heavy|defend|counter|evade|(blind|bid|throw) [a-z ]+)$`)

// move has one of the members whom the card waits for press one of its moves.
func (t *Table) move(ctx context.Context, card standin.Message) error {
	_, awaited, _ := strings.Cut(card.Content, "Waiting for")
	mover := slices.IndexFunc(t.members, func(m standin.Member) bool { return strings.Contains(awaited, m.ID) })
	moves := slices.DeleteFunc(card.Controls(), func(c standin.Control) bool {
		return !fightingMove.MatchString(c.CustomID + c.Value)
	})
	if mover < 0 || len(moves) == 0 {
		return fmt.Errorf("the card asks nobody for a move:\n%s", card.Text())
	}
	press, err := t.server.Press(t.members[mover], card, moves[rand.IntN(len(moves))])
	if err != nil {
		return err
	}
	_, err = press.Do(ctx)
	return err
}
