package control

import (
	"fmt"

	"duelbot/bot/service/tournament"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
)

// InTournament returns a control whose argument is a tournament alone.
func InTournament(action Action, id duel.TournamentID) Control {
	return Standalone(action, fmt.Sprint(id))
}

// ToDrop returns the control that drops an entrant.
func ToDrop(id duel.TournamentID, seed bracket.Seed) Control {
	return Standalone(ConfirmDrop, fmt.Sprintf("%d:%d", id, seed))
}

// ToRule returns the control that makes a ruling.
func ToRule(id duel.TournamentID, ruling tournament.Ruling) Control {
	return Standalone(ConfirmRuling, fmt.Sprintf("%d:%d:%d", id, ruling.Winner, ruling.Pairing))
}

// Tournament reads the first part of such an argument.
func (c Control) Tournament() duel.TournamentID { return duel.TournamentID(c.numberAt(0)) }

// Seed reads the entrant of a ConfirmDrop.
func (c Control) Seed() bracket.Seed { return bracket.Seed(c.numberAt(1)) }

// Ruling reads the argument of a ConfirmRuling.
func (c Control) Ruling() tournament.Ruling {
	return tournament.Ruling{Winner: c.Seed(), Pairing: c.numberAt(2)}
}
