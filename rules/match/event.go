package match

import "duelbot/rules"

// Ending is why a match ended, or why a fighter left it.
type Ending string

// The endings.
const (
	ByDefeat     Ending = "defeat"
	ByYield      Ending = "yield"
	ByEscape     Ending = "escape"
	ByGoal       Ending = "goal"
	AtRoundLimit Ending = "round_limit"
	OnTime       Ending = "time"
	ByGM         Ending = "gm"
	OnTerms      Ending = "terms"
	Abandoned    Ending = "abandoned"
)

// naturalEnding names the end that the last round's events brought about.
func (m Match) naturalEnding(events []rules.Event) Ending {
	if m.Progress().Goal.Reached {
		return ByGoal
	}
	lineup := m.Lineup()
	remaining := lineup.InFight()
	if remaining != 0 && lineup.Enemies(remaining.First()) != 0 {
		return AtRoundLimit
	}
	if m.ruleSet.escapees == nil {
		return ByDefeat
	}
	for seat := range m.ruleSet.escapees(events).All() {
		// An escape ends the match only if the side that escaped has nobody left.
		allies := lineup.OnSide(lineup[seat].Side)
		if remaining&allies == 0 {
			return ByEscape
		}
	}
	return ByDefeat
}

// Left is a fighter leaving the fight by a yield, on time, or at the GM's word.
type Left struct {
	Seat rules.Seat `json:"seat"`
	Why  Ending     `json:"why"`
}

// Routed is the rest of a side yielding, because it has lost a vital fighter.
type Routed struct {
	Seats rules.Seats `json:"seats"`
}

// Joined is a reinforcement.
type Joined struct {
	Seat rules.Seat `json:"seat"`
}

// Assigned is a seat changing hands.
type Assigned struct {
	Seat rules.Seat `json:"seat"`
	// To names who has it now, unless it went ToBot. Neither is stored with the event, so that they can be forgotten.
	To    string `json:"-"`
	ToBot bool   `json:"-"`
}

// Forced is the bot being told to choose for these seats.
type Forced struct {
	Seats rules.Seats `json:"seats"`
}

// Said is narration. Its text is not stored with it, so that it can be forgotten.
type Said struct {
	Text string `json:"-"`
}

// Undone is a return to the start of a round. Records leave it out, with what it undid.
type Undone struct {
	Round int `json:"round"`
	// BlindsShown warns that the match had ended, which showed both blinds.
	BlindsShown bool `json:"blinds_shown,omitempty"`
	// Unplayed is set if the round had not been resolved, so that only a GM's changes to it are taken back.
	Unplayed bool `json:"unplayed,omitempty"`
	// BackIn holds the fighters who were out of the fight and are in it again, and OutAgain those the other way round.
	BackIn   rules.Seats `json:"back_in,omitempty"`
	OutAgain rules.Seats `json:"out_again,omitempty"`
	// Gone names the fighters who had come in since, and so have no seat now. It is not stored with the event,
	// so that they can be forgotten.
	Gone []string `json:"-"`
}

// Ended is the end of the match.
type Ended struct {
	Winner rules.Side `json:"winner"`
	Why    Ending     `json:"why"`
}

// Kind implements rules.Event.
func (Left) Kind() rules.EventKind { return "left" }

// Kind implements rules.Event.
func (Routed) Kind() rules.EventKind { return "routed" }

// Kind implements rules.Event.
func (Joined) Kind() rules.EventKind { return "joined" }

// Kind implements rules.Event.
func (Assigned) Kind() rules.EventKind { return "assigned" }

// Kind implements rules.Event.
func (Forced) Kind() rules.EventKind { return "forced" }

// Kind implements rules.Event.
func (Said) Kind() rules.EventKind { return "said" }

// Kind implements rules.Event.
func (Undone) Kind() rules.EventKind { return "undone" }

// Kind implements rules.Event.
func (Ended) Kind() rules.EventKind { return "ended" }
