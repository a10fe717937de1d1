package standin

import (
	"bytes"
	"net/http"
	"time"
)

// File is an attachment.
type File struct {
	ID   string `json:"id"`
	Name string `json:"filename"`
	URL  string `json:"url"`
	Size int    `json:"size"`
	Data []byte `json:"-"`
}

// Upload keeps a file, as Discord does one that a member attaches.
func (s *Server) Upload(name string, data []byte) File {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.storeFiles([]File{{Name: name, Data: data}})[0]
}

// storeFiles gives each file an id and an address to download it from.
func (s *Server) storeFiles(files []File) []File {
	for i := range files {
		file := &files[i]
		file.ID = s.newID()
		file.Size = len(file.Data)
		file.URL = s.url.JoinPath("attachments", file.ID, "file").String()
		s.files[file.ID] = *file
	}
	return files
}

// File returns an attachment by its id.
func (s *Server) File(id string) (File, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	file, found := s.files[id]
	return file, found
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	file, found := s.File(r.PathValue("id"))
	if !found {
		http.NotFound(w, r)
		return
	}
	http.ServeContent(w, r, file.Name, time.Time{}, bytes.NewReader(file.Data))
}
