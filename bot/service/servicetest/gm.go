package servicetest

import (
	"context"

	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/npc"
	"duelbot/rules/server"
)

// Where a GM's command asks for a Confirm, the method here gives the command and then confirms it.

// GMPanel opens the GM's panel.
func (m Member) GMPanel() view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return m.table.Play.GMPanel(ctx, actor, m.named())
	})
}

// SetHealth changes a fighter's health.
func (m Member) SetHealth(fighter string, health int) view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		ruling := duel.FighterChange{Amounts: []duel.Amount{{Stat: rules.HealthStat, Value: health}}}
		return m.table.Play.Set(ctx, actor, m.target(fighter), ruling)
	})
}

// Add brings in NPCs or a player.
func (m Member) Add(addition duel.Addition) view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return m.table.Play.Add(ctx, actor, m.named(), addition)
	})
}

// AddNPCs brings in more foes.
func (m Member) AddNPCs(list string) view.Panel {
	m.table.Helper()
	return m.Add(duel.Addition{Choices: duel.NPCChoices{Names: list}})
}

// Invite asks a member into the fight.
func (m Member) Invite(player Member) view.Panel {
	m.table.Helper()
	return m.Add(duel.Addition{Player: &player.Person})
}

// Remove takes a fighter out of the fight.
func (m Member) Remove(fighter string) view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return m.table.Play.Remove(ctx, actor, m.target(fighter), false)
	})
}

// Assign gives a seat to a member.
func (m Member) Assign(fighter string, to Member) view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return m.table.Play.Assign(ctx, actor, m.target(fighter), &to.Person, "")
	})
}

// AssignToBot has the bot play a seat.
func (m Member) AssignToBot(fighter string, style npc.Style) view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return m.table.Play.Assign(ctx, actor, m.target(fighter), nil, style)
	})
}

// Narrate puts a line on the card.
func (m Member) Narrate(text string) view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return m.table.Play.Say(ctx, actor, m.named(), text)
	})
}

// Force has the bot choose for all who are awaited.
func (m Member) Force() view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		asked, only, err := m.table.Play.ConsiderForce(ctx, actor, m.target(""))
		if err != nil {
			return asked, err
		}
		return m.table.Play.Force(ctx, actor, confirmOn(asked), only)
	})
}

// End stops the duel. The winner's name can be empty.
func (m Member) End(winner string) view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		asked, side, err := m.table.Play.ConsiderEnd(ctx, actor, m.target(winner))
		if err != nil {
			return asked, err
		}
		return m.table.Play.End(ctx, actor, confirmOn(asked), side)
	})
}

// Undo takes back a round.
func (m Member) Undo() view.Panel {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		asked, plan, err := m.table.Play.ConsiderUndo(ctx, actor, m.named())
		if err != nil {
			return asked, err
		}
		return m.table.Play.Undo(ctx, actor, confirmOn(asked), plan.Round)
	})
}

func confirmOn(panel view.Panel) duel.Press {
	return duel.Press{Duel: panel.ID, Step: panel.Step, Seat: rules.NoSeat}
}
