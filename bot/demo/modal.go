package demo

import (
	"context"
	"errors"
	"sync"

	"duelbot/bot/standin"
)

// submission is a modal as a member has filled it in, with a text for each input.
type submission struct {
	CustomID string
	Texts    []string
}

// openModals holds the interaction that opened each member's last modal.
// Cancelling a modal sends nothing, so it stays until the next takes its place.
type openModals struct {
	mu       sync.Mutex
	byMember map[string]*standin.Interaction
}

func (o *openModals) keep(member standin.Member, opener *standin.Interaction) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.byMember[member.ID] = opener
}

// opener goes by the custom id too, since a second browser tab can still show an earlier modal.
func (o *openModals) opener(member standin.Member, customID string) (*standin.Interaction, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	opener, found := o.byMember[member.ID]
	if !found {
		return nil, false
	}
	reply, _ := opener.Reply() // It is kept only once it has its answer.
	return opener, reply.Modal.CustomID == customID
}

// sendKeepingModal is send for an interaction that the bot may answer with a modal.
func (t *Table) sendKeepingModal(
	ctx context.Context, member standin.Member, interaction *standin.Interaction,
) (standin.Reply, error) {
	reply, err := send(ctx, interaction)
	if err != nil {
		return standin.Reply{}, err
	}
	if reply.Modal != nil {
		t.modals.keep(member, interaction)
	}
	return reply, nil
}

func (t *Table) submit(ctx context.Context, member standin.Member, filled submission) (standin.Reply, error) {
	opener, open := t.modals.opener(member, filled.CustomID)
	if !open {
		return standin.Reply{}, errors.New("that form is no longer open")
	}
	submit, err := t.server.Submit(member, opener, filled.Texts...)
	if err != nil {
		return standin.Reply{}, err
	}
	return send(ctx, submit)
}
