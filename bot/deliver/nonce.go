package deliver

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/tournament"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
)

// Discord answers a nonce that it has lately seen with the message that it made then. So a nonce must stay the same
// until its message is marked as shown, also across a restart. And it cannot be made of counters alone, which start
// again in a new database and run back with a restore: each has some of Discord's own ids in it, or a stored time.

func cardNonce(d *duel.Data) string {
	return nonceOf("card", d.Channel, d.ID, d.Rev, d.TouchedAt, d.LastMessage)
}

func speechNonce(d ledger.Loaded, first duel.Speech) string {
	data := d.Data()
	// The word stays as it is, so that a speech which is sent again after an upgrade has the same nonce.
	return nonceOf("passage", data.Channel, data.ID, first.Number, first.Text, d.Shown.Message, data.LastMessage)
}

// noteNonce has the id of the duel's own thread. A result's has the step too, since after an undo there is another.
func noteNonce(note view.ThreadNote) string {
	if note.IsResult {
		return nonceOf("result", note.Channel, note.Step, note.EndedAt)
	}
	return nonceOf("link", note.Channel)
}

// boardNonce leaves out the rev, so that a board whose answer was lost is found again even after a change.
func boardNonce(board tournament.Board) string {
	return nonceOf("board", board.Channel, board.ID, board.OpenedBy, board.ShownRev, board.Message)
}

func championNonce(board tournament.Board) string {
	return nonceOf("champion", board.Channel, board.ID, board.OpenedBy, board.EndedAt)
}

// nonceOf hashes its parts into 24 characters. Discord takes 25.
func nonceOf(parts ...any) string {
	sum := sha256.Sum256(fmt.Appendln(nil, parts...))
	return base64.RawURLEncoding.EncodeToString(sum[:18])
}
