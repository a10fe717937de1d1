package duel

// A GM's powers over who fights. They work in a lobby too, where there is no match yet to tell.

import (
	"slices"
	"strings"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// ThePlayers names the players' side where a command asks for an ally, also before any has joined.
const ThePlayers = "players"

// Addition is whom a GM brings in: NPCs, a player, or both.
type Addition struct {
	Foes    []Foe
	Choices NPCChoices
	Player  *server.Person
	// Ally names a fighter on whose side they come. Without one, NPCs join the foes, and a player the players.
	Ally string
}

// Add seats more NPCs, after which everyone chooses again, and asks a player to join.
func (d *Duel) Add(call Call, addition Addition) error {
	if err := d.usePowers(call, ToChangeFighters); err != nil {
		return err
	}
	switch {
	case addition.Foes == nil && addition.Player == nil:
		return refusal.NobodyToAdd
	case addition.Foes == nil && addition.Choices != (NPCChoices{}):
		return refusal.OptionsWithoutNPC
	case !d.ruleSet().hasGroups:
		return refusal.OnlyForTwo.With(lang.Text("Rules", string(d.data.Rules)))
	}
	if addition.Foes != nil {
		if err := d.addNPCs(call, addition); err != nil {
			return err
		}
	}
	if addition.Player == nil {
		return nil
	}
	side, err := d.sideBeside(addition.Ally, d.playersSide())
	if err != nil {
		return err
	}
	return d.invite(call, *addition.Player, side)
}

func (d *Duel) addNPCs(call Call, addition Addition) error {
	if slices.ContainsFunc(addition.Foes, Foe.isNamedByMember) {
		if err := d.allowWriting(d.participantOf(call.Actor)); err != nil {
			return err
		}
	}
	side, err := d.sideBeside(addition.Ally, d.foesSide())
	if err != nil {
		return err
	}
	choices := addition.Choices
	if barred := d.allowSide(call.Actor.ID, side); barred != nil {
		if choices.Control == ByMe {
			return barred
		}
		choices.Control = ByBot // A GM who plays the foes did not ask for their enemies too.
	}
	alreadySeated := len(d.data.Seats)
	if err := d.seatFoes(call, addition.Foes, choices, side); err != nil {
		return err
	}
	return d.enterFrom(call, alreadySeated)
}

// enterFrom brings into the match the fighters who have just been seated, from that seat on.
func (d *Duel) enterFrom(call Call, first int) error {
	if d.inLobby() {
		d.editCard(call)
		return nil
	}
	d.scaleLatecomers(first)
	for _, s := range d.data.Seats[first:] {
		// The log holds no member's words, so that forgetting them need not rewrite it.
		fighter := s.fighter()
		fighter.Name, fighter.Sheet.Sheet = "", fighter.Sheet.WithoutNames()
		if err := d.apply(call, match.Entry{GM: match.Add, Fighter: &fighter}); err != nil {
			return err
		}
	}
	return nil
}

// sideBeside returns the side of the ally named, if any.
func (d *Duel) sideBeside(ally string, otherwise rules.Side) (rules.Side, error) {
	if ally == "" {
		return otherwise, nil
	}
	if strings.TrimPrefix(names.Key(ally), "the ") == ThePlayers {
		return d.playersSide(), nil
	}
	at, err := d.seatNamed(ally)
	if err != nil {
		return rules.NoSide, err
	}
	return d.data.Seats[at].Side, nil
}

// playersSide returns the first side that has a player.
func (d *Duel) playersSide() rules.Side {
	if d.onSide(firstSide)&d.players() != 0 || d.players() == 0 {
		return firstSide
	}
	return d.data.Seats[d.players().First()].Side
}

// foes returns the NPCs that are on no player's side. The first side is the players', also before any has joined.
func (d *Duel) foes() rules.Seats { return d.npcs() &^ d.playersAndAllies() &^ d.onSide(firstSide) }

// foesSide returns the side of the foes, or else a new one.
func (d *Duel) foesSide() rules.Side {
	if foes := d.foes(); foes != 0 {
		return d.data.Seats[foes.First()].Side
	}
	side := secondSide
	for d.onSide(side) != 0 {
		side++
	}
	return side
}

// Remove takes a fighter out, as one who has escaped or else yielded. Everyone then chooses again.
// It also takes back the invitation of a member who has not answered.
func (d *Duel) Remove(call Call, fighter string, escaped bool) error {
	if err := d.usePowers(call, ToChangeFighters); err != nil {
		return err
	}
	if invited, found := d.invitationNamed(fighter); found {
		d.uninvite(call, invited)
		return nil
	}
	at, err := d.seatNamed(fighter)
	if err != nil {
		return err
	}
	if d.inLobby() {
		d.unseat(call, at)
		return nil
	}
	if err := d.checkInFight(at); err != nil {
		return err
	}
	entry := match.Entry{GM: match.Remove, Seat: at}
	if escaped {
		entry.GM = match.Escape
	}
	if goal := d.data.Terms.Options.Goal; escaped && d.isLastToEscape(at) {
		entry = match.Entry{GM: match.End, Winner: goal.Side} // By the rules alone, their foes would win.
	}
	if err := d.apply(call, entry); err != nil {
		return err
	}
	d.goLiveIfAccepted(call)
	return nil
}

// unseat takes a fighter out of a lobby. If they are the player who opened it, that member is its GM again.
func (d *Duel) unseat(call Call, at rules.Seat) {
	leaver := d.data.Seats[at]
	d.data.Seats = slices.Delete(d.data.Seats, int(at), int(at)+1)
	d.scaleEveryone()
	if !leaver.NPC {
		d.dropParticipations(leaver.Member, Participation.isPlayer)
		if d.data.Starter == leaver.Member {
			d.data.GM = leaver.Member
		}
	}
	d.editCard(call)
}
