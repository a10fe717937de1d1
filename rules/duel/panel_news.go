package duel

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/server"
)

// PanelSince returns the panel that takes the place of one with a bookmark, given the archive from its NewsFrom on.
func (d *Duel) PanelSince(actor server.Actor, mark Bookmark, archive Archive) (Panel, error) {
	who := d.participantOf(actor)
	at, from := d.mostUrgentSeat(actor), mark.NextSeq
	if hasNews := d.data.StateSeq >= mark.NextSeq; !hasNews {
		// An ally's choice must not wipe out the round that the member is reading, or the fighter that they picked.
		from = mark.NewsFrom
		if who.seats.Has(mark.Seat) {
			at = mark.Seat
		}
	}
	asGM := who.gm // A manager's roles are those of their last press, and so count for nothing here.
	panel := d.panelWithoutNews(who, at, asGM)
	panel.Renewed = true
	news, err := d.tell(archive, from-1, ToTheEnd, d.audienceOf(who, asGM))
	d.addNews(&panel, news, from)
	return panel, err
}

// addLatestNews has a panel tell what opened the step, unless its member has moved since. It takes that from
// the entries at hand, which lack the members' words. The card has those, and reports what cannot be read.
func (d *Duel) addLatestNews(panel *Panel, audience rules.Audience) {
	if d.playing() {
		chosen := d.match.Asks() &^ d.match.Waiting()
		if panel.Mine&chosen != 0 {
			return
		}
	}
	from := d.data.StepSeq
	if len(d.changes.Entries) > 0 {
		from = min(from, d.changes.Entries[0].Seq) // Standing orders can take one press through several steps.
	}
	news, _ := d.tell(Archive{Log: slices.Concat(d.stepLog, d.changes.Entries)}, from-1, ToTheEnd, audience)
	d.addNews(panel, slices.DeleteFunc(news, hasWords), from)
}

func hasWords(event rules.Event) bool {
	switch event.(type) {
	case match.Said, match.Assigned:
		return true
	}
	return false
}

func (d *Duel) addNews(panel *Panel, news []rules.Event, from int) {
	panel.News, panel.Bookmark.NewsFrom = news, from
	if d.OnlyBotAwaited() {
		panel.Bookmark.NextSeq = from // The panel is about to change, before its news can have been read.
	}
}
