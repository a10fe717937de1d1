package standin

import (
	"errors"
	"regexp"
	"slices"
	"strings"
)

// payload is a message as a bot sends it. In an edit, a nil field stays as it is.
type payload struct {
	Content         *string       `json:"content"`
	Embeds          *[]Embed      `json:"embeds"`
	Components      *[]Component  `json:"components"`
	Attachments     *[]identified `json:"attachments"`
	Flags           int           `json:"flags"`
	Nonce           string        `json:"nonce"`
	EnforceNonce    bool          `json:"enforce_nonce"`
	AllowedMentions *struct {
		Parse []string `json:"parse"`
		Users []string `json:"users"`
	} `json:"allowed_mentions"`
}

// applyTo returns a message with the payload applied, or why Discord would refuse it.
func (p payload) applyTo(m Message, files []File) (Message, error) {
	if m.For != "" && slices.ContainsFunc(m.Embeds, Embed.linksPicture) {
		return m, errors.New("editing an ephemeral message while its linked picture loads can break its buttons")
	}
	if p.Content != nil {
		m.Content = *p.Content
	}
	if p.Embeds != nil {
		m.Embeds = *p.Embeds
	}
	if p.Components != nil {
		m.Components = *p.Components
	}
	if p.Attachments != nil {
		// An edit that lists attachments keeps only those.
		unlisted := func(file File) bool { return !slices.Contains(*p.Attachments, identified{file.ID}) }
		m.Files = slices.DeleteFunc(slices.Clone(m.Files), unlisted)
	}
	m.Files = slices.Concat(m.Files, files)
	allowed := p.AllowedMentions
	if allowed != nil && len(allowed.Users) > 0 && slices.Contains(allowed.Parse, "users") {
		return m, errors.New("allowed_mentions: users are both parsed and listed")
	}
	if err := checkLength("nonce", p.Nonce, 0, 25); err != nil {
		return m, err
	}
	if err := m.check(); err != nil {
		return m, err
	}
	if slices.ContainsFunc(m.Embeds, Embed.hasRefusedLink) {
		return m, errLinkRefused
	}
	return m, nil
}

var mentionPattern = regexp.MustCompile(`@(everyone|here)|<@(&?)([0-9]+)>`)

// pings lists whom a new message notifies. No escaping is documented to stop a ping, so none does here.
func (p payload) pings(content string) (pinged []string) {
	if !strings.Contains(content, "@") {
		return nil
	}
	for _, found := range mentionPattern.FindAllStringSubmatch(content, -1) {
		everyone, roleMark, id := found[1], found[2], found[3]
		kind, who := "users", id
		if everyone != "" {
			kind, who = "everyone", "everyone"
		} else if roleMark != "" {
			kind = "roles"
		}
		if p.mayPing(kind, who) && !slices.Contains(pinged, who) {
			pinged = append(pinged, who)
		}
	}
	return pinged
}

// mayPing applies allowed_mentions. Without that field, every mention pings.
func (p payload) mayPing(kind, who string) bool {
	allowed := p.AllowedMentions
	return allowed == nil || slices.Contains(allowed.Parse, kind) || slices.Contains(allowed.Users, who)
}
