package standin

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strings"
	"time"
)

// Request is a REST request as it arrived.
type Request struct {
	// Route is as Discord's OpenAPI document spells it, such as "/channels/{channel_id}/messages".
	Method, Route string
	// Channel is set on a channel's routes.
	Channel string
	// Body is the JSON, also of an upload.
	Body []byte

	http  *http.Request
	files []File
}

// Fault is a way for a request to fail.
type Fault struct {
	// Status is the HTTP status, and Code Discord's own. Status 0 cuts the connection.
	Status, Code int
	RetryAfter   time.Duration
	Global       bool
	// NotJSON answers with a proxy's error page.
	NotJSON bool
	// TookEffect lets the request do its work, so that only the answer is lost.
	TookEffect bool
	// Hang withholds the answer until it is closed, or the client gives up.
	Hang <-chan struct{}
	// Spent, if set, is no failure: the request succeeds, and says that its route has no more for so long.
	Spent time.Duration

	why error
}

// SetFault has every request shown to a function, which returns how it fails, or nil. Nil ends that.
func (s *Server) SetFault(fault func(Request) *Fault) {
	defer s.lock()()
	s.fault = fault
}

// violation is a refusal that only a fault in the bot can earn.
func violation(status, code int, why error) *Fault {
	return &Fault{Status: status, Code: code, why: why}
}

func invalidBody(why error) *Fault { return violation(http.StatusBadRequest, 50035, why) }

// endpoint does a request's work under the server's lock. A nil answer is a 204.
type endpoint func(Request) (answer []byte, fault *Fault)

// encode is for the stand-in's own plain structs, with which json.Marshal cannot fail.
func encode[T any](value T) []byte {
	data, _ := json.Marshal(value)
	return data
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	for pattern, work := range map[string]endpoint{
		"GET /gateway":                                s.gatewayInfo,
		"GET /gateway/bot":                            s.gatewayInfo,
		"GET /oauth2/applications/@me":                func(Request) ([]byte, *Fault) { return encode(identified{applicationID}), nil },
		"PUT /applications/{application_id}/commands": s.register,
		"PUT /applications/{application_id}/guilds/{guild_id}/commands":    s.register,
		"POST /channels/{channel_id}/messages":                             s.createMessage,
		"PATCH /channels/{channel_id}/messages/{message_id}":               s.editMessage,
		"POST /channels/{channel_id}/threads":                              s.createThread,
		"POST /interactions/{interaction_id}/{interaction_token}/callback": s.callback,
		"PATCH /webhooks/{webhook_id}/{webhook_token}/messages/@original":  s.editOriginal,
	} {
		method, route, _ := strings.Cut(pattern, " ")
		mux.HandleFunc(method+" /api/v9"+route, func(w http.ResponseWriter, r *http.Request) {
			s.serve(w, Request{Method: method, Route: route, Channel: r.PathValue("channel_id"), http: r}, work)
		})
	}
	mux.HandleFunc("GET /gateway/", s.serveGateway)
	mux.HandleFunc("GET /attachments/{id}/{name}", func(w http.ResponseWriter, r *http.Request) {
		if file, found := s.File(r.PathValue("id")); found {
			http.ServeContent(w, r, file.Name, time.Time{}, bytes.NewReader(file.Data))
		} else {
			http.NotFound(w, r)
		}
	})
	return mux
}

type identified struct {
	ID string `json:"id"`
}

func (s *Server) serve(w http.ResponseWriter, request Request, work endpoint) {
	if request.readBody() != nil {
		panic(http.ErrAbortHandler) // The client went away in mid-request.
	}
	s.mu.Lock()
	inject := s.fault
	s.mu.Unlock()
	var answer []byte
	var fault *Fault
	if inject != nil {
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
		status, answer = fault.Status, fault.body(w.Header())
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
		panic(http.ErrAbortHandler)
	}
	w.WriteHeader(status)
	_, _ = w.Write(answer) // A client that has gone needs no answer.
}

func (s *Server) perform(request Request, work endpoint) ([]byte, *Fault) {
	defer s.change()()
	open := request.Route == "/gateway" || strings.Contains(request.Route, "_token}")
	if !open && request.http.Header.Get("Authorization") != "Bot "+Token {
		return nil, &Fault{Status: http.StatusUnauthorized}
	}
	answer, fault := work(request)
	if fault != nil && fault.why != nil {
		s.violations = append(s.violations, fmt.Sprintf("%s %s: %v", request.Method, request.Route, fault.why))
	}
	return answer, fault
}

func (f *Fault) body(header http.Header) []byte {
	if f.RetryAfter > 0 {
		header.Set("Retry-After", fmt.Sprint(f.RetryAfter.Seconds()))
	}
	if f.NotJSON {
		return []byte("<html>error</html>")
	}
	return encode(struct {
		Message    string  `json:"message"`
		Code       int     `json:"code"`
		RetryAfter float64 `json:"retry_after,omitempty"`
		Global     bool    `json:"global,omitempty"`
	}{http.StatusText(f.Status), f.Code, f.RetryAfter.Seconds(), f.Global})
}

func (r *Request) readBody() (err error) {
	kind, params, _ := mime.ParseMediaType(r.http.Header.Get("Content-Type")) // Without one, there is no upload.
	if kind != "multipart/form-data" {
		r.Body, err = io.ReadAll(r.http.Body)
		return err
	}
	for parts := multipart.NewReader(r.http.Body, params["boundary"]); ; {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		}
		var data []byte
		if err == nil {
			data, err = io.ReadAll(part)
		}
		switch {
		case err != nil:
			return err
		case part.FormName() == "payload_json":
			r.Body = data
		default:
			r.files = append(r.files, File{Name: part.FileName(), Data: data})
		}
	}
}

// Upload keeps a file, as Discord does one that a member attaches.
func (s *Server) Upload(name string, data []byte) File {
	defer s.lock()()
	return s.keep([]File{{Name: name, Data: data}})[0]
}

func (s *Server) keep(files []File) []File {
	for i := range files {
		file := &files[i]
		file.ID, file.Size = s.newID(), len(file.Data)
		file.URL = s.url.JoinPath("attachments", file.ID, "file").String()
		s.files[file.ID] = *file
	}
	return files
}

// File returns an attachment by its id.
func (s *Server) File(id string) (File, bool) {
	defer s.lock()()
	file, found := s.files[id]
	return file, found
}
