package control

import (
	"fmt"
	"strconv"
	"strings"

	"duelbot/bot/service/history"
	"duelbot/bot/service/sheets"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/pressure"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// argPart returns one of the argument's parts, or "" if it has fewer.
func (c Control) argPart(index int) string {
	parts := strings.Split(c.Arg, ":")
	if index >= len(parts) {
		return ""
	}
	return parts[index]
}

// Verb reads an argument that is a move.
func (c Control) Verb() rules.Verb { return rules.Verb(c.Arg) }

// SpellMove returns the argument of a MoveAt.
func SpellMove(move rules.Move) string { return fmt.Sprintf("%d:%s", move.Target, move.Verb) }

// Move reads the argument of a MoveAt.
func (c Control) Move() rules.Move {
	return rules.Move{Verb: rules.Verb(c.argPart(1)), Target: parseSeat(c.argPart(0))}
}

// SpellPlannedMove returns the argument of a PlanMove.
func SpellPlannedMove(move duel.PlannedMove) string {
	return fmt.Sprintf("%d:%d:%s", move.Round, move.Index, move.Verb)
}

// PlannedMove reads the argument of a PlanMove.
func (c Control) PlannedMove() duel.PlannedMove {
	return duel.PlannedMove{Round: c.numberAt(0), Index: c.numberAt(1), Verb: rules.Verb(c.argPart(2))}
}

// SpellMoveInRound returns the argument of a SealDescription.
func SpellMoveInRound(move duel.MoveInRound) string {
	return fmt.Sprintf("%d:%d", move.Round, move.Index)
}

// MoveInRound reads the argument of a SealDescription.
func (c Control) MoveInRound() duel.MoveInRound {
	return duel.MoveInRound{Round: c.numberAt(0), Index: c.numberAt(1)}
}

// OfferKind reads the argument of an AskOffer or a MakeOffer.
func (c Control) OfferKind() duel.OfferKind { return duel.OfferKind(c.argPart(0)) }

// Stunt reads the argument of a PickStunt or a RuleStunt.
func (c Control) Stunt() (pressure.Stunt, error) { return pressure.ParseStunt(c.argPart(0)) }

// ChosenSeat reads an argument that is a seat. A bad one is rules.NoSeat.
func (c Control) ChosenSeat() rules.Seat { return parseSeat(c.Arg) }

// Side reads an argument that is a side. One that is missing is rules.NoSide.
func (c Control) Side() rules.Side { return rules.Side(c.Number()) }

// Number reads an argument that is a page, a duel, a round or a seq. One that is missing is -1.
func (c Control) Number() int { return c.numberAt(0) }

func (c Control) numberAt(index int) int {
	number, err := strconv.Atoi(c.argPart(index))
	if err != nil {
		return -1
	}
	return number
}

// ToHistory returns the control that leads to a page of finished duels.
func ToHistory(query history.Query) Control {
	return Standalone(HistoryPage, fmt.Sprintf("%d:%s:%d", query.Page, query.Player, query.NPC))
}

// HistoryQuery reads the argument of a HistoryPage.
func (c Control) HistoryQuery() history.Query {
	key, _ := strconv.ParseInt(c.argPart(2), 10, 64) // A key that is no number filters nothing.
	return history.Query{Page: c.Number(), Player: server.MemberID(c.argPart(1)), NPC: sheet.NameHash(key)}
}

// ToSheets returns the control that leads to a page of a collection.
func ToSheets(collection sheets.Collection, page int) Control {
	return Standalone(SheetsPage, fmt.Sprintf("%d:%s:%s", page, collection.Kind, collection.Player))
}

// Collection reads the argument of a SheetsPage.
func (c Control) Collection() sheets.Collection {
	return sheets.Collection{Kind: store.SheetKind(c.argPart(1)), Player: server.MemberID(c.argPart(2))}
}
