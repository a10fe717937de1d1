package view

import (
	"errors"
	"slices"

	"duelbot/bot/service/ledger"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// Panel is a member's private message: the duel as they may know it, and what they can do in it.
type Panel struct {
	Scene
	duel.Personal
	// Descriptions are those that were revealed with the news, or as the current step began.
	Descriptions []duel.SpeechEvent
	// Unknown lists the NPCs that this command has seated with the default sheet, since no roster has their name.
	Unknown []duel.Foe
	// Described is set in the answer to a description. It is the fighter whom that was for.
	Described rules.Seat
	// Chance is how often the member wins the practice fight that this command has opened. It may be nil.
	Chance *float64
	// DeliveryError is why the duel's card could not be sent.
	DeliveryError store.DeliveryError
}

// NewPanel takes a panel that the loaded duel has given.
func NewPanel(d ledger.Loaded, panel duel.Panel) Panel {
	view := Panel{Scene: NewScene(d, panel.Scene), Personal: panel.Personal, DeliveryError: d.Shown.Error}
	for _, speech := range slices.Concat(d.Descriptions, d.Changes().Speeches) {
		if speech.Kind == duel.Description && speech.Seq >= min(panel.Bookmark.NewsFrom, d.Data().StepSeq) {
			view.Descriptions = append(view.Descriptions, speech.Event())
		}
	}
	return view
}

// RefusalWithPanel turns down a press, and shows the presser where the duel stands.
type RefusalWithPanel struct {
	Refusal *refusal.Refusal
	Panel   Panel
}

func (r *RefusalWithPanel) Error() string { return r.Refusal.Error() }

func (r *RefusalWithPanel) Unwrap() error { return r.Refusal }

// AllyQuestion is the answer to a move that could be for any of several allies. Nothing has been played.
type AllyQuestion struct {
	Panel  Panel
	Verb   rules.Verb
	Allies rules.Seats
}

func (*AllyQuestion) Error() string { return "the move must name an ally" }

// NewError makes ready to be shown any panel that comes with an error of the loaded duel's. Any other stays as it is.
func NewError(d ledger.Loaded, err error) error {
	if refused, is := errors.AsType[*duel.RefusalWithPanel](err); is {
		return &RefusalWithPanel{Refusal: refused.Refusal, Panel: NewPanel(d, refused.Panel)}
	}
	if question, is := errors.AsType[*duel.AllyQuestion](err); is {
		return &AllyQuestion{Panel: NewPanel(d, question.Panel), Verb: question.Verb, Allies: question.Allies}
	}
	return err
}

// Form is the box in which a member describes a move, or writes a finishing line.
type Form struct {
	Scene
	duel.Form
}

// NewForm returns what a press on Describe asks for.
func NewForm(d ledger.Loaded, actor server.Actor, press duel.Press) (Form, error) {
	form, err := d.Form(actor, press)
	return Form{Scene: PublicScene(d), Form: form}, err
}

// Spoken answers a member who has just had a fighter say something in public.
type Spoken struct {
	duel.Heading
	Seat rules.Seat
	// DeliveryError is why it cannot be posted yet.
	DeliveryError store.DeliveryError
}

// NewSpoken takes the seat of the fighter who has spoken.
func NewSpoken(d ledger.Loaded, at rules.Seat) Spoken {
	return Spoken{Heading: d.Heading(), Seat: at, DeliveryError: d.Shown.Error}
}
