package standin

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strings"
)

// Request is a REST request as it arrived.
type Request struct {
	// Route is as Discord's OpenAPI document spells it, such as "/channels/{channel_id}/messages".
	Method, Route string
	// Channel is set on a channel's routes.
	Channel string
	// Interaction is the id of the one that it answers, and Member whose that is, on the routes that have a token.
	Interaction, Member string
	// Body is the JSON, also of an upload.
	Body  []byte
	Files []File

	http *http.Request
}

// endpoint does a request's work under the server's lock. A nil answer is a 204.
type endpoint func(Request) (answer []byte, fault *Fault)

// encode is for the stand-in's own plain structs, with which json.Marshal cannot fail.
func encode[T any](value T) []byte {
	data, _ := json.Marshal(value)
	return data
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	handle := func(method, route string, work endpoint) {
		mux.HandleFunc(method+" /api/v9"+route, func(w http.ResponseWriter, r *http.Request) {
			s.serve(w, Request{Method: method, Route: route, Channel: r.PathValue("channel_id"), http: r}, work)
		})
	}
	handle("GET", "/gateway", s.gatewayInfo)
	handle("GET", "/gateway/bot", s.gatewayInfo)
	handle("GET", "/oauth2/applications/@me", s.describeApplication)
	handle("GET", "/users/@me/guilds", s.listGuilds)
	handle("GET", "/applications/{application_id}/commands", s.listCommands)
	handle("GET", "/applications/{application_id}/guilds/{guild_id}/commands", s.listCommands)
	handle("PUT", "/applications/{application_id}/commands", s.register)
	handle("PUT", "/applications/{application_id}/guilds/{guild_id}/commands", s.register)
	handle("POST", "/channels/{channel_id}/messages", s.createMessage)
	handle("PATCH", "/channels/{channel_id}/messages/{message_id}", s.editMessage)
	handle("DELETE", "/channels/{channel_id}/messages/{message_id}", s.deleteMessage)
	handle("POST", "/channels/{channel_id}/threads", s.createThread)
	handle("POST", "/interactions/{interaction_id}/{interaction_token}/callback", s.callback)
	handle("PATCH", "/webhooks/{webhook_id}/{webhook_token}/messages/@original", s.editOriginal)
	handle("DELETE", "/webhooks/{webhook_id}/{webhook_token}/messages/@original", s.deleteOriginal)
	mux.HandleFunc("GET /gateway/", s.serveGateway)
	mux.HandleFunc("GET /attachments/{id}/{name}", s.serveFile)
	return mux
}

// identified is an answer of which a bot needs only the id.
type identified struct {
	ID string `json:"id"`
}

func (s *Server) serve(w http.ResponseWriter, request Request, work endpoint) {
	if err := request.readBody(); err != nil {
		panic(http.ErrAbortHandler) // The client went away in mid-request.
	}
	s.mu.Lock()
	inject := s.fault
	token := cmp.Or(request.http.PathValue("interaction_token"), request.http.PathValue("webhook_token"))
	if i := s.interactions[token]; i != nil {
		request.Interaction, request.Member = i.ID(), i.member
	}
	fault := s.count(request, w.Header())
	s.mu.Unlock()
	var answer []byte
	if fault == nil && inject != nil {
		fault = inject(request)
	}
	if fault != nil && fault.Spent > 0 {
		w.Header().Set("X-RateLimit-Remaining", "0")
		w.Header().Set("X-RateLimit-Reset-After", fmt.Sprint(fault.Spent.Seconds()))
		fault = nil
	}
	if fault == nil {
		answer, fault = s.perform(request, work)
	} else if fault.TookEffect {
		s.perform(request, work)
	}
	status := http.StatusOK
	if fault != nil {
		status, answer = fault.Status, withFieldErrors(fault.body(w.Header()), fault.why)
	} else if answer == nil {
		status = http.StatusNoContent
	}
	if s.config.Observe != nil {
		s.config.Observe(request, status)
	}
	if fault != nil && fault.Hang != nil {
		select {
		case <-fault.Hang:
		case <-request.http.Context().Done():
		}
	}
	if status == 0 {
		panic(http.ErrAbortHandler) // This is how net/http lets a handler cut the connection.
	}
	w.WriteHeader(status)
	_, _ = w.Write(answer) // A client that has gone needs no answer.
}

func (s *Server) perform(request Request, work endpoint) ([]byte, *Fault) {
	s.mu.Lock()
	defer s.unlockAndNotify()
	// A route with an interaction's token in it needs no bot token.
	needsToken := request.Route != "/gateway" && !strings.Contains(request.Route, "_token}")
	if needsToken && request.http.Header.Get("Authorization") != "Bot "+Token {
		return nil, &Fault{Status: http.StatusUnauthorized}
	}
	answer, fault := work(request)
	if fault != nil && fault.why != nil {
		s.violations = append(s.violations, fmt.Sprintf("%s %s: %v", request.Method, request.Route, fault.why))
	}
	return answer, fault
}

func (r *Request) readBody() (err error) {
	kind, params, _ := mime.ParseMediaType(r.http.Header.Get("Content-Type")) // Without one, there is no upload.
	if kind != "multipart/form-data" {
		r.Body, err = io.ReadAll(r.http.Body)
		return err
	}
	parts := multipart.NewReader(r.http.Body, params["boundary"])
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return err
		}
		if part.FormName() == "payload_json" {
			r.Body = data
		} else {
			r.Files = append(r.Files, File{Name: part.FileName(), Data: data})
		}
	}
}
