package demo

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"slices"

	"duelbot/bot/standin"
)

// act is something that a member does on the page: a command, a press, a choice
// in a select, submitting a modal, a chat message, or dismissing a message.
type act struct {
	Member, Channel string
	Call            *standin.Call
	// Uploads holds the files of a call, by option.
	Uploads map[string]struct {
		Name string
		Data []byte
	}
	// UserCommand is run on the member whose id is Target.
	UserCommand *struct{ Name, Target string }
	Message     string
	Button      *tap
	Select      *selection
	Submit      *submission
	Chat        string
	// Locale is no member's act, but a change of the whole server's language.
	Locale string
}

// outcome is what came of an act.
type outcome struct {
	// Answer is the id of the message with which the bot answered, if it did.
	Answer  string           `json:"answer,omitempty"`
	Choices []standin.Choice `json:"choices,omitempty"`
	Modal   *standin.Modal   `json:"modal,omitempty"`
	// Version is that of a state which shows the act.
	Version int `json:"version"`
}

// largestAct has room for Discord's largest attachment, in base64.
const largestAct = 16 << 20

// serveAct answers a failure with a clause, which the page shows after "That did not work:".
func (t *Table) serveAct(w http.ResponseWriter, r *http.Request) {
	var a act
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, largestAct)).Decode(&a); err != nil {
		http.Error(w, "it is too large, or cannot be read", http.StatusBadRequest)
		return
	}
	reply, err := t.perform(r.Context(), a)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	writeJSON(w, outcome{Answer: reply.ID, Choices: reply.Choices, Modal: reply.Modal, Version: t.server.Version()})
}

func (t *Table) perform(ctx context.Context, a act) (standin.Reply, error) {
	if a.Locale != "" {
		return standin.Reply{}, t.SetLocale(a.Locale)
	}
	member, err := memberWithID(a.Member)
	if err != nil {
		return standin.Reply{}, err
	}
	switch {
	case a.Call != nil:
		return t.command(ctx, member, a)
	case a.UserCommand != nil:
		return t.userCommand(ctx, member, a)
	case a.Button != nil, a.Select != nil:
		return t.useControl(ctx, member, a)
	case a.Submit != nil:
		return t.submit(ctx, member, *a.Submit)
	case a.Chat != "":
		return standin.Reply{}, t.server.Chat(member, a.Channel, a.Chat)
	}
	t.dismiss(member, a.Message)
	return standin.Reply{}, nil
}

func memberWithID(id string) (standin.Member, error) {
	at := slices.IndexFunc(members, func(m standin.Member) bool { return m.ID == id })
	if at < 0 {
		return standin.Member{}, errors.New("there is no such member")
	}
	return members[at], nil
}

// command uploads the act's files first, since a call names a file by its id.
func (t *Table) command(ctx context.Context, member standin.Member, a act) (standin.Reply, error) {
	call := *a.Call
	call.Options = map[string]string{} // The page may have sent no options at all.
	maps.Copy(call.Options, a.Call.Options)
	for option, upload := range a.Uploads {
		call.Options[option] = t.server.Upload(upload.Name, upload.Data).ID
	}
	command, err := t.server.Command(member, a.Channel, call)
	if err != nil {
		return standin.Reply{}, err
	}
	return t.sendKeepingModal(ctx, member, command)
}

func (t *Table) userCommand(ctx context.Context, member standin.Member, a act) (standin.Reply, error) {
	target, err := memberWithID(a.UserCommand.Target)
	if err != nil {
		return standin.Reply{}, err
	}
	command, err := t.server.UserCommand(member, a.Channel, a.UserCommand.Name, target)
	if err != nil {
		return standin.Reply{}, err
	}
	return t.sendKeepingModal(ctx, member, command)
}
