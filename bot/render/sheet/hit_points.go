package sheet

import (
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/service/sheets"
	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
)

// AskIfHitPoints renders the question of a save whose health looks like hit points.
func AskIfHitPoints(l lang.Language, question sheets.HitPointsQuestion) render.Message {
	message := render.Notice(l.Say("hit_points.ask_of_save", lang.Text("Name", markdown.BoldName(question.Name)),
		lang.Number("Health", question.Health), lang.Number("Usual", question.HouseHealth)))
	draft := string(question.Draft)
	message.AddButtons(
		render.Button(l.Say("button.confirm"), render.Green, control.Standalone(control.ConfirmSave, draft)),
		render.HitPointsButton(l, control.Standalone(control.SaveHitPoints, draft)))
	return message
}
