package duel

import (
	"slices"

	"duelbot/rules/server"
)

// A duel whose thread the bot has opened posts two notes in the parent channel.
const (
	LinkNote   ParentNote = "link"
	ResultNote ParentNote = "result"
)

// threadFailed is owed by a duel that must do without its thread. Its next card says so, and it needs no note.
const threadFailed ParentNote = "no_thread"

// Note is something that a duel has yet to post in the parent of its thread.
type Note struct {
	Scene
	Kind   ParentNote
	Parent server.ChannelID
	Stakes string
}

// OwesNote reports whether there is a Note to post.
func (d *Duel) OwesNote() bool { return d.row.OwedToParent != "" && d.row.OwedToParent != threadFailed }

// Note returns what the duel OwesNote of, given its words.
func (d *Duel) Note(archive Archive) Note {
	return Note{Scene: d.publicScene(), Kind: d.row.OwedToParent, Parent: d.row.Home, Stakes: archive.Stakes().Text}
}

// MarkPosted notes in the duel's row, which may have changed since the note was made, that it is dealt with.
func (n Note) MarkPosted(row *Row) {
	if row.OwedToParent == n.Kind {
		row.OwedToParent = ""
	}
}

// oweNote has a duel tell the parent of its own thread how it stands. A tournament's board does that for its duels.
func oweNote(row *Row) {
	switch {
	case !row.OwnThread || row.Tournament != 0:
	case row.Phase == Finished:
		row.OwedToParent = ResultNote
	default:
		row.OwedToParent = LinkNote
	}
}

// DoWithoutThread has a duel that wanted a thread fought in its channel.
func DoWithoutThread(row *Row) { row.WantThread, row.OwedToParent = false, threadFailed }

// MoveToThread puts a duel's row into the thread that was opened for it. That takes back DoWithoutThread.
func MoveToThread(row *Row, thread server.ChannelID) {
	row.Channel, row.OwnThread, row.OwedToParent = thread, true, ""
	oweNote(row)
	row.Rev++
}

// NoteTrouble notes why Discord refuses a duel's card, which is then not tried again. A tournament's duel
// has nobody to see to that, so it leaves a thread that has failed it for the channel of its board.
func NoteTrouble(row *Row, trouble Trouble) {
	if !row.OwnThread && row.Channel != row.Home {
		trouble = InThread(trouble)
	}
	isOfThePlace := slices.Contains([]Trouble{NoPermission, NoAccess, ChannelGone, ThreadLocked}, trouble)
	if row.Tournament == 0 || !row.OwnThread || !isOfThePlace {
		row.Trouble = trouble
		return
	}
	row.Channel, row.OwnThread, row.Message = row.Home, false, ""
	row.OwedToParent = threadFailed
	row.Rev++
	row.PostRev, row.PingRev, row.LastActor = row.Rev, row.Rev, ""
}
