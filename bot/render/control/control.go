// Package control writes and reads the custom ids of buttons and selects.
// Anyone who sees a message can read its ids, so none holds a secret.
package control

import (
	"errors"
	"strconv"
	"strings"

	"duelbot/rules"
	"duelbot/rules/duel"
)

// version opens every custom id. Cards outlive the build that posted
// them, so a version that was ever released must stay readable.
const version = "1"

// Control is what a custom id holds.
type Control struct {
	Action Action
	duel.Press
	Arg string
}

// Standalone returns a control that belongs to no duel.
func Standalone(action Action, arg string) Control {
	return Control{Action: action, Press: duel.Press{Seat: rules.NoSeat}, Arg: arg}
}

// String returns the custom id.
func (c Control) String() string {
	seat := ""
	if c.Seat != rules.NoSeat {
		seat = strconv.Itoa(int(c.Seat))
	}
	id := strconv.FormatInt(int64(c.Duel), 10)
	return strings.Join([]string{version, string(c.Action), id, strconv.Itoa(c.Step), seat, c.Arg}, ":")
}

// ErrUnknown is a custom id that no build so far has written.
var ErrUnknown = errors.New("unknown control")

// Parse reads a custom id.
func Parse(customID string) (Control, error) {
	fields := strings.SplitN(customID, ":", 6)
	if len(fields) != 6 || fields[0] != version {
		return Control{}, ErrUnknown
	}
	id, err := strconv.ParseUint(fields[2], 10, 62)
	if err != nil {
		return Control{}, ErrUnknown
	}
	step, err := strconv.ParseUint(fields[3], 10, 31)
	if err != nil {
		return Control{}, ErrUnknown
	}
	seat := parseSeat(fields[4])
	if seat == rules.NoSeat && fields[4] != "" {
		return Control{}, ErrUnknown
	}
	press := duel.Press{Duel: duel.ID(id), Step: int(step), Seat: seat}
	return Control{Action: Action(fields[1]), Press: press, Arg: fields[5]}, nil
}

// parseSeat returns rules.NoSeat for anything that is not a seat's number.
func parseSeat(text string) rules.Seat {
	seat, err := strconv.ParseUint(text, 10, 8)
	if err != nil || seat >= rules.MaxSeats {
		return rules.NoSeat
	}
	return rules.Seat(seat)
}
