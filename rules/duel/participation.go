package duel

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/server"
)

// Participation is something that a member has been in a duel, now or earlier.
// Permissions go by it, and so does finding a member's duels when they ask to be forgotten.
type Participation struct {
	Role Role
	// Side is that of the seat held, or rules.NoSide for a role without a seat.
	Side rules.Side
}

// Role is a way to take part in a duel.
type Role string

// The roles.
const (
	// AsPlayer and AsNPC have held a player's seat, or an NPC's.
	AsPlayer Role = "player"
	AsNPC    Role = "npc"
	// WithoutSeat has started or run the duel, or written some of its words.
	WithoutSeat Role = "seatless"
	// Invited was asked to join. That has told them no secret.
	Invited Role = "invited"
	// NotAccepted is a player who has not accepted a duel that went on without them.
	// It outlasts their hold on the seat, and keeps the duel out of their history and their wounds.
	NotAccepted Role = "not_accepted"
)

var (
	seatless    = Participation{WithoutSeat, rules.NoSide}
	asked       = Participation{Invited, rules.NoSide}
	notAccepted = Participation{NotAccepted, rules.NoSide}
)

// participationIn returns the participation that holding a seat gives.
func participationIn(s Seat) Participation {
	if s.NPC {
		return Participation{AsNPC, s.Side}
	}
	return Participation{AsPlayer, s.Side}
}

func (p Participation) isPlayer() bool { return p.Role == AsPlayer || p.Role == NotAccepted }

func (p Participation) isNotAccepted() bool { return p.Role == NotAccepted }

func (d *Duel) hasBeenPlayer(member server.MemberID) bool {
	return slices.ContainsFunc(d.participations[member], Participation.isPlayer)
}

func (d *Duel) hasRun(member server.MemberID) bool {
	return slices.Contains(d.participations[member], seatless) && !d.hasBeenPlayer(member)
}

func (d *Duel) addParticipation(member server.MemberID, p Participation) {
	if member != "" && !slices.Contains(d.participations[member], p) {
		d.setParticipations(member, append(d.participations[member], p))
	}
}

func (d *Duel) dropParticipations(member server.MemberID, fits func(Participation) bool) {
	if slices.ContainsFunc(d.participations[member], fits) {
		d.changes.LostPlayerRole = append(d.changes.LostPlayerRole, member)
		d.setParticipations(member, slices.DeleteFunc(d.participations[member], fits))
	}
}

func (d *Duel) setParticipations(member server.MemberID, all []Participation) {
	if d.changes.Participations == nil {
		d.changes.Participations = map[server.MemberID][]Participation{}
	}
	d.participations[member] = all
	d.changes.Participations[member] = all
}

// addWords also makes the author a participant, so that their words are found when they ask to be forgotten.
func (d *Duel) addWords(words Words) {
	d.addParticipation(words.Author, seatless)
	d.changes.Words = append(d.changes.Words, words)
}
