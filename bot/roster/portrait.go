package roster

import (
	"errors"
	"net/url"
	"slices"
	"strings"

	"duelbot/rules/lang"
)

const (
	// maxPortraitLength is the longest link that is saved.
	maxPortraitLength = 500
	// MaxTypedPortraitLength leaves room for the signature that WithoutSignature takes off.
	MaxTypedPortraitLength = 2 * maxPortraitLength
)

// parsePortrait checks only the form of a link. The bot never fetches one: Discord does.
func parsePortrait(text string) (string, error) {
	if strings.EqualFold(text, none) {
		return "", nil
	}
	// Discord's users put a link in angle brackets to keep it from unfolding.
	link, err := parsePortraitLink(strings.Trim(text, "<> "))
	if err != nil {
		return "", err
	}
	lasting := WithoutSignature(link.String())
	if len(lasting) > maxPortraitLength {
		return "", lang.Error("roster.portrait.too_long",
			lang.Number("Limit", maxPortraitLength), lang.Number("Length", len(lasting)))
	}
	return lasting, nil
}

func parsePortraitLink(text string) (*url.URL, error) {
	if !strings.HasPrefix(strings.ToLower(text), "https://") {
		return nil, lang.Error("roster.portrait.not_a_link", lang.Text("Typed", linkExcerpt(text)))
	}
	if strings.Contains(text, " ") {
		return nil, lang.Error("roster.portrait.space")
	}
	link, err := url.Parse(text)
	if _, isBadEscape := errors.AsType[url.EscapeError](err); isBadEscape {
		return nil, lang.Error("roster.portrait.percent_sign")
	}
	switch {
	case err != nil:
		return nil, lang.Error("roster.portrait.unreadable")
	case link.User != nil:
		return nil, lang.Error("roster.portrait.password")
	case !strings.Contains(link.Hostname(), "."):
		return nil, lang.Error("roster.portrait.no_site", lang.Text("Typed", linkExcerpt(link.Host)))
	}
	return link, nil
}

// WithoutSignature takes the signature off a link to a file that was uploaded to Discord. A signed link expires,
// while Discord keeps an unsigned one fresh. Any other link is returned as it is.
func WithoutSignature(link string) string {
	parsed, err := url.Parse(link)
	if err != nil || !isDiscordUpload(parsed) {
		return link
	}
	// url.Values would reorder the parameters that stay.
	kept := slices.DeleteFunc(strings.Split(parsed.RawQuery, "&"), func(parameter string) bool {
		name, _, _ := strings.Cut(parameter, "=")
		return slices.Contains([]string{"ex", "is", "hm", ""}, name)
	})
	parsed.RawQuery, parsed.ForceQuery = strings.Join(kept, "&"), false
	return parsed.String()
}

func isDiscordUpload(link *url.URL) bool {
	host := strings.ToLower(link.Hostname())
	folder, _, _ := strings.Cut(strings.TrimPrefix(link.Path, "/"), "/")
	return (host == "cdn.discordapp.com" || host == "media.discordapp.net") &&
		(folder == "attachments" || folder == "ephemeral-attachments")
}
