package standin

import (
	"strings"
	"testing"
)

func embedBy(author, thumbnail, description string) Embed {
	embed := Embed{Description: description}
	embed.Author.Name = author
	embed.Thumbnail.URL = thumbnail
	return embed
}

func TestTheLimitsOfAuthorsAndThumbnails(t *testing.T) {
	const site = "https://example.com/"
	x := func(count int) string { return strings.Repeat("x", count) }
	for _, test := range []struct {
		name     string
		embeds   []Embed
		accepted bool
	}{
		{"the longest author", []Embed{embedBy(x(256), "", "a")}, true},
		{"too long an author", []Embed{embedBy(x(257), "", "a")}, false},
		{"6,000 with the authors", []Embed{embedBy("A", site, x(2999)), embedBy("B", site, x(2999))}, true},
		{"6,001 with the authors", []Embed{embedBy("A", site, x(2999)), embedBy("B", site, x(3000))}, false},
		{"the longest address", []Embed{embedBy("", site+x(2048-len(site)), "a")}, true},
		{"too long an address", []Embed{embedBy("", site+x(2049-len(site)), "a")}, false},
		{"http", []Embed{embedBy("", "http://example.com/a.png", "a")}, true},
		{"another scheme", []Embed{embedBy("", "ftp://example.com/a.png", "a")}, false},
		{"no scheme", []Embed{embedBy("", "example.com/a.png", "a")}, false},
		{"no host", []Embed{embedBy("", "https:///a.png", "a")}, false},
		{"a space", []Embed{embedBy("", site+"a b.png", "a")}, false},
		{"an attached file", []Embed{embedBy("", "attachment://a.png", "a")}, true},
		{"a missing file", []Embed{embedBy("", "attachment://b.png", "a")}, false},
	} {
		err := Message{Embeds: test.embeds, Files: []File{{Name: "a.png"}}}.check()
		if (err == nil) != test.accepted {
			t.Errorf("%s: the check gave %v", test.name, err)
		}
	}
}

func TestTextShowsAuthorsAndPortraits(t *testing.T) {
	message := Message{Embeds: []Embed{
		embedBy("Ayla", "https://example.com/ayla.png", "She bows.\nThen she lunges."),
		embedBy("", "", "Rain falls."),
	}}
	const want = `│ Ayla:
│ She bows.
│ Then she lunges.
│ (portrait https://example.com/ayla.png)
│ Rain falls.`
	if got := message.Text(); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}
