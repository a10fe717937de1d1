package demo

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"slices"
	"time"

	"duelbot/bot/standin"
)

// act is something that a member does on the page: a command, a press, or dismissing a message.
type act struct {
	Member, Channel string
	Call            *standin.Call
	// Uploads holds the files of a call, by option.
	Uploads map[string]struct {
		Name string
		Data []byte
	}
	Message string
	Control *standin.Control
}

// largestAct has room for Discord's largest attachment, in base64.
const largestAct = 16 << 20

func (t *Table) serveAct(w http.ResponseWriter, r *http.Request) {
	var a act
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, largestAct)).Decode(&a); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	reply, err := t.perform(r.Context(), a)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	writeJSON(w, reply.Choices)
}

func (t *Table) perform(ctx context.Context, a act) (standin.Reply, error) {
	at := slices.IndexFunc(t.members, func(m standin.Member) bool { return m.ID == a.Member })
	if at < 0 {
		return standin.Reply{}, errors.New("there is no such member")
	}
	var interaction *standin.Interaction
	var err error
	switch {
	case a.Call != nil:
		interaction, err = t.command(t.members[at], a)
	case a.Control != nil:
		interaction, err = t.press(t.members[at], a)
	default:
		t.server.DeleteMessages(func(m standin.Message) bool { return m.ID == a.Message && m.For == a.Member })
		return standin.Reply{}, nil
	}
	if err != nil {
		return standin.Reply{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	return interaction.Do(ctx)
}

// command uploads the act's files first, since a call names a file by its id.
func (t *Table) command(member standin.Member, a act) (*standin.Interaction, error) {
	call := *a.Call
	call.Options = map[string]string{} // The page may have sent no options at all.
	maps.Copy(call.Options, a.Call.Options)
	for option, upload := range a.Uploads {
		call.Options[option] = t.server.Upload(upload.Name, upload.Data).ID
	}
	return t.server.Command(member, a.Channel, call)
}

func (t *Table) press(member standin.Member, a act) (*standin.Interaction, error) {
	for _, message := range t.server.Messages(a.Channel, a.Member) {
		if message.ID == a.Message {
			return t.server.Press(member, message, *a.Control)
		}
	}
	return nil, errors.New("there is no such message")
}
