package demo

import (
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"mime"
	"net"
	"net/http"
	"slices"
	"strconv"
	"time"

	"duelbot/bot/standin"
)

//go:embed page
var page embed.FS

// IsLoopback reports whether a host, with or without a port, is this machine alone.
func IsLoopback(address string) bool {
	host, _, err := net.SplitHostPort(address)
	if err != nil {
		host = address
	}
	return host == "localhost" || net.ParseIP(host).IsLoopback()
}

// Handler serves the page. It answers only requests made to loopback, by the page itself.
func (t *Table) Handler() http.Handler {
	files, _ := fs.Sub(page, "page") // The folder is embedded, so it is there.
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(files))
	mux.HandleFunc("GET /state", t.serveState)
	mux.HandleFunc("GET /files/{id}", t.serveFile)
	mux.HandleFunc("POST /act", t.serveAct)
	return http.NewCrossOriginProtection().Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !IsLoopback(r.Host) {
			http.Error(w, "the demo is for this machine only", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		mux.ServeHTTP(w, r)
	}))
}

type state struct {
	Version  int               `json:"version"`
	Members  []standin.Member  `json:"members"`
	Channels []standin.Channel `json:"channels"`
	Commands []standin.Command `json:"commands"`
	// Seen holds the channel asked for, as each member sees it.
	Seen map[string][]standin.Message `json:"seen"`
}

// serveState answers once something has changed since the version asked for.
func (t *Table) serveState(w http.ResponseWriter, r *http.Request) {
	since, _ := strconv.Atoi(r.FormValue("since")) // Without one, any version is new.
	if t.server.Await(r.Context(), func() bool { return t.server.Version() > since }) != nil {
		return
	}
	now := state{t.server.Version(), t.members, t.server.Channels(), t.server.Commands(), map[string][]standin.Message{}}
	for _, member := range t.members {
		now.Seen[member.ID] = t.server.Messages(cmp.Or(r.FormValue("channel"), t.channel.ID), member.ID)
	}
	writeJSON(w, now)
}

func writeJSON[T any](w http.ResponseWriter, value T) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(value) // A page that has gone needs no answer.
}

func (t *Table) serveFile(w http.ResponseWriter, r *http.Request) {
	file, found := t.server.File(r.PathValue("id"))
	if !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
	_, _ = w.Write(file.Data)
}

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
	var reply standin.Reply
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, largestAct)).Decode(&a)
	if err == nil {
		reply, err = t.perform(r.Context(), a)
	}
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
	err := errors.New("there is no such message")
	switch {
	case a.Call != nil:
		for option, upload := range a.Uploads {
			a.Call.Options = maps.Collect(maps.All(a.Call.Options))
			a.Call.Options[option] = t.server.Upload(upload.Name, upload.Data).ID
		}
		interaction, err = t.server.Command(t.members[at], a.Channel, *a.Call)
	case a.Control != nil:
		for _, message := range t.server.Messages(a.Channel, a.Member) {
			if message.ID == a.Message {
				interaction, err = t.server.Press(t.members[at], message, *a.Control)
			}
		}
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
