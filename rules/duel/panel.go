package duel

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/server"
	"duelbot/rules/sim"
)

// Panel is a duel as one member may know it, and what they can do in it.
type Panel struct {
	Scene
	Personal
}

// Personal is the part of a panel that is about its member: their seats, their news, and what they can do.
type Personal struct {
	// Mine holds the member's seats, and Seat is the one that the panel is for, or rules.NoSeat.
	Mine rules.Seats
	Seat rules.Seat
	// Verbs lists what the seat may play. Whatever is aimed at a foe goes at Target.
	Verbs  []rules.Verb
	Target rules.Seat
	// Played is the move that this press made, if any. It may have ended the step.
	Played Played
	// News is what has happened since the step before or, if the panel is Renewed, since it was last drawn.
	News     []rules.Event
	Bookmark Bookmark
	// Renewed is set if the panel has followed the duel by itself.
	Renewed bool
	// Elsewhere is set if the panel is shown in another channel than the duel's.
	Elsewhere bool
	// Powers is set on a GM's panel.
	Powers bool
	// Announced is set if the power that a GM has just used shows on the card.
	Announced bool
	// Difficulty is set if the duel has one, and the member may see its NPCs' sheets. So is Fit, once the fight starts.
	Difficulty sim.Difficulty
	Fit        *Fit
	// HighHealthSeats holds the fighters whose health the member is offered to take as hit points.
	HighHealthSeats rules.Seats
	// MaySeeOdds is set in a lobby, for its GM.
	MaySeeOdds                      bool
	MayRematch, MayExtend, MayClaim bool
	// MaySaveAsEncounter is set in a lobby with foes, for its GM.
	MaySaveAsEncounter bool
	// OpenerMayJoin is set for a lobby's GM who can Join its players against its NPCs.
	OpenerMayJoin bool
	// NotYetAccepted holds the players of an encounter who have yet to accept, on the panel of its GM.
	NotYetAccepted rules.Seats
	// MayRuleStunt is set on a GM's panel, if the rule set has lasting effects.
	MayRuleStunt bool
	// Describes holds the fighters whose next move the member can describe. MayFinish is set for a winner.
	Describes rules.Seats
	MayFinish bool
	// MayWrite is unset if the member's words would be refused where the panel is.
	MayWrite bool
	// Drafts is the member's own descriptions that have not been revealed.
	Drafts []Draft
	// Orders are the seat's standing orders.
	Orders OrdersView
	Offers OfferRights
}

// Panel returns the actor's panel, for their seat that most needs them.
func (d *Duel) Panel(actor server.Actor) Panel { return d.PanelAt(actor, rules.NoSeat) }

// OpenPanel is PanelAt for an actor who has done nothing else that gives them a panel.
func (d *Duel) OpenPanel(actor server.Actor, at rules.Seat) (Panel, error) {
	if err := d.Allow(actor, ToOpenPanel); err != nil {
		return Panel{}, err
	}
	return d.PanelAt(actor, at), nil
}

// PanelAt returns the actor's panel for a seat. For one that is not theirs, it is Panel.
func (d *Duel) PanelAt(actor server.Actor, at rules.Seat) Panel {
	who := d.participantOf(actor)
	if !who.seats.Has(at) {
		at = d.mostUrgentSeat(actor)
	}
	return d.panel(who, at, who.gm)
}

// PanelAfter returns the panel that answers a move. A GM's moves on to their next NPC.
func (d *Duel) PanelAfter(actor server.Actor, played Played) Panel {
	at := played.Seat
	if d.data.Step != played.Step || d.seatsOf(actor.ID)&d.awaitedSeats() != 0 {
		at = d.mostUrgentSeat(actor)
	}
	panel := d.PanelAt(actor, at)
	panel.Played = played
	return panel
}

// GMPanel is Panel for someone who has used a GM's power. A manager gets the GM's panel only this way.
func (d *Duel) GMPanel(actor server.Actor) Panel {
	who := d.participantOf(actor)
	panel := d.panel(who, d.mostUrgentSeat(actor), who.powers)
	panel.Announced = d.begun() && d.data.Rev > d.loaded.data.Rev
	return panel
}

// mostUrgentSeat returns the actor's seat that most needs them.
func (d *Duel) mostUrgentSeat(actor server.Actor) rules.Seat {
	mine := d.seatsOf(actor.ID)
	if d.playing() {
		for _, among := range []rules.Seats{d.awaitedSeats(), d.match.Asks(), d.match.Lineup().InFight()} {
			if mine&among != 0 {
				return (mine & among).First()
			}
		}
	}
	return mine.First()
}

func (d *Duel) panel(who participant, at rules.Seat, asGM bool) Panel {
	panel := d.panelWithoutNews(who, at, asGM)
	d.addLatestNews(&panel, d.audienceOf(who, asGM))
	return panel
}

func (d *Duel) panelWithoutNews(who participant, at rules.Seat, asGM bool) Panel {
	audience := d.audienceOf(who, asGM)
	panel := Panel{Scene: d.scene(audience)}
	panel.Personal = Personal{
		Mine:       who.seats,
		Seat:       at,
		Target:     rules.NoSeat,
		Powers:     asGM,
		Elsewhere:  !who.inChannel,
		MayRematch: d.allowRematch(who) == nil,
		MayExtend:  d.allowExtend(who) == nil,
		MayClaim:   d.allowClaim(who) == nil,
		Describes:  d.describedBy(who.id),
		MayFinish:  d.finishersOf(who.id) != 0,
		MayWrite:   who.writing == writingAllowed,
		Drafts:     d.draftsOf(who.id),
		Offers:     d.offerRightsOf(who),
		Bookmark: Bookmark{
			Duel:     d.data.ID,
			Rev:      d.data.Rev,
			Seq:      d.data.Seq,
			NewsFrom: d.data.Seq + 1,
			NextSeq:  d.data.Seq + 1,
			Seat:     at,
			Follows:  who.seats != 0 || who.gm,
			Ended:    d.Ended(),
		},
	}
	hasDifficulty := d.NeedsTuning() || d.data.Terms.Fitting != nil
	if hasDifficulty && (audience.GM || d.veiled() == 0) {
		panel.Difficulty, panel.Fit = d.data.Terms.Difficulty, d.fit()
	}
	panel.HighHealthSeats = d.likelyHitPoints(who)
	panel.MayRuleStunt = asGM && d.ruleSet().hasEffects
	panel.MaySeeOdds = asGM && d.allowOdds(who) == nil
	panel.MaySaveAsEncounter = d.allowSavingAsEncounter(who) == nil
	panel.OpenerMayJoin = who.gm && d.npcs() != 0 && d.allowJoin(who) == nil
	if asGM && d.data.Terms.Kind == FromEncounter && d.players().Len() > 1 {
		panel.NotYetAccepted = d.challenged()
	}
	if !d.playing() || d.waitsForAccept() {
		return panel
	}
	panel.Bookmark.SeesChoicesOf = panel.Match.SeesChoicesOf
	panel.Orders = d.ordersOf(at)
	if !d.match.Asks().Has(at) {
		return panel
	}
	panel.Target = d.targetOf(at)
	for _, move := range d.match.Sight(at).Moves() {
		if !slices.Contains(panel.Verbs, move.Verb) {
			panel.Verbs = append(panel.Verbs, move.Verb)
		}
	}
	return panel
}

// PanelSince returns the panel that takes the place of one with a bookmark, given the archive from its NewsFrom on.
func (d *Duel) PanelSince(actor server.Actor, mark Bookmark, archive Archive) (Panel, error) {
	who := d.participantOf(actor)
	at, from := d.mostUrgentSeat(actor), mark.NextSeq
	if isSameStep := d.data.StepSeq < mark.NextSeq; isSameStep {
		from = mark.NewsFrom // An ally's choice, or a GM's narration, must not wipe out the round that is being read.
	}
	if hasNews := d.data.StateSeq >= mark.NextSeq; !hasNews && who.seats.Has(mark.Seat) {
		at = mark.Seat // Nor must an ally's choice take away the fighter that the member has picked.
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
	news, _ := d.tell(Archive{Log: slices.Concat(d.loaded.stepLog, d.changes.Entries)}, from-1, ToTheEnd, audience)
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

// A panel follows its duel: when the duel moves on, the panel tells what has happened, and asks anew.
// It also follows each choice that it shows, such as an ally's.

// Bookmark says how far a panel has got. It holds nothing of the match.
type Bookmark struct {
	Duel ID
	Rev  int
	// Seq is the log's last entry when the panel was drawn.
	Seq int
	// NewsFrom is the first entry that the panel tells now, and NextSeq the first that it is to tell next.
	NewsFrom, NextSeq int
	// Seat is the one that the panel is for, and SeesChoicesOf those whose sealed choices it shows.
	Seat          rules.Seat
	SeesChoicesOf rules.Seats
	// Follows is unset on the panel of someone who has no seat, and is not the duel's GM.
	Follows bool
	Ended   bool
}

// ChoiceSeqs has, by seat, the entry with which that seat last sealed a choice, or 0. It does not say what was chosen.
type ChoiceSeqs [rules.MaxSeats]int

// MissesChoice reports whether a choice that the panel should show was sealed after it was drawn.
func (b Bookmark) MissesChoice(latest ChoiceSeqs) bool {
	for seat := range b.SeesChoicesOf.All() {
		if latest[seat] > b.Seq {
			return true
		}
	}
	return false
}

// progress is what must change for every panel to be out of date. A sealed choice does not change it.
type progress struct {
	phase      Phase
	stateSeq   int
	challenged rules.Seats
	timeIsUp   bool
	agreed     rules.Seats
}

func (d *Duel) progress() progress {
	return progress{
		phase:      d.data.Phase,
		stateSeq:   d.data.StateSeq,
		challenged: d.challenged(),
		timeIsUp:   d.data.Stage == Expired,
		agreed:     d.seatsThatAgreed(),
	}
}
