package standin

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestDeletingAMessage(t *testing.T) {
	s, member, said := startWithAMessage(t)
	here := s.channels[said.Channel]
	post := func(message Message) string {
		posted, _ := s.add(here, payload{}, message, nil)
		return posted.ID
	}
	public, private := post(Message{Content: "A card."}), post(Message{Content: "A panel.", For: member.ID})
	want := func(status, code int, channel, message string) {
		t.Helper()
		request := httptest.NewRequest("DELETE", "/api/v9/channels/"+channel+"/messages/"+message, nil)
		request.Header.Set("Authorization", "Bot "+Token)
		response := httptest.NewRecorder()
		s.routes().ServeHTTP(response, request)
		var answer struct{ Code int }
		_ = json.NewDecoder(response.Body).Decode(&answer) // A 204 has no body, and so code 0.
		if response.Code != status || answer.Code != code {
			t.Errorf("got %d with code %d, want %d with code %d", response.Code, answer.Code, status, code)
		}
	}

	want(http.StatusNotFound, 10003, "1", public)
	want(http.StatusNotFound, 10008, here.ID, private)
	want(http.StatusForbidden, 50013, here.ID, said.ID)
	s.PutChannel(Channel{ID: here.ID, Denied: ViewChannel})
	want(http.StatusForbidden, 50001, here.ID, public)
	s.PutChannel(Channel{ID: here.ID, Locked: true})
	want(http.StatusForbidden, 160005, here.ID, public)
	s.PutChannel(Channel{ID: here.ID, Archived: true})
	want(http.StatusNoContent, 0, here.ID, public)
	want(http.StatusNotFound, 10008, here.ID, public)
	if left := s.Messages(here.ID, ""); len(left) != 1 || left[0].ID != said.ID {
		t.Errorf("the channel holds %+v", left)
	}
}
