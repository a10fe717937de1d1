package duel

// A duel counts for or against a member only if they have accepted it. A GM can have
// a fight go on without that, by giving their seat away or taking their fighter out.

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/server"
)

// accept notes that the actor agrees to fight. Their first move does so too.
func (d *Duel) accept(call Call) error {
	mine, wasHeld := d.seatsOf(call.Actor.ID), d.waitsForAccept()
	if mine&d.challenged() != 0 {
		if d.data.Terms.Kind != FromEncounter { // A line for each of a whole party would push the opening off a phone.
			d.reply(call, Accepts)
		}
		d.editCard(call)
	}
	for at := range mine.All() {
		if s := &d.data.Seats[at]; !s.Accepted {
			s.Accepted = true
			d.takeCurrentName(s, call.Actor.Person)
		}
	}
	// Moving an NPC that was lent to them says nothing of the fighter whom the GM took from them.
	if mine&d.players() != 0 {
		d.dropParticipations(call.Actor.ID, Participation.isNotAccepted)
	}
	wasPending := d.data.Phase == Pending
	d.goLiveIfAccepted(call)
	if wasHeld && !d.waitsForAccept() {
		d.pingCard(call)
	}
	if wasPending && d.data.Phase == Live {
		return d.restartFromCurrentWounds(call)
	}
	return nil
}

// goLiveIfAccepted starts the fight once no answer is awaited.
func (d *Duel) goLiveIfAccepted(call Call) {
	if d.data.Phase != Pending || d.challenged() != 0 {
		return
	}
	for _, s := range d.data.Seats {
		d.noteIfNotAccepted(s)
	}
	d.data.Phase, d.data.TouchedAt = Live, call.Now
	// Whoever the first clock runs against must hear of it, and so must a challenger who has left without a move.
	others := slices.DeleteFunc(d.awaitedMembers(), func(member server.MemberID) bool { return member == call.Actor.ID })
	someoneElseMustMove := len(others) > 0
	if d.data.PerStep > 0 || len(d.Away(others, call.Now)) > 0 {
		d.pingCard(call)
		return
	}
	d.editCard(call)
	if d.data.Terms.Cards != server.CardEveryStep && someoneElseMustMove {
		d.data.NudgeAt = call.Now.Add(lookingFor)
	}
}

func (d *Duel) noteIfNotAccepted(s Seat) {
	if !s.Accepted && s.Member != "" {
		d.addParticipation(s.Member, notAccepted)
	}
}

// changeHands puts a member, or for "" the bot, in a seat. A player who is new to the duel has yet to accept it.
func (d *Duel) changeHands(s *Seat, to server.MemberID) {
	d.noteIfNotAccepted(*s)
	hasAccepted := d.hasBeenPlayer(to) && !slices.Contains(d.participations[to], notAccepted)
	s.Member, s.AutoStep = to, 0
	s.ActedAt, s.LastPress, s.LastPressMove = 0, "", ""
	s.Orders = Orders{}
	s.voidDescription()
	s.Accepted = to == "" || s.NPC || hasAccepted
	if !s.NPC {
		d.removeInvitation(to)
	}
	if to != "" {
		d.addParticipation(to, participationIn(*s))
		d.noteIfNotAccepted(*s)
	}
}

// Accept takes an open challenge, or agrees to a challenge or an invitation that names the actor, who is this player.
func (d *Duel) Accept(call Call, player Player) error {
	if err := d.Allow(call.Actor, ToAccept); err != nil {
		return err
	}
	if found, invited := d.invitationOf(player.ID); invited {
		return d.acceptInvitation(call, player, found)
	}
	if d.begun() {
		return d.accept(call)
	}
	if err := d.seatPlayer(call, player, secondSide); err != nil {
		return err
	}
	d.reply(call, Accepts)
	return d.beginMatch(call)
}

// CallOff declines a challenge or an invitation, or withdraws a challenge, or closes a lobby.
func (d *Duel) CallOff(call Call) error {
	if err := d.Allow(call.Actor, ToCallOff); err != nil {
		return err
	}
	mine, others := d.playersInFight(call.Actor.ID)
	switch {
	case d.isInvited(call.Actor.ID):
		d.reply(call, StaysOut)
		d.withdrawInvitation(call, call.Actor.ID)
	case d.data.Terms.Kind == FromEncounter && mine != 0 && others != 0:
		return d.stepOut(call, mine.First())
	case d.seatsOf(call.Actor.ID)&d.challenged() != 0:
		d.reply(call, Declines)
		d.lapse(call, Declined)
		d.postAndPingCard(call) // The challenger may be waiting elsewhere.
	default:
		d.withdrawChallenge(call)
	}
	return nil
}

// playersInFight returns the players who are still in a fight: a member's own, and the others.
func (d *Duel) playersInFight(member server.MemberID) (mine, others rules.Seats) {
	if !d.playing() {
		return 0, 0
	}
	players := d.players() & d.match.Lineup().InFight()
	return players & d.seatsOf(member), players &^ d.seatsOf(member)
}

// withdrawChallenge calls off a duel that has not begun, as its starter or a GM asks.
func (d *Duel) withdrawChallenge(call Call) {
	d.reply(call, Withdraws)
	d.lapse(call, Withdrawn)
}

// challengers lists whoever has opened the duel, or agreed to fight it.
func (d *Duel) challengers() []server.MemberID {
	members := d.membersOf(d.seatsWhere(func(s *Seat) bool { return s.Accepted }))
	if d.data.Starter != "" {
		members = append(members, d.data.Starter)
	}
	return members
}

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
	// IsLeftOut is a GM taking an absent player out of an encounter.
	IsLeftOut ReplyKind = "left_out"
	// removedByUndo is told with an undo. It keeps the name of a fighter who came in late, and whom that undo removed.
	removedByUndo ReplyKind = "undone"
)

// mostReplies is far more than a fight has seats. It bounds only a GM who invites the same member over and over.
const mostReplies = 4 * rules.MaxSeats

// reply notes the actor's answer. A manager without a role stays nameless, since they could not be forgotten.
func (d *Duel) reply(call Call, answer ReplyKind) {
	actor := call.Actor
	if len(d.participations[actor.ID]) == 0 {
		return
	}
	d.noteName(actor.Person)
	d.addReply(actor.ID, actor.Name, answer)
}

// addReply notes a reply before the next entry. The member must have a role, by which it can be forgotten.
func (d *Duel) addReply(member server.MemberID, name string, answer ReplyKind) {
	d.data.Replies = d.data.Replies[max(len(d.data.Replies)-mostReplies, 0):]
	d.data.Replies = append(d.data.Replies, Reply{Member: member, Name: name, Answer: answer, Seq: d.data.Seq + 1})
}

func (d *Duel) eraseRepliesOf(member server.MemberID) {
	d.data.Replies = slices.DeleteFunc(d.data.Replies, func(r Reply) bool { return r.Member == member })
}
