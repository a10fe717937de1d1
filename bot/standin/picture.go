package standin

import (
	"errors"
	"net/url"
	"strings"
)

// errLinkRefused is no fault of the bot's, since Discord does not publish which well-formed links it refuses.
var errLinkRefused = errors.New("not a well formed URL")

// linksPicture reports whether the embed shows a picture that a client must load from elsewhere.
func (e Embed) linksPicture() bool { return isWebAddress(e.Thumbnail.URL) || isWebAddress(e.Image.URL) }

// hasRefusedLink holds for one kind of link that Discord is known to refuse: a host with an underscore.
func (e Embed) hasRefusedLink() bool {
	link, err := url.Parse(e.Thumbnail.URL)
	return err == nil && e.linksPicture() && strings.Contains(link.Hostname(), "_")
}
