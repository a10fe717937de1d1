package duel

import "duelbot/store"

// Why Discord refuses a card.
const (
	NoPermission store.Trouble = "permission"
	ChannelGone  store.Trouble = "gone"
	ThreadLocked store.Trouble = "locked"
	AutoMod      store.Trouble = "automod"
	Rejected     store.Trouble = "rejected"
)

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

// Redraw has the card posted afresh. It returns why the last one could not be sent, if that may still hold.
func (d *Duel) Redraw(call Call) (store.Trouble, error) {
	if err := d.Allow(call.Actor, ToRedraw); err != nil {
		return "", err
	}
	trouble := d.row.Trouble
	if trouble != "" && d.row.Channel != call.Actor.Channel {
		// The card cannot be sent where it was, so the duel moves to where it is asked for.
		d.row.Channel, d.row.Message = call.Actor.Channel, ""
		d.row.OwnThread, d.row.OwedToParent = false, ""
		trouble = ""
	}
	d.row.Trouble = ""
	d.postCard(call)
	return trouble, nil
}
