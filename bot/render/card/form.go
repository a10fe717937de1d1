package card

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"duelbot/bot/discord"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
)

// formTitle names a fighter, and what is being written for them.
func (s *scene) formTitle(seat rules.Seat, about string) string {
	about = " · " + about
	return markdown.Clip(markdown.PlainText(s.Fighters[seat].Name), render.MaxModalLabel-markdown.Length(about)) + about
}

// withForm returns a message that opens a modal, or else shows the notice that it is too late for one.
func withForm(tooLate string, modal discord.Modal, submits control.Control) render.Message {
	modal.CustomID = submits.String() + ":" + fingerprint(modal)
	message := render.Notice(tooLate)
	message.Modal = &modal
	return message
}

// fingerprint gives a form with other contents another id, since a phone shows what it first received for an id.
// Only the form's own member is sent it.
func fingerprint(modal discord.Modal) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%#v", modal))
	return hex.EncodeToString(sum[:6])
}
