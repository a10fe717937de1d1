package duel

import (
	"slices"
	"strings"

	"duelbot/rules"
	"duelbot/store"
)

// Opening is a request, and what is stored of those whom it names.
type Opening struct {
	Request
	House HouseRules
	// Seated has a player for each of the request's People, and Foes is what its NPCs' names stand for.
	Seated []Player
	Foes   []Foe
}

// Open returns a new duel: a challenge, an open challenge, a fight with an NPC, or a lobby.
// A challenge that NeedsTuning must be begun with BeginTuned before it is stored.
func Open(call Call, opening Opening) (*Duel, error) {
	actor, request := call.Actor, opening.Request
	if err := request.checkPeople(actor); err != nil {
		return nil, err
	}
	name, err := request.RuleSet(opening.House)
	if err != nil {
		return nil, err
	}
	t, err := termsOf(request, opening.House)
	if err != nil {
		return nil, err
	}

	d := create(call, name, t, store.Words{Author: actor.ID, Text: strings.TrimSpace(request.Stakes)})
	d.row.PerStep = givenOr(request.Clock, opening.House.Clock)
	d.row.WantThread = request.Thread && actor.Parent == ""
	if !slices.ContainsFunc(opening.Seated, func(player Player) bool { return player.ID == actor.ID }) {
		d.row.GM = actor.ID
	}

	for side, player := range opening.Seated {
		if err := d.seatPlayer(call, player, rules.Side(side)); err != nil {
			return nil, err
		}
	}
	if err := d.seatFoes(call, opening.Foes, request.NPCs, secondSide); err != nil {
		return nil, err
	}
	if t.Kind != Challenge || d.NeedsTuning() {
		return d, nil
	}
	return d, d.beginMatch(call)
}

// create returns a duel without seats, which the actor starts here and now.
func create(call Call, name rules.Name, t terms, stakes store.Words) *Duel {
	d := &Duel{
		row: store.Duel{
			Guild:   call.Actor.Guild,
			Channel: call.Actor.Channel,
			Phase:   store.Pending,
			Rules:   name,
			Terms:   encode(t),
			Starter: call.Actor.ID,
			Clock:   store.Clock{TouchedAt: call.Now},
		},
		terms: t,
		parts: map[store.MemberID][]store.Part{},
	}
	d.addPart(call.Actor.ID, seatless)
	if stakes.Text != "" {
		d.addWords(stakes)
	}
	d.pingCard(call)
	return d
}
