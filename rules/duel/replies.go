package duel

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/server"
)

// Reply is a member's answer to a challenge or an invitation, or a GM's taking one back. It has a name in it,
// which must be possible to forget. So it is kept beside the log, and told among the log's events.
type Reply struct {
	Member server.MemberID `json:"member"`
	Name   string          `json:"name"`
	Answer ReplyKind       `json:"answer"`
	// Seq is that of the entry which it comes before.
	Seq int `json:"seq"`
}

// Kind implements rules.Event.
func (Reply) Kind() rules.EventKind { return "reply" }

// ReplyKind is what a reply says.
type ReplyKind string

// The answers. Whoever opened a duel Withdraws it, and an invited member Joins or StaysOut.
const (
	Accepts   ReplyKind = "accepts"
	Declines  ReplyKind = "declines"
	Withdraws ReplyKind = "withdraws"
	Joins     ReplyKind = "joins"
	StaysOut  ReplyKind = "stays_out"
	// IsUninvited is a GM taking back the member's invitation.
	IsUninvited ReplyKind = "uninvited"
	// removedByUndo is told with an undo. It keeps the name of a fighter who came in late, and whom that undo removed.
	removedByUndo ReplyKind = "undone"
)

// mostReplies is far more than a fight has seats. It bounds only a GM who invites the same member over and over.
const mostReplies = 4 * rules.MaxSeats

// reply notes the actor's answer. A manager without a part stays nameless, since they could not be forgotten.
func (d *Duel) reply(call Call, answer ReplyKind) {
	actor := call.Actor
	if len(d.participations[actor.ID]) == 0 {
		return
	}
	d.noteName(actor.Person)
	d.addReply(actor.ID, actor.Name, answer)
}

// addReply notes a reply before the next entry. The member must have a part, by which it can be forgotten.
func (d *Duel) addReply(member server.MemberID, name string, answer ReplyKind) {
	kept := d.data.Replies[max(len(d.data.Replies)-mostReplies, 0):]
	d.data.Replies = append(kept, Reply{Member: member, Name: name, Answer: answer, Seq: d.data.Seq + 1})
}

func (d *Duel) eraseRepliesOf(member server.MemberID) {
	d.data.Replies = slices.DeleteFunc(d.data.Replies, func(r Reply) bool { return r.Member == member })
}
