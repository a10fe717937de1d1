package duel

import (
	"cmp"
	"slices"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/rules/sim"
)

// How much a GM can prepare. docs/reference/limits.md lists all limits.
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
	// ReadyMadeIn is set for a ready-made foe. It is the language of Name.
	ReadyMadeIn lang.Code `json:"ready_made_in,omitempty"`
}

// NameIn returns the NPC's name for a server that may have changed its language since.
func (p PreparedNPC) NameIn(language lang.Code) string {
	if p.ReadyMadeIn == "" {
		return p.Name
	}
	return sheet.TranslateReadyMade(p.Name, p.ReadyMadeIn, language)
}

// PreparedNPCsOf returns foes that have been looked up in a language, as an encounter keeps them.
func PreparedNPCsOf(foes []Foe, language lang.Code) []PreparedNPC {
	var prepared []PreparedNPC
	for _, foe := range foes {
		npc := PreparedNPC{Name: foe.Name, Count: foe.Count}
		if foe.Known != nil {
			npc.Name, npc.Overrides.Of = foe.Known.Name, foe.Known.ID
		}
		if !foe.isNamedByMember() {
			npc.ReadyMadeIn = language.OrEnglish()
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
	t.Kind = FromEncounter
	return t, cmp.Or(err, checkLength(refusal.NarrationTooLong, e.Opening, MaxOpeningLength))
}

// NPCs returns the allies and then the foes, by name. The caller fills in what is stored of them now.
func (e Encounter) NPCs() []NPCToSeat {
	var all []NPCToSeat
	for side, npcs := range [...][]PreparedNPC{firstSide: e.Allies, secondSide: e.Foes} {
		for _, npc := range npcs {
			foe := Foe{Name: npc.Name, Count: npc.Count}
			all = append(all,
				NPCToSeat{Foe: foe, side: rules.Side(side), overrides: npc.Overrides, readyMadeIn: npc.ReadyMadeIn})
		}
	}
	return all
}
