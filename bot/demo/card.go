package demo

// This file reads a card for the scripted players. It goes by custom ids where it can, since those never change.

import (
	"regexp"
	"slices"
	"strings"

	"duelbot/bot/standin"
)

// The actions that the scripted players look for.
const (
	actionDescribe = "describe"
	actionPanel    = "panel"
	actionRematch  = "rematch"
)

// customID is the start of a custom id, such as "1:move:7:3::defend".
type customID struct{ action, duel, step string }

func parseCustomID(control standin.Control) customID {
	fields := strings.Split(control.CustomID, ":")
	if len(fields) < 4 {
		return customID{}
	}
	return customID{action: fields[1], duel: fields[2], step: fields[3]}
}

func findControl(message standin.Message, action string) (control standin.Control, found bool) {
	for _, control := range message.Controls() {
		if parseCustomID(control).action == action {
			return control, true
		}
	}
	return standin.Control{}, false
}

// scriptedControls leaves out Describe, which opens a modal and moves no duel on.
func scriptedControls(message standin.Message) []standin.Control {
	return slices.DeleteFunc(message.Controls(), func(c standin.Control) bool {
		return parseCustomID(c).action == actionDescribe
	})
}

// turn is where a card says that its duel stands. Every move changes it.
type turn struct{ duel, step, awaited string }

// turnOf returns the zero turn for a message without controls.
func turnOf(message standin.Message) turn {
	controls := scriptedControls(message)
	if len(controls) == 0 {
		return turn{}
	}
	id := parseCustomID(controls[0])
	awaited, _ := firstAwaited(message)
	return turn{duel: id.duel, step: id.step, awaited: awaited.ID}
}

var waitingFor = regexp.MustCompile(`Waiting for[^<]*<@(\d+)>`)

func firstAwaited(card standin.Message) (member standin.Member, found bool) {
	mention := waitingFor.FindStringSubmatch(card.Content)
	for _, member := range members {
		if mention != nil && mention[1] == member.ID {
			return member, true
		}
	}
	return standin.Member{}, false
}
