package demo

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"

	"duelbot/bot/standin"
)

// Play has two scripted players fight one duel under a rule set. It writes each
// step's card as it appears, since the next step may be edited over it.
func (t *Table) Play(ctx context.Context, rules string, out io.Writer) error {
	start, err := t.server.Command(ayla, tavern.ID, standin.Call{
		Path:    "duel start",
		Options: map[string]string{"opponent": brann.ID, "rules": rules, "stakes": "The last seat by the fire"},
	})
	if err != nil {
		return err
	}
	reply, err := send(ctx, start)
	if err != nil {
		return err
	}
	// The answer's controls tell this duel from any other that a kept database has open.
	previous := turn{duel: turnOf(reply.Message).duel}
	story := newTranscript(t.server, out)
	for {
		card, err := t.nextCard(ctx, previous)
		if err != nil {
			return fmt.Errorf("waiting for a card: %w; the bot last said: %s", err, reply.Text())
		}
		if _, over := findControl(card, actionRematch); over {
			return story.write(card)
		}
		current := turnOf(card)
		if current.step != previous.step {
			if err := story.write(withoutControls(card)); err != nil {
				return err
			}
		}
		reply, err = t.move(ctx, card)
		if err != nil {
			return err
		}
		previous = current
	}
}

func withoutControls(card standin.Message) standin.Message {
	card.Components = nil
	return card
}

// nextCard waits until the duel's newest card shows another turn than the one given.
func (t *Table) nextCard(ctx context.Context, previous turn) (card standin.Message, err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	err = t.server.Await(ctx, func() bool {
		var found bool
		card, found = t.newestCard(previous.duel)
		return found && turnOf(card) != previous
	})
	return card, err
}

// newestCard returns the last public message that has a duel's controls. For "", any duel will do.
func (t *Table) newestCard(duel string) (card standin.Message, found bool) {
	for _, message := range slices.Backward(t.server.Messages(tavern.ID, "")) {
		shows := turnOf(message).duel
		if shows != "" && (duel == "" || duel == shows) {
			return message, true
		}
	}
	return standin.Message{}, false
}

// move has a member whom the card waits for press a move: on the card or, if it has none, on their panel.
func (t *Table) move(ctx context.Context, card standin.Message) (standin.Reply, error) {
	mover, awaited := firstAwaited(card)
	if !awaited {
		return standin.Reply{}, fmt.Errorf("the card asks nobody for a move:\n%s", card.Text())
	}
	on := card
	if myPanel, found := findControl(card, actionPanel); found && len(movesOn(card)) == 0 {
		panel, err := t.press(ctx, mover, card, myPanel)
		if err != nil {
			return standin.Reply{}, err
		}
		on = panel.Message
	}
	moves := movesOn(on)
	if len(moves) == 0 {
		return standin.Reply{}, fmt.Errorf("%s is offered no move:\n%s", mover.Name, on.Text())
	}
	return t.press(ctx, mover, on, moves[rand.IntN(len(moves))])
}

var fightingMove = regexp.MustCompile(`(light|heavy|defend|counter|evade|(blind|bid|throw) [a-z ]+)$`)

// movesOn lists a message's moves, but for those that give up.
func movesOn(message standin.Message) []standin.Control {
	return slices.DeleteFunc(scriptedControls(message), func(c standin.Control) bool {
		return !fightingMove.MatchString(c.CustomID + c.Value)
	})
}

func (t *Table) press(
	ctx context.Context, member standin.Member, on standin.Message, control standin.Control,
) (standin.Reply, error) {
	press, err := t.server.Press(member, on, control)
	if err != nil {
		return standin.Reply{}, err
	}
	return send(ctx, press)
}
