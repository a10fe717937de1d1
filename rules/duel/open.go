package duel

import (
	"slices"
	"strings"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// Opening is a request, and what is stored of those whom it names.
type Opening struct {
	Request
	House server.HouseRules
	// Theme is the one that the request, or else the house rules, name.
	Theme Theme
	// Seated has a player for each of the request's People, and Foes is what its NPCs' names stand for.
	Seated []Player
	Foes   []Foe
}

// Open returns a new duel: a challenge, an open challenge, a fight with an NPC, or a lobby.
// A challenge that NeedsTuning must be begun with BeginTuned before it is stored.
func Open(call Call, opening Opening) (*Duel, error) {
	actor, request := call.Actor, opening.Request
	if err := actor.AllowOpening(); err != nil {
		return nil, err
	}
	wantsThread := request.Thread && actor.Parent == ""
	if wantsThread && actor.CannotWriteInThreads {
		return nil, refusal.CannotWrite
	}
	if err := request.checkPeople(actor); err != nil {
		return nil, err
	}
	name, err := opening.chooseRuleSet()
	if err != nil {
		return nil, err
	}
	t, err := termsOf(request, opening.House)
	if err != nil {
		return nil, err
	}

	d := create(call, name, t, opening.House, Words{Author: actor.ID, Text: strings.TrimSpace(request.Stakes)})
	d.setTheme(opening.Theme)
	d.data.WantThread = wantsThread
	if !slices.ContainsFunc(opening.Seated, func(player Player) bool { return player.ID == actor.ID }) {
		d.data.GM = actor.ID
	}

	for _, player := range opening.Seated {
		if err := d.checkReach(actor, player.Person); err != nil {
			return nil, err
		}
		d.noteName(player.Person)
	}
	if err := d.seatPlayers(call, opening.Seated); err != nil {
		return nil, err
	}
	if err := d.seatFoes(call, opening.Foes, request.NPCs, secondSide); err != nil {
		return nil, err
	}
	return d, d.beginIfReady(call)
}

// chooseRuleSet gives a fight with several foes a rule set that has room for them, whatever the server's usual one is.
func (o Opening) chooseRuleSet() (rules.Name, error) {
	hasSeveralFoes := len(o.Foes) > 1 || len(o.Foes) == 1 && o.Foes[0].Count > 1
	if !hasSeveralFoes {
		return o.RuleSet(o.House)
	}
	house := o.House
	house.Rules = SkirmishRules
	name, err := o.RuleSet(house)
	if err == nil && name != SkirmishRules {
		return "", refusal.TooManyFoes.With(lang.Text("Rules", string(name)), lang.Text("GroupRules", string(SkirmishRules)))
	}
	return name, err
}

// seatPlayers gives each player a side of their own, unless they are an encounter's party.
func (d *Duel) seatPlayers(call Call, players []Player) error {
	for side, player := range players {
		if d.data.Terms.Kind == FromEncounter {
			side = int(firstSide)
		}
		if err := d.seatPlayer(call, player, rules.Side(side)); err != nil {
			return err
		}
	}
	return nil
}

// beginIfReady starts the match of a new duel, unless it waits for a fighter or for a tuning.
func (d *Duel) beginIfReady(call Call) error {
	if kind := d.data.Terms.Kind; kind == OpenChallenge || kind == Skirmish || d.NeedsTuning() {
		return nil
	}
	return d.beginMatch(call)
}

// create returns a duel without seats, which the actor starts here and now.
func create(call Call, name rules.Name, t Terms, house server.HouseRules, stakes Words) *Duel {
	t.Language = call.Actor.Language
	d := &Duel{
		data: Data{
			Guild:   call.Actor.Guild,
			Place:   Place{Channel: call.Actor.Channel, Home: call.Actor.Home()},
			Phase:   Pending,
			Rules:   name,
			Terms:   t,
			Starter: call.Actor.ID,
			Clock:   Clock{PerStep: rules.GivenOr(t.Given.Clock, house.Clock), TouchedAt: call.Now},
		},
		loaded:         new(Snapshot),
		noWords:        house.NoWords,
		participations: map[server.MemberID][]Participation{},
	}
	d.addParticipation(call.Actor.ID, seatless)
	d.noteName(call.Actor.Person)
	if stakes.Text != "" {
		d.addWords(stakes)
	}
	d.pingCard(call)
	return d
}

// How many duels can be open at once. Both are well above real use.
const (
	MaxStartedPerMember = 50
	MaxOpenPerServer    = 2000
)

// CheckRoom refuses one more duel, given how many are open in the server and how many of those the actor started.
func CheckRoom(inServer, started int) error {
	switch {
	case started >= MaxStartedPerMember:
		return refusal.TooManyStarted.With(lang.Number("Limit", started))
	case inServer >= MaxOpenPerServer:
		return refusal.TooManyInServer.With(lang.Number("Limit", inServer))
	}
	return nil
}
