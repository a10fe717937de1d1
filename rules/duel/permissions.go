package duel

// This file says who may do what in a duel, and when. The rest of the bot asks it.
// The cases for describing and speaking are in speech.go, and those for offers in offer_parties.go.

import (
	"fmt"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// Act is something that a member can ask to do in a duel.
type Act string

// The acts of players and onlookers.
const (
	// ToRead is to see the duel's names, stakes and story, rather than its Outline.
	ToRead      Act = "read"
	ToRedraw    Act = "redraw"
	ToOpenPanel Act = "open a panel"
	ToAccept    Act = "accept"
	ToCallOff   Act = "call off"
	ToJoin      Act = "join"
	ToLeave     Act = "leave"
	ToBegin     Act = "begin"
	ToMove      Act = "move"
	ToDescribe  Act = "describe"
	ToSpeak     Act = "speak"
	ToFinish    Act = "write a finishing line"
	ToYield     Act = "yield"
	ToExtend    Act = "extend"
	ToClaim     Act = "claim"
	ToRematch   Act = "rematch"
	// ToTakeAsHitPoints is to have a fight scaled, as if the high health of its sheets were hit points.
	ToTakeAsHitPoints Act = "take health as hit points"
	// ToOffer is to propose an end on terms, and ToAnswerOffer to accept, refuse or withdraw one.
	ToOffer       Act = "offer terms"
	ToAnswerOffer Act = "answer an offer"
)

// The acts that take a GM's powers.
const (
	// ToOpenAsGM is to open the GM's panel.
	ToOpenAsGM Act = "oversee"
	// ToSeeOdds is to have a lobby's fight simulated.
	ToSeeOdds Act = "see the odds"
	// ToSaveAsEncounter is to keep a lobby's foes and options for later.
	ToSaveAsEncounter Act = "save as an encounter"
	// ToChangeFighters is to add, remove or assign, and ToIntervene to set, say or rule a stunt.
	ToChangeFighters Act = "change the fighters"
	ToIntervene      Act = "intervene"
	ToForce          Act = "force"
	ToUndo           Act = "undo"
	ToEnd            Act = "end"
)

// participant is what a member is to a duel.
type participant struct {
	// seats are those that the member plays now.
	seats rules.Seats
	// writesFor are those for which they write descriptions.
	writesFor rules.Seats
	// id is for finding the descriptions that they have written.
	id          server.MemberID
	starter, gm bool
	// powers are a GM's. The GM has them, and so has a manager, unless they have been
	// a player in the duel, or are an entrant of its tournament.
	powers bool
	// tookPart is set if the member has had any role in the duel, now or earlier, or has joined its tournament.
	tookPart bool
	// hasRun is set if the member has opened the duel or used a GM's powers in it, and has never been a player.
	hasRun bool
	// invited is set if a GM has asked the member to join, and they have not answered.
	invited bool
	// inChannel is set if the member asks in the duel's own channel.
	inChannel bool
	// atBoard is set if they ask in that of its tournament.
	atBoard bool
	// writing says whether they may have words posted in the duel's channel.
	writing writePermission
}

func (d *Duel) participantOf(actor server.Actor) participant {
	gm := d.data.GM == actor.ID
	return participant{
		seats:     d.seatsOf(actor.ID),
		writesFor: d.seatsWrittenBy(actor.ID),
		id:        actor.ID,
		starter:   d.data.Starter == actor.ID,
		gm:        gm,
		powers:    (gm || actor.Manages(d.gmRole)) && !d.hasBeenPlayer(actor.ID) && !d.isEntrant(actor.ID),
		tookPart:  len(d.participations[actor.ID]) > 0 || d.isEntrant(actor.ID),
		hasRun:    d.hasRun(actor.ID),
		invited:   d.isInvited(actor.ID),
		inChannel: d.data.Channel == actor.Channel,
		atBoard:   d.isBoardsChannel(actor.Channel),
		writing:   d.writePermissionOf(actor),
	}
}

// Allow returns a refusal unless the actor may do the act, as the duel stands.
func (d *Duel) Allow(actor server.Actor, act Act) error {
	who := d.participantOf(actor)
	switch act {
	case ToRead:
		return d.allowRead(who)
	case ToRedraw:
		return d.allowRedraw(who)
	case ToOpenPanel:
		return d.allowPanel(who)
	case ToAccept:
		return d.allowAccept(who)
	case ToCallOff:
		return d.allowCallOff(who)
	case ToJoin:
		return d.allowJoin(who)
	case ToLeave:
		return d.allowLeave(who)
	case ToBegin:
		return d.allowBegin(who)
	case ToMove:
		return d.allowMove(who)
	case ToDescribe:
		return d.allowDescribe(who)
	case ToSpeak:
		return d.allowSpeak(who)
	case ToFinish:
		return d.allowFinish(who)
	case ToYield:
		return d.allowYield(who)
	case ToOffer:
		return d.allowOffer(who)
	case ToAnswerOffer:
		return d.allowAnswerToOffer(who)
	case ToExtend:
		return d.allowExtend(who)
	case ToClaim:
		return d.allowClaim(who)
	case ToRematch:
		return d.allowRematch(who)
	case ToTakeAsHitPoints:
		return d.allowTakingAsHitPoints(who)
	case ToSeeOdds:
		return d.allowOdds(who)
	case ToSaveAsEncounter:
		return d.allowSavingAsEncounter(who)
	case ToOpenAsGM, ToChangeFighters, ToIntervene, ToForce, ToUndo, ToEnd:
		return d.allowPower(who, act)
	}
	return fmt.Errorf("no permission is defined for %q", act)
}

// allowRead treats every channel as private, since Discord does not tell the bot who can see one.
// Searches for many duels follow the same rule in SQL: see ReadsEveryDuel.
func (d *Duel) allowRead(who participant) error {
	if who.tookPart || who.powers || who.inChannel || who.atBoard {
		return nil
	}
	return refusal.OtherChannel.With(lang.Number("Duel", d.data.ID))
}

func (d *Duel) allowRedraw(who participant) error {
	if who.seats != 0 || who.gm || who.starter || who.inChannel {
		return nil
	}
	return refusal.OtherChannel.With(lang.Number("Duel", d.data.ID))
}

func (d *Duel) allowPanel(who participant) error {
	if who.gm {
		return nil
	}
	return d.needSeat(who)
}

func (d *Duel) allowAccept(who participant) error {
	switch {
	case d.Ended():
		return d.refuseEnded()
	case who.invited:
		return nil
	case len(d.data.Invitations) > 0 && who.seats&d.challenged() == 0:
		return refusal.NotInvited
	case d.begun() && who.seats == 0:
		return refusal.ChallengeTaken
	case d.begun():
		return nil
	case d.data.Terms.Kind != OpenChallenge:
		return refusal.NotBegun.With(lang.Number("Duel", d.data.ID))
	case who.seats != 0:
		return refusal.OwnChallenge
	}
	return nil
}

func (d *Duel) allowCallOff(who participant) error {
	named := who.seats != 0 && d.begun()
	switch {
	case d.Ended():
		return d.refuseEnded()
	case who.invited:
		return nil
	case !who.starter && !named:
		return refusal.NotYoursToDecline
	case d.data.Phase != Pending:
		return refusal.UnderWay
	case !who.starter && d.isOutOfFight(who):
		return refusal.NotYoursToDecline // Whoever is out of an encounter must not call it off for the rest.
	}
	return nil
}

// isOutOfFight reports whether the match has begun, and the member has no fighter left in it.
func (d *Duel) isOutOfFight(who participant) bool {
	return d.begun() && who.seats&d.match.Lineup().InFight() == 0
}

func (d *Duel) allowJoin(who participant) error {
	if err := d.needLobby(); err != nil {
		return err
	}
	switch {
	case d.npcs() == 0 || who.seats&d.players() != 0:
		return nil
	case who.starter && d.openerMayJoin():
		return nil
	case who.gm:
		return refusal.GMCannotJoin
	case who.hasRun:
		return refusal.RunnerCannotJoin
	}
	return nil
}

func (d *Duel) allowLeave(who participant) error {
	if err := d.needLobby(); err != nil {
		return err
	}
	if who.seats&d.players() == 0 {
		return refusal.NotJoined
	}
	return nil
}

func (d *Duel) allowBegin(who participant) error {
	if err := d.needLobby(); err != nil {
		return err
	}
	if !who.starter && !who.powers {
		return refusal.NotYoursToStart
	}
	return nil
}

func (d *Duel) allowMove(who participant) error {
	if err := d.needPlaying(); err != nil {
		return err
	}
	if err := d.needSeat(who); err != nil {
		return err
	}
	if d.waitsForAccept() {
		return refusal.AwaitsAccept
	}
	return nil
}

func (d *Duel) allowYield(who participant) error {
	if d.data.Phase == Pending && who.seats != 0 {
		if d.data.Terms.Kind == Skirmish {
			return d.allowLeave(who)
		}
		return nil
	}
	if err := d.needPlaying(); err != nil {
		return err
	}
	return d.needSeat(who)
}

func (d *Duel) allowExtend(who participant) error {
	if err := d.needTimeUp(); err != nil {
		return err
	}
	if !who.powers && !d.mayRuleOnTimeout(who) {
		return refusal.NotYoursToExtend
	}
	return nil
}

func (d *Duel) allowClaim(who participant) error {
	if err := d.needTimeUp(); err != nil {
		return err
	}
	if !d.mayRuleOnTimeout(who) || d.awaitedSeats() == 0 {
		return refusal.NotYoursToClaim
	}
	return nil
}

// mayRuleOnTimeout reports whether the member is a fighter who has moved, in a duel without a GM.
func (d *Duel) mayRuleOnTimeout(who participant) bool {
	return d.data.GM == "" && who.seats&d.onTime() != 0
}

func (d *Duel) allowRematch(who participant) error {
	switch {
	case d.data.Phase != Finished:
		return refusal.NotOver.With(lang.Number("Duel", d.data.ID))
	case d.inTournament():
		return refusal.NoRematchInTournament
	case d.data.GM != "" && !who.gm:
		return refusal.RematchIsForGM
	case d.data.GM == "" && who.seats == 0:
		return refusal.RematchIsForFighters
	}
	return nil
}

// allowOdds guards the odds like the veiled sheets, at which they hint.
func (d *Duel) allowOdds(who participant) error {
	if !d.seesVeiledSheets(who) {
		return refusal.OddsAreForGM
	}
	return d.needLobby()
}

func (d *Duel) allowPower(who participant, act Act) error {
	switch {
	case !who.powers:
		return refusal.NoPowers.With(lang.Number("Duel", d.data.ID))
	case act == ToChangeFighters && d.inTournament():
		return refusal.CastIsFixed
	case act == ToChangeFighters && d.inLobby():
		return nil
	case act == ToIntervene && d.inLobby():
		return refusal.NotInLobby
	case act == ToChangeFighters || act == ToIntervene:
		return d.needPlaying()
	case act == ToForce:
		return d.needAbsentees()
	case act == ToUndo && (!d.begun() || d.data.Phase == Lapsed):
		return refusal.NeverFought.With(lang.Number("Duel", d.data.ID))
	case act == ToEnd && d.Ended():
		return d.refuseEnded()
	}
	return nil
}

// allowSeatFor says whether the actor may hand a seat to a member.
func (d *Duel) allowSeatFor(actor server.Actor, to server.MemberID, s Seat) error {
	if !s.NPC && (to == d.data.GM || to == actor.ID) {
		return refusal.PlayerSeatForGM
	}
	if !s.NPC && d.hasRun(to) && d.veiled() != 0 {
		return refusal.HasSeenSheets
	}
	return d.allowSide(to, s.Side)
}

// allowLatecomer says whether a member may join a side with a fighter of their own.
func (d *Duel) allowLatecomer(person server.Person, side rules.Side) error {
	theirs := func(s *Seat) bool { return !s.NPC && (s.Member == person.ID || s.Author == person.ID) }
	switch {
	case person.Bot:
		return refusal.BotAsPlayer
	case person.ID == d.data.GM:
		return refusal.GMCannotPlay
	case d.seatsWhere(theirs) != 0:
		return refusal.AlreadyFighting
	case d.hasRun(person.ID) && d.veiled() != 0:
		return refusal.HasSeenSheets
	}
	return d.allowSide(person.ID, side)
}

// allowSide keeps a member off a side if they have held a seat on another, and so know its secrets.
func (d *Duel) allowSide(member server.MemberID, side rules.Side) error {
	for _, role := range d.participations[member] {
		if heldSeat := role.Side != rules.NoSide; heldSeat && role.Side != side {
			return refusal.ChangingSides
		}
	}
	return nil
}

// audienceOf says which secrets a member is shown: those of their seats, and their allies' plans.
// Whoever has a GM's powers never sees the plans of a side with players, even if they play an NPC on it.
func (d *Duel) audienceOf(who participant, asGM bool) rules.Audience {
	audience := rules.Audience{Seats: who.seats, GM: asGM && d.seesVeiledSheets(who) || d.practisesAgainstOwnNPC(who)}
	if who.powers {
		audience.ApartFrom = d.playersAndAllies()
	}
	return audience
}

// seesVeiledSheets holds for the GM. It holds for a manager once they are on record as having run the duel.
// That record keeps them from a player's seat afterwards.
func (d *Duel) seesVeiledSheets(who participant) bool {
	return who.powers && (who.gm || who.hasRun) || d.practisesAgainstOwnNPC(who)
}

// practisesAgainstOwnNPC holds for whoever practises against saved NPCs, which are a secret only from the channel.
// It ends if a manager brings in another veiled NPC.
func (d *Duel) practisesAgainstOwnNPC(who participant) bool {
	isSomeoneElses := func(s *Seat) bool { return s.Veiled && s.Author != who.id }
	return who.starter && d.veiled() != 0 && d.isPractice() && d.seatsWhere(isSomeoneElses) == 0
}

// MustOpenAsGMToRead reports whether a finished duel's sheets are the actor's to read, once they are on record.
// The record matters because an undo can reopen the duel.
func (d *Duel) MustOpenAsGMToRead(actor server.Actor) bool {
	who := d.participantOf(actor)
	return d.data.Phase == Finished && d.veiled() != 0 && who.powers && !d.seesVeiledSheets(who)
}

// mayHaveRecord reports whether a member may have a finished duel's record, which holds every sheet.
func (d *Duel) mayHaveRecord(who participant) bool {
	if d.veiled() != 0 {
		return d.seesVeiledSheets(who)
	}
	return who.powers || d.data.GM == ""
}

// What follows is what several acts need of a member, or of the duel's phase.

func (d *Duel) needSeat(who participant) error {
	switch {
	case who.seats != 0:
		return nil
	case who.invited:
		return refusal.AcceptFirst
	case who.gm:
		return refusal.GMHasNoSeat
	}
	return refusal.NotFighting.With(lang.Number("Duel", d.data.ID))
}

func (d *Duel) needLobby() error {
	switch {
	case d.Ended():
		return d.refuseEnded()
	case !d.inLobby():
		return refusal.LobbyClosed
	}
	return nil
}

func (d *Duel) needPlaying() error {
	switch {
	case d.Ended():
		return d.refuseEnded()
	case !d.begun():
		return refusal.NotBegun.With(lang.Number("Duel", d.data.ID))
	}
	return nil
}

func (d *Duel) needAbsentees() error {
	if err := d.needPlaying(); err != nil {
		return err
	}
	switch {
	case d.data.Phase == Pending:
		return refusal.NotAccepted
	case d.awaitedSeats() == 0:
		return refusal.NobodyAwaited
	}
	return nil
}

func (d *Duel) needTimeUp() error {
	switch {
	case d.Ended():
		return d.refuseEnded()
	case d.data.Stage != Expired:
		return refusal.TimeIsNotUp
	}
	return nil
}

func (d *Duel) refuseEnded() error {
	if d.data.Phase == Lapsed {
		return refusal.CalledOff.With(lang.Number("Duel", d.data.ID))
	}
	return refusal.Over.With(lang.Number("Duel", d.data.ID))
}
