package card

import (
	"duelbot/bot/render/control"
	"duelbot/rules"
	"duelbot/rules/duel"
)

// controls makes the controls of one duel's step, for a card or for one seat's panel.
type controls duel.Press

func (s *scene) controlsFor(seat rules.Seat) controls {
	return controls{Duel: s.ID, Step: s.Step, Seat: seat}
}

func (c controls) do(action control.Action) control.Control { return c.with(action, "") }

func (c controls) with(action control.Action, arg string) control.Control {
	return control.Control{Action: action, Press: duel.Press(c), Arg: arg}
}
