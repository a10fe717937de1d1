package demo

import (
	"embed"
	"encoding/json"
	"io/fs"
	"mime"
	"net"
	"net/http"
	"strconv"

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
	Version   int               `json:"version"`
	Members   []standin.Member  `json:"members"`
	Roles     []role            `json:"roles"`
	Channels  []standin.Channel `json:"channels"`
	Commands  []standin.Command `json:"commands"`
	Languages []Language        `json:"languages"`
	Locale    string            `json:"locale"`
	// Channel is the one asked for or, if there is no such channel, the first.
	Channel string `json:"channel"`
	// Seen holds that channel as each member sees it.
	Seen map[string][]standin.Message `json:"seen"`
}

// serveState answers once something has changed since the version asked for.
func (t *Table) serveState(w http.ResponseWriter, r *http.Request) {
	since, _ := strconv.Atoi(r.FormValue("since")) // Without one, any version is new.
	err := t.server.Await(r.Context(), func() bool { return t.server.Version() > since })
	if err != nil {
		return // The page has gone.
	}
	locale := t.server.Locale(GuildID)
	now := state{
		Version:   t.server.Version(),
		Members:   members,
		Roles:     roles,
		Channels:  t.server.Channels(),
		Commands:  standin.CommandsIn(locale, t.server.Commands()),
		Languages: t.languages,
		Locale:    locale,
		Channel:   r.FormValue("channel"),
		Seen:      map[string][]standin.Message{},
	}
	if !t.hasChannel(now.Channel) {
		now.Channel = tavern.ID
	}
	for _, member := range members {
		now.Seen[member.ID] = t.server.Messages(now.Channel, member.ID)
	}
	w.Header().Set("Cache-Control", "no-store")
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
	disposition := mime.FormatMediaType("attachment", map[string]string{"filename": file.Name})
	w.Header().Set("Content-Disposition", disposition)
	_, _ = w.Write(file.Data)
}
