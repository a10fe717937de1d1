package roster

import (
	"fmt"
	"net/url"
	"strings"
)

// MaxPortraitLength is the longest link to a portrait.
const MaxPortraitLength = 500

// parsePortrait checks only the form of a link. The bot never fetches one: Discord does.
func parsePortrait(text string) (string, error) {
	if strings.EqualFold(text, "none") {
		return "", nil
	}
	// Discord's users put a link in angle brackets to keep it from unfolding.
	link, err := url.Parse(strings.Trim(text, "<>"))
	if err != nil || link.Scheme != "https" || !strings.Contains(link.Hostname(), ".") || link.User != nil ||
		strings.Contains(text, " ") {
		return "", fmt.Errorf(`a portrait is a link to a picture that begins with "https://", or "none", not %.60q`, text)
	}
	if length := len(link.String()); length > MaxPortraitLength {
		return "", fmt.Errorf("a portrait's link has %d characters at most, and that has %d", MaxPortraitLength, length)
	}
	return link.String(), nil
}
