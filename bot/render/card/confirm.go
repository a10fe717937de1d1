package card

import (
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// inPlaceOf marks a question that a member gets instead of their panel.
func inPlaceOf(p view.Panel) *render.PanelState {
	return &render.PanelState{Bookmark: p.Bookmark, Asks: true}
}

// confirmation asks a question. Its Confirm carries the step, so that a late or doubled one
// cannot hit the next. Only a yield stands in any step.
func confirmation(p view.Panel, question string, action control.Action, arg string) render.Message {
	c := controlsOf(p.Scene, p.Seat)
	message := render.Notice(question)
	message.Panel = inPlaceOf(p)
	buttons := []discordgo.MessageComponent{render.Button("Confirm", render.Red, c.with(action, arg))}
	if p.Mine != 0 || p.Powers {
		buttons = append(buttons, render.Button("Back", render.Grey, c.do(reopening(p))))
	}
	message.AddButtons(buttons...)
	return message
}

// AskMove asks whether a move is meant, for one that NeedsConfirm.
func AskMove(l lang.Language, p view.Panel, verb rules.Verb) render.Message {
	return confirmation(p, displayOf(p.Scene).MoveStyle(verb).Confirm, control.ConfirmMove, string(verb))
}

// AskWhichAlly asks for whom a move is meant, with a button for each ally.
func AskWhichAlly(l lang.Language, question *view.AllyQuestion) render.Message {
	p, style := question.Panel, displayOf(question.Panel.Scene).MoveStyle(question.Verb)
	c := controlsOf(p.Scene, p.Seat)
	lines := []string{fmt.Sprintf("Whom does %s **%s**? Nothing is played until you pick.",
		markdown.BoldName(p.Fighters[p.Seat].Name), style.Name)}
	var buttons []discordgo.MessageComponent
	for ally := range question.Allies.All() {
		name := p.Fighters[ally].Name
		lines = append(lines, markdown.BoldName(name)+" "+numbersInBrief(p.Scene, ally)+condition(p.Scene, ally))
		move := rules.Move{Verb: question.Verb, Target: ally}
		buttons = append(buttons,
			render.Button(markdown.PlainText(name), render.Blue, c.with(control.MoveAt, control.SpellMove(move))))
	}
	message := render.Notice(markdown.FirstLines(lines, render.MaxContent))
	message.Panel = inPlaceOf(p)
	message.AddButtons(append(buttons, render.Button("Back", render.Grey, c.do(control.OpenPanel)))...)
	return message
}

// AskToYield asks whether a yield is meant.
func AskToYield(l lang.Language, p view.Panel) render.Message {
	if p.Phase == duel.Pending {
		question := fmt.Sprintf("Back out of duel #%d? It has not begun, so it counts as no loss.", p.ID)
		return confirmation(p, question, control.BackOut, "")
	}
	question := fmt.Sprintf("Yield duel #%d? %s leaves the fight at once, and that cannot be undone.",
		p.ID, markdown.BoldName(p.Fighters[p.Seat].Name))
	return confirmation(p, question, control.ConfirmMove, string(rules.Yield))
}

// AskToForce asks a GM whether the bot should choose for one absent fighter or, for rules.NoSeat, for all.
func AskToForce(l lang.Language, p view.Panel, only rules.Seat) render.Message {
	absent, arg := p.Awaited, ""
	if only != rules.NoSeat {
		absent, arg = rules.SeatsOf(only), strconv.Itoa(int(only))
	}
	question := fmt.Sprintf("Let the bot choose for %s, in this step of duel #%d?",
		narrator(p.Scene, markdown.GroupNameLength).All(absent), p.ID)
	return confirmation(p, question, control.ConfirmForce, arg)
}

// AskToUndo asks a GM whether a round should start over.
func AskToUndo(l lang.Language, p view.Panel, undo duel.UndoPlan) render.Message {
	question := fmt.Sprintf("Return duel #%d to the start of %s %d? ", p.ID, roundName(p.Scene), undo.Round)
	switch {
	case undo.Unplayed && undo.Round > 1:
		question += "That takes back any set, add, remove, end or loss on time since then. The rounds before it stand."
	case undo.Unplayed:
		question += "That takes back any set, add, remove, end or loss on time."
	case undo.OnlyNewDice:
		question += "No member had a choice in it, so the bot plays it again at once, with new dice."
	default:
		question += "Everyone chooses afresh, and any set, add or remove since then is taken back too."
	}
	if undo.VoidsOrders {
		question += " Standing orders are void."
	}
	question = markdown.JoinLines(question, narrator(p.Scene, markdown.GroupNameLength).CastAfterUndo(undo.Undone))
	if p.Phase == duel.Finished {
		fighters := narrator(p.Scene, markdown.GroupNameLength).All(p.Match.Lineup.OnSide(p.Fighters[0].Side))
		question += fmt.Sprintf("\n⚠️ This duel of %s is over. An undo reopens it, and takes back its result "+
			"and any wounds that it left.", fighters)
	}
	if undo.BlindsShown {
		question += "\n⚠️ Both blinds were shown when the duel ended, and they stay as they are."
	}
	return confirmation(p, question, control.ConfirmUndo, strconv.Itoa(undo.Round))
}

// AskToEnd asks a GM whether a duel should stop here.
func AskToEnd(l lang.Language, p view.Panel, winner rules.Side) render.Message {
	if p.Phase == duel.Pending {
		question := fmt.Sprintf("Call off duel #%d? It has not begun, so it counts for nothing.", p.ID)
		return confirmation(p, question, control.ConfirmCancel, "")
	}
	question := fmt.Sprintf("End duel #%d now, without a winner?", p.ID)
	if winner != rules.NoSide {
		winners := narrator(p.Scene, markdown.GroupNameLength).All(p.Match.Lineup.OnSide(winner))
		question = fmt.Sprintf("End duel #%d now, as a win for %s?", p.ID, winners)
	}
	return confirmation(p, question, control.ConfirmEnd, strconv.Itoa(int(winner)))
}

// NeedsConfirm reports whether a press on a move only asks if it is meant. A custom id does not name its rule set.
func NeedsConfirm(verb rules.Verb) bool {
	for _, name := range rulesets.Names() {
		if rulesets.Rulebook(lang.English(), name).MoveStyle(verb).Confirm != "" {
			return true
		}
	}
	return false
}
