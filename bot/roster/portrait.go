package roster

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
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
		return "", fmt.Errorf("a portrait's link has %d characters at most, and that has %d", maxPortraitLength, len(lasting))
	}
	return lasting, nil
}

func parsePortraitLink(text string) (*url.URL, error) {
	if !strings.HasPrefix(strings.ToLower(text), "https://") {
		return nil, fmt.Errorf(`a portrait is a link to a picture that begins with "https://", or "none", not %.60q`, text)
	}
	if strings.Contains(text, " ") {
		return nil, errors.New("a portrait's link cannot have a space in it: remove the space, or write it as %20")
	}
	link, err := url.Parse(text)
	if _, isBadEscape := errors.AsType[url.EscapeError](err); isBadEscape {
		return nil, errors.New("a portrait's link has a % that begins no code such as %20: write the % itself as %25")
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("a portrait's link cannot be read: %w", errors.Unwrap(err))
	case link.User != nil:
		return nil, errors.New("a portrait's link cannot hold a user name or a password")
	case !strings.Contains(link.Hostname(), "."):
		return nil, fmt.Errorf(`a portrait's link needs a site such as example.com after "https://", not %.60q`, link.Host)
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
