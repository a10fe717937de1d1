package duel

import "duelbot/rules/server"

// Why Discord refuses a card.
const (
	NoPermission Trouble = "permission"
	NoAccess     Trouble = "access"
	NotInThread  Trouble = "uninvited"
	ChannelGone  Trouble = "gone"
	ThreadLocked Trouble = "locked"
	AutoMod      Trouble = "automod"
	Rejected     Trouble = "rejected"
)

// InThread returns what a trouble most likely means in a thread that the bot has not opened: that it is private.
func InThread(trouble Trouble) Trouble {
	if trouble == NoAccess {
		return NotInThread
	}
	return trouble
}

// editCard marks a public change that an edit can show.
func (d *Duel) editCard(call Call) {
	d.row.Rev++
	switch member := call.Actor.ID; {
	case member == "":
		// The bot has moved in answer to the last actor, who is still looking.
	case len(d.parts[member]) == 0:
		d.row.LastActor = "" // A passer-by is never pinged, and nothing of theirs is kept.
	default:
		d.row.LastActor = member
	}
}

// markNews marks news. It goes on a new card, unless play is brisk.
func (d *Duel) markNews(call Call) {
	d.editCard(call)
	d.row.NewsRev = d.row.Rev
}

// postCard marks a public change that needs a new card at the foot of the channel.
func (d *Duel) postCard(call Call) {
	d.editCard(call)
	d.row.PostRev = d.row.Rev
}

// pingCard is markNews for a change that those awaited must hear of: from the new card, or else from a nudge.
func (d *Duel) pingCard(call Call) {
	d.markNews(call)
	d.row.PingRev, d.row.NudgeAt = d.row.Rev, 0
}

// postAndPingCard is pingCard for what cannot wait for a nudge. Edits never notify.
func (d *Duel) postAndPingCard(call Call) {
	d.pingCard(call)
	d.row.PostRev = d.row.Rev
}

// Redraw has the card posted afresh where it is. It returns why the last one could not be sent, or "".
func (d *Duel) Redraw(call Call) (Trouble, error) {
	if err := d.Allow(call.Actor, ToRedraw); err != nil {
		return "", err
	}
	earlier := d.row.Trouble
	d.row.Trouble = ""
	d.postCard(call)
	return earlier, nil
}

// OwesRedraw reports whether a new card has been asked for, and is not up yet.
func (d *Duel) OwesRedraw() bool { return d.row.PostRev > d.row.ShownRev }

// ShouldComeOver reports whether a duel that was redrawn in vain is to move to the actor's channel.
// A channel that is still there may be private, so the duel leaves it only after an earlier trouble.
func (d *Duel) ShouldComeOver(actor server.Actor, earlier Trouble) bool {
	isStuck := d.row.Trouble == ChannelGone || d.row.Trouble != "" && earlier != ""
	return isStuck && d.row.Channel != actor.Channel && actor.AllowOpening() == nil
}

// BringOver is Redraw in the actor's channel, unless the card can be sent again where it is.
func (d *Duel) BringOver(call Call) error {
	trouble, err := d.Redraw(call)
	if trouble != "" {
		d.changes.CardLeftBehind = AsOldCard(&d.row)
		d.row.Channel, d.row.Home, d.row.Message = call.Actor.Channel, call.Actor.Home(), ""
		d.row.OwnThread, d.row.OwedToParent = false, ""
	}
	return err
}
