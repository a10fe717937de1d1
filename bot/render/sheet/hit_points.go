package sheet

import (
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/service/sheets"
	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
	"duelbot/rules/sheet"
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

// inUnit marks an amount of hit points as such. Health needs no mark beside its heart.
func inUnit(l lang.Language, unit sheet.Unit, amount string) string {
	if unit == sheet.InHitPoints {
		return l.Say("hit_points.amount", lang.Text("Amount", amount))
	}
	return amount
}
