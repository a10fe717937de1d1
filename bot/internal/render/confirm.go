package render

import (
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	duel "duelbot/bot/internal/service"
	"duelbot/bot/story"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/swords"
	"duelbot/store"
)

// confirmation asks a question. Its Confirm carries the step, so a late or doubled one cannot hit the next.
func confirmation(p duel.Panel, question string, action Action, arg string) Message {
	c := controlsOf(p.Scene, p.Seat)
	message := Notice(question)
	buttons := []discordgo.MessageComponent{button("Confirm", discordgo.DangerButton, c.with(action, arg))}
	if p.Mine != 0 || p.Powers {
		buttons = append(buttons, button("Back", discordgo.SecondaryButton, c.do(reopening(p))))
	}
	message.addButtons(buttons...)
	return message
}

// AskMove asks whether a fold or a yield is meant.
func AskMove(p duel.Panel, verb rules.Verb) Message {
	question := fmt.Sprintf("Fold? It costs you %d tokens and ends the exchange. Your bids go back.", swords.FoldCost)
	switch {
	case verb == swords.Fold:
	case p.Phase == store.Pending:
		question = fmt.Sprintf("Back out of duel #%d? It has not begun, so it counts as no loss.", p.ID)
	default:
		question = fmt.Sprintf("Yield duel #%d? %s leaves the fight at once, and that cannot be undone.", p.ID, bold(p.Fighters[p.Seat].Name))
	}
	return confirmation(p, question, ConfirmMove, string(verb))
}

// AskToForce asks a GM whether the bot should choose for the absent.
func AskToForce(p duel.Panel) Message {
	absent := narrator(p.Scene, groupName).All(p.Awaited)
	return confirmation(p, fmt.Sprintf("Let the bot choose for %s, in this step of duel #%d?", absent, p.ID), ConfirmForce, "")
}

// AskToUndo asks a GM whether a round should start over.
func AskToUndo(p duel.Panel, undo match.Undone) Message {
	question := fmt.Sprintf("Return duel #%d to the start of %s %d? Everyone chooses afresh, and any set, add or remove since then is taken back too.",
		p.ID, story.RoundName(p.Rules), undo.Round)
	if undo.BlindsShown {
		question += "\n⚠️ Both blinds were shown when the duel ended, and they stay as they are."
	}
	return confirmation(p, question, ConfirmUndo, "")
}

// AskToEnd asks a GM whether a duel should stop here.
func AskToEnd(p duel.Panel, winner rules.Side) Message {
	question := fmt.Sprintf("End duel #%d now, without a winner?", p.ID)
	switch {
	case p.Phase == store.Pending:
		question = fmt.Sprintf("Call off duel #%d? It has not begun, so it counts for nothing.", p.ID)
	case winner != rules.NoSide:
		question = fmt.Sprintf("End duel #%d now, as a win for %s?", p.ID, narrator(p.Scene, groupName).All(p.Match.Lineup.OnSide(winner)))
	}
	return confirmation(p, question, ConfirmEnd, strconv.Itoa(int(winner)))
}

// AskToForget asks whether a member means to be forgotten.
func AskToForget(everywhere bool) Message {
	where, arg := "in this server", ""
	if everywhere {
		where, arg = "in every server", Everywhere
	}
	message := Notice("Forget you " + where + "? This cannot be undone.\n" +
		"- Your open duels are yielded, and NPCs that you play go to the bot.\n" +
		"- Your characters and your NPC roster are deleted. `/npc export` saves a copy first.\n" +
		"- Your id, names and words are taken out of past duels, which stay in your opponents' history.\n" +
		"Cards already posted are Discord's messages, and stay until someone deletes them.")
	message.addButtons(button("Confirm", discordgo.DangerButton, standalone(ConfirmForget, arg)))
	return message
}
