package duel

import (
	"cmp"
	"slices"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sim"
)

// How much a GM can prepare. docs/operating.md lists all limits.
const (
	MaxEncounters    = 50
	MaxOpeningLength = MaxNarrationLength
)

// Encounter is a fight that a GM has prepared. It names no player: the party is taken when it is run.
type Encounter struct {
	Name string `json:"name"`
	// Opening is narration, which is told before anything else.
	Opening string        `json:"opening,omitempty"`
	Stakes  string        `json:"stakes,omitempty"`
	Foes    []PreparedNPC `json:"foes"`
	Allies  []PreparedNPC `json:"allies,omitempty"`

	Goal       Goal            `json:"goal,omitempty"`
	Difficulty sim.Difficulty  `json:"difficulty,omitempty"`
	Surprise   Ambush          `json:"surprise,omitempty"`
	Control    Control         `json:"control,omitempty"`
	Players    server.Handicap `json:"players,omitzero"`
	Given      Given           `json:"given"`
}

// PreparedNPC is a number of NPCs of one name. Their sheet is looked up each time, so that changes to it count.
type PreparedNPC struct {
	Name      string    `json:"name"`
	Count     int       `json:"count"`
	Overrides Overrides `json:"overrides,omitzero"`
}

// Prepare returns foes that have been looked up, as an encounter keeps them.
func Prepare(foes []Foe) []PreparedNPC {
	var prepared []PreparedNPC
	for _, foe := range foes {
		npc := PreparedNPC{Name: foe.Name, Count: foe.Count}
		if foe.Known != nil {
			npc.Name, npc.Overrides.Of = foe.Known.Name, foe.Known.ID
		}
		prepared = append(prepared, npc)
	}
	return prepared
}

// EncounterOf returns an encounter with the options of a request for a lobby, and with no name and no NPCs yet.
func EncounterOf(r Request) Encounter {
	return Encounter{
		Stakes:     r.Stakes,
		Goal:       r.Goal,
		Difficulty: r.NPCs.Difficulty,
		Surprise:   r.Surprise,
		Control:    r.NPCs.Control,
		Players:    r.Players,
		Given:      Given{RuleChoices: r.RuleChoices, Carry: r.Carry, Clock: r.Clock},
	}
}

// request is the inverse of EncounterOf. The encounter must have a foe.
func (e Encounter) request() Request {
	return Request{
		Skirmish:    true,
		RuleChoices: e.Given.RuleChoices,
		Players:     e.Players,
		NPCs:        NPCChoices{Names: e.Foes[0].Name, Control: e.Control, Difficulty: e.Difficulty},
		Stakes:      e.Stakes,
		Goal:        e.Goal,
		Surprise:    e.Surprise,
		Carry:       e.Given.Carry,
		Clock:       e.Given.Clock,
	}
}

// FreeSeats returns for how many players the encounter has room.
func (e Encounter) FreeSeats() int {
	free := rules.MaxSeats
	for _, npc := range slices.Concat(e.Foes, e.Allies) {
		free -= npc.Count
	}
	return free
}

// Check refuses an encounter that could never be run.
func (e Encounter) Check(house server.HouseRules) error {
	_, err := e.terms(house)
	return err
}

func (e Encounter) terms(house server.HouseRules) (Terms, error) {
	switch {
	case len(e.Foes) == 0:
		return Terms{}, refusal.EncounterWithoutFoes
	case e.FreeSeats() < 1:
		return Terms{}, refusal.FightFull.With(lang.Number("Limit", rules.MaxSeats))
	}
	t, err := termsOf(e.request(), house)
	t.Kind = Prepared
	return t, cmp.Or(err, checkLength(refusal.NarrationTooLong, e.Opening, MaxOpeningLength))
}

// NPCs returns the allies and then the foes, by name. The caller fills in what is stored of them now.
func (e Encounter) NPCs() []ReturningFoe {
	var all []ReturningFoe
	for side, npcs := range [...][]PreparedNPC{firstSide: e.Allies, secondSide: e.Foes} {
		for _, npc := range npcs {
			foe := Foe{Name: npc.Name, Count: npc.Count}
			all = append(all, ReturningFoe{Foe: foe, side: rules.Side(side), overrides: npc.Overrides})
		}
	}
	return all
}

// EncounterRun is an encounter, and what is stored of those who are to fight it.
type EncounterRun struct {
	Encounter
	// Author wrote the opening and the stakes. A co-GM may be the one who runs it.
	Author server.MemberID
	House  server.HouseRules
	Theme  Theme
	Party  []Player
	Seated []ReturningFoe
}

// OpenEncounter returns a new duel with the whole party in it, and the actor as its GM. Each player has yet to accept.
// One that NeedsTuning must be begun with BeginTuned before it is stored.
func OpenEncounter(call Call, run EncounterRun) (*Duel, error) {
	t, err := run.terms(run.House)
	switch {
	case err != nil:
		return nil, err
	case len(run.Party) == 0:
		return nil, refusal.NoParty
	case len(run.Party) > run.FreeSeats():
		return nil, refusal.PartyTooLarge.With(lang.Number("Players", len(run.Party)), lang.Number("Limit", run.FreeSeats()))
	}
	d := create(call, SkirmishRules, t, run.House, Words{Author: run.Author, Text: run.Stakes})
	d.setTheme(run.Theme)
	d.data.GM = call.Actor.ID
	if run.Opening != "" {
		d.addWords(Words{Seq: OpeningSeq, Author: run.Author, Text: run.Opening})
	}
	return d, d.seatAndBegin(call, run.Party, run.Seated)
}

// AsEncounter returns what a lobby's GM has set up, with no name yet, given the lobby's words.
func (d *Duel) AsEncounter(actor server.Actor, archive Archive) (Encounter, error) {
	if err := d.Allow(actor, ToSaveAsEncounter); err != nil {
		return Encounter{}, err
	}
	t := d.data.Terms
	e := Encounter{
		Stakes: archive.Stakes().Text, Goal: t.Goal, Difficulty: t.Difficulty, Players: t.Players, Given: t.Given,
	}
	if t.GMPlays {
		e.Control = ByMe
	}
	if t.Ambushed != nil {
		e.Surprise = map[rules.Side]Ambush{firstSide: AmbushPlayers, secondSide: AmbushNPCs}[*t.Ambushed]
	}
	var npcs []ReturningFoe
	for at := range d.npcs().All() {
		npcs = withFoeOf(npcs, d.data.Seats[at])
	}
	for _, npc := range npcs {
		prepared := PreparedNPC{Name: npc.Name, Count: npc.Count, Overrides: npc.overrides}
		if npc.side == firstSide {
			e.Allies = append(e.Allies, prepared)
		} else {
			e.Foes = append(e.Foes, prepared)
		}
	}
	return e, nil
}

func (d *Duel) allowSavingAsEncounter(who participant) error {
	switch {
	case !who.gm:
		return refusal.EncounterIsForGM
	case d.foes() == 0:
		return refusal.LobbyWithoutFoes
	}
	return d.needLobby()
}

// SeatedNPCs returns the allies and the foes as they were looked up.
func (run EncounterRun) SeatedNPCs() []Foe {
	var npcs []Foe
	for _, npc := range run.Seated {
		npcs = append(npcs, npc.Foe)
	}
	return npcs
}
