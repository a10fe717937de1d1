package demo

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"duelbot/bot/standin"
)

// tap is a press of a button on the page.
type tap struct {
	CustomID string
	// GapMS is the time since the member's last tap, if that was less than a second ago. Otherwise it is 0.
	GapMS int
}

// selection is a choice in a select. The values of a user select are members' ids.
type selection struct {
	CustomID string
	Values   []string
}

// lastTaps holds each member's last press of a button, by their id.
type lastTaps struct {
	mu       sync.Mutex
	byMember map[string]*standin.Interaction
}

// useControl presses the act's button, or chooses in its select.
func (t *Table) useControl(ctx context.Context, member standin.Member, a act) (_ standin.Reply, err error) {
	seen := t.server.Messages(a.Channel, member.ID)
	at := slices.IndexFunc(seen, func(m standin.Message) bool { return m.ID == a.Message })
	if at < 0 {
		return standin.Reply{}, errors.New("that message is no longer there")
	}
	var interaction *standin.Interaction
	if a.Button != nil {
		interaction, err = t.prepareTap(member, seen[at], *a.Button)
	} else {
		interaction, err = t.server.Select(member, seen[at], a.Select.CustomID, a.Select.Values...)
	}
	if err != nil {
		return standin.Reply{}, err
	}
	return t.sendKeepingModal(ctx, member, interaction)
}

// prepareTap puts the real gap between the ids of two quick taps, since the bot tells a double tap by those.
func (t *Table) prepareTap(member standin.Member, on standin.Message, tap tap) (press *standin.Interaction, err error) {
	t.taps.mu.Lock()
	defer t.taps.mu.Unlock()
	button := standin.Control{CustomID: tap.CustomID}
	if last := t.taps.byMember[member.ID]; last != nil && tap.GapMS > 0 {
		press, err = t.server.PressAfter(last, time.Duration(tap.GapMS)*time.Millisecond, member, on, button)
	} else {
		press, err = t.server.Press(member, on, button)
	}
	t.taps.byMember[member.ID] = press
	return press, err
}
