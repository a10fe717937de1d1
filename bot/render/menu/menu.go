// Package menu renders the screens of /duel menu. Each takes the place of the last, and must fit a phone:
// a line or two of text, a few rows of controls, and Back.
package menu

import (
	"github.com/bwmarrin/discordgo"

	"duelbot/bot/game/lesson"
	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/rules"
	"duelbot/rules/lang"
)

// Home renders the first screen.
func Home(l lang.Language, chosen rules.Name) render.Message {
	button := func(label lang.Key, action control.Action) discordgo.Button {
		return render.Button(l.Say(label), render.Grey, control.InMenu(action, chosen))
	}
	message := render.Notice(l.Say("menu.welcome"))
	message.AddButtons(
		render.Button(l.Say("menu.learn"), render.Blue, control.ToLesson(lesson.Path{Rules: chosen})),
		button("menu.practise", control.Practise),
		button("menu.challenge", control.ShowChallenge))
	message.AddButtons(
		button("menu.character", control.ShowCharacter),
		button("menu.my_duels", control.ShowDuels),
		button("menu.run_a_fight", control.ShowFight))
	var games []discordgo.SelectMenuOption
	for _, name := range rulesets.Names() {
		label := l.Say("menu.game", lang.Text("Rules", string(name)))
		games = append(games, option(label, l.Say(lang.KeyOf("menu.about_game", name)), string(name), name == chosen))
	}
	message.AddSelect(control.Standalone(control.ShowMenu, ""), "", games)
	return message
}

// Challenge renders the choice of an opponent.
func Challenge(l lang.Language, chosen rules.Name) render.Message {
	message := render.Notice(l.Say("menu.whom_to_challenge", lang.Text("Rules", string(chosen))))
	addUserSelect(&message, control.InMenu(control.ChallengeMember, chosen), l.Say("menu.pick_opponent"))
	message.AddButtons(
		render.Button(l.Say("menu.anyone"), render.Blue, control.InMenu(control.ChallengeAnyone, chosen)),
		backButton(l, control.ShowMenu, chosen))
	return message
}
