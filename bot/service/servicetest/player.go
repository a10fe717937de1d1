package servicetest

import (
	"context"

	"duelbot/bot/service/play"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// Open starts a duel or a lobby.
func (m Member) Open(request duel.Request) view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return m.table.Play.Open(ctx, actor, request)
	})
}

// Accept takes a challenge or an invitation.
func (m Member) Accept() view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return m.table.Play.Accept(ctx, actor, m.Press().Duel)
	})
}

// CallOff declines or withdraws a challenge.
func (m Member) CallOff() view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return m.table.Play.CallOff(ctx, actor, m.Press().Duel)
	})
}

// StayOut declines an invitation.
func (m Member) StayOut() view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return m.table.Play.StayOut(ctx, actor, m.Press().Duel)
	})
}

// Join takes a seat in a lobby.
func (m Member) Join() view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return m.table.Play.Join(ctx, actor, m.Press().Duel, rules.NoSide)
	})
}

// Leave gives up a seat in a lobby.
func (m Member) Leave() view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return m.table.Play.Leave(ctx, actor, m.Press().Duel)
	})
}

// Begin starts a lobby's fight.
func (m Member) Begin() view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return m.table.Play.Begin(ctx, actor, m.Press().Duel)
	})
}

// Rematch asks for one.
func (m Member) Rematch() view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return m.table.Play.Rematch(ctx, actor, m.Press().Duel)
	})
}

// Move seals a move.
func (m Member) Move(verb rules.Verb) view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return m.table.Play.Choose(ctx, actor, m.Press(), verb)
	})
}

// Panel opens the member's panel.
func (m Member) Panel() view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return m.table.Play.Panel(ctx, actor, m.Press())
	})
}

// AskToYield gives the command, which only asks for a Confirm.
func (m Member) AskToYield() view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return m.table.Play.ConsiderYieldOf(ctx, actor, m.named())
	})
}

// Yield presses that Confirm.
func (m Member) Yield() view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return m.table.Play.Yield(ctx, actor, m.Press())
	})
}

// Extend gives the overdue more time.
func (m Member) Extend() view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return m.table.Play.Extend(ctx, actor, m.Press())
	})
}

// Claim has the overdue forfeit.
func (m Member) Claim() view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return m.table.Play.Claim(ctx, actor, m.Press())
	})
}

// Status asks for a new card.
func (m Member) Status() play.Status {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (play.Status, error) {
		return m.table.Play.Status(ctx, actor, m.named())
	})
}

// Say has a fighter speak. The name can be empty for a member who has only one.
func (m Member) Say(as, text string) view.Spoken {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Spoken, error) {
		return m.table.Play.Speak(ctx, actor, m.target(as), text)
	})
}

// OpenForm presses Describe.
func (m Member) OpenForm() view.Form {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Form, error) {
		return m.table.Play.Form(ctx, actor, m.Press())
	})
}

// Submit sends a form that describes a move.
func (m Member) Submit(form view.Form, text string) view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		press := duel.Press{Duel: form.ID, Step: form.Step, Seat: form.Seat}
		return m.table.Play.Describe(ctx, actor, press, form.For, text)
	})
}

// Describe opens the form, and submits it at once.
func (m Member) Describe(text string) view.Panel {
	m.table.Helper()
	return m.Submit(m.OpenForm(), text)
}

// Exchange has two members make a move each.
func Exchange(first Member, firstMove rules.Verb, second Member, secondMove rules.Verb) {
	first.table.Helper()
	first.Move(firstMove)
	second.Move(secondMove)
}

func (m Member) target(fighter string) play.Target {
	return play.Target{Duel: m.named(), Fighter: fighter}
}
