package render

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	duel "duelbot/bot/internal/service"
	"duelbot/rules"
	"duelbot/store"
)

// controlVersion opens every custom id. Cards outlive the build that posted
// them, so a version that was ever released must stay readable.
const controlVersion = "1"

// Action is what a control does. Its spelling is part of the custom id, and so never changes.
type Action string

// The actions. Where one takes an argument, it is named; a select's is its value.
const (
	Move        Action = "move" // a verb; Fold and Yield lead to a Confirm
	ConfirmMove Action = "sure" // a verb
	Aim         Action = "aim"  // a seat
	SwitchSeat  Action = "seat" // a seat
	Autopilot   Action = "auto"
	OpenPanel   Action = "panel"

	Accept  Action = "accept"
	Decline Action = "decline"
	Rematch Action = "rematch"
	Join    Action = "join" // a side, or nothing
	Leave   Action = "leave"
	Begin   Action = "begin"

	Extend       Action = "extend"
	Claim        Action = "claim"
	OpenGMPanel  Action = "gm"
	AskForce     Action = "force?"
	AskUndo      Action = "undo?"
	AskEnd       Action = "end?"
	ConfirmForce Action = "force"
	ConfirmUndo  Action = "undo"
	ConfirmEnd   Action = "end" // a side

	HistoryPage   Action = "history"   // a page, a player and an NPC's key
	ChroniclePage Action = "chronicle" // a page
	OpenChronicle Action = "match"     // a duel
	SheetsPage    Action = "sheets"    // a page, a kind of sheet and a player
	ConfirmImport Action = "import"    // a draft
	ConfirmForget Action = "forget"    // Everywhere, or nothing
)

// Everywhere is the argument of a ConfirmForget that is for all servers.
const Everywhere = "everywhere"

// Control is what a custom id holds. Anyone who sees a message can read it, so it has no secret.
type Control struct {
	Action Action
	duel.Press
	Arg string
}

func (c Control) String() string {
	seat := ""
	if c.Seat != rules.NoSeat {
		seat = strconv.Itoa(int(c.Seat))
	}
	return fmt.Sprintf("%s:%s:%d:%d:%s:%s", controlVersion, c.Action, c.Duel, c.Step, seat, c.Arg)
}

// ErrBadControl is a custom id that no build so far has written.
var ErrBadControl = errors.New("unknown control")

// ParseControl reads a custom id.
func ParseControl(customID string) (Control, error) {
	parts := strings.SplitN(customID, ":", 6)
	if len(parts) != 6 || parts[0] != controlVersion {
		return Control{}, ErrBadControl
	}
	id, idErr := strconv.ParseUint(parts[2], 10, 62)
	step, stepErr := strconv.ParseUint(parts[3], 10, 31)
	seat, seatErr := ParseSeat(parts[4])
	if errors.Join(idErr, stepErr, seatErr) != nil {
		return Control{}, ErrBadControl
	}
	return Control{Action(parts[1]), duel.Press{Duel: store.DuelID(id), Step: int(step), Seat: seat}, parts[5]}, nil
}

// ParseSeat reads a seat's number. The empty text is rules.NoSeat.
func ParseSeat(text string) (rules.Seat, error) {
	if text == "" {
		return rules.NoSeat, nil
	}
	seat, err := strconv.ParseUint(text, 10, 8)
	if err != nil || seat >= rules.MaxSeats {
		return rules.NoSeat, ErrBadControl
	}
	return rules.Seat(seat), nil
}

// Number reads an argument that is a page, a side or a duel. One that is missing is -1.
func (c Control) Number() int {
	digits, _, _ := strings.Cut(c.Arg, ":")
	number, err := strconv.Atoi(digits)
	if err != nil {
		return -1
	}
	return number
}

// arg returns one of an argument's parts.
func (c Control) arg(index int) string { return append(strings.Split(c.Arg, ":"), "", "")[index] }

func historyControl(query duel.HistoryQuery) Control {
	return standalone(HistoryPage, fmt.Sprintf("%d:%s:%d", query.Page, query.Player, query.NPC))
}

// HistoryQuery reads the argument of a HistoryPage.
func (c Control) HistoryQuery() duel.HistoryQuery {
	key, _ := strconv.ParseInt(c.arg(2), 10, 64) // A key that is no number filters nothing.
	return duel.HistoryQuery{Page: c.Number(), Player: store.MemberID(c.arg(1)), NPC: store.SheetKey(key)}
}

func sheetsControl(shelf duel.Shelf, page int) Control {
	return standalone(SheetsPage, fmt.Sprintf("%d:%s:%s", page, shelf.Kind, shelf.Player))
}

// Shelf reads the argument of a SheetsPage.
func (c Control) Shelf() duel.Shelf {
	return duel.Shelf{Kind: store.SheetKind(c.arg(1)), Player: store.MemberID(c.arg(2))}
}

// standalone returns a control that belongs to no duel.
func standalone(action Action, arg string) Control {
	return Control{action, duel.Press{Seat: rules.NoSeat}, arg}
}

// controls makes the controls of one duel's step, for a card or for one seat's panel.
type controls duel.Press

func controlsOf(scene duel.Scene, seat rules.Seat) controls {
	return controls{Duel: scene.ID, Step: scene.Step, Seat: seat}
}

func (c controls) do(action Action) Control { return c.with(action, "") }

func (c controls) with(action Action, arg string) Control { return Control{action, duel.Press(c), arg} }
