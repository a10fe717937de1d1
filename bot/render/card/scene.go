package card

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/game"
	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/service/view"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// scene is a duel as one audience may know it, with the words to tell it in.
type scene struct {
	view.Scene
	lang.Language
	ruleSet game.RuleSet
	// theme leaves nothing out. display is the text of the rule set, in that theme.
	theme   *theme.Theme
	display game.Display
}

// newScene tells a duel in the language that it was opened in. Of the one given, it keeps the links to commands.
func newScene(l lang.Language, of view.Scene) *scene {
	l = l.SwitchTo(of.LanguageCode)
	set := rulesets.Must(of.Rules)
	words := of.OwnTheme.Over(set.DefaultTheme(l.Code()))
	return &scene{Scene: of, Language: words.In(l), ruleSet: set, theme: words, display: set.Display(l, words)}
}

// roundName is what the theme calls a round.
func (s *scene) roundName() string { return s.theme.Word(s.ruleSet.RoundWord()) }

// round names one, such as "Exchange 2".
func (s *scene) round(number int) string {
	return s.Say("story.round", lang.Text("Round", s.roundName()), lang.Number("Number", number))
}

// isOpening reports whether people are still deciding to fight, or have yet to make their first move.
func (s *scene) isOpening() bool { return s.Phase == duel.Pending || s.IsBeforePlay }

func (s *scene) isGroup() bool { return len(s.Fighters) > 2 || s.Kind == duel.Skirmish }

func (s *scene) isLobby() bool { return s.Match == nil && s.Kind == duel.Skirmish }

func (s *scene) everyone() rules.Seats { return 1<<len(s.Fighters) - 1 }

// number is the duel's, as the value of a placeholder.
func (s *scene) number() lang.Value { return lang.Number("Duel", s.ID) }

func (s *scene) title() string {
	switch {
	case s.isLobby():
		return s.Say("card.title_of_lobby", s.number())
	case s.Match == nil:
		return s.Say("card.title_of_open_challenge", s.number(), lang.Text("Fighter", Versus(s.Language, s.Heading)))
	}
	return s.Say("card.title", s.number(), lang.Text("Sides", Versus(s.Language, s.Heading)))
}

func (s *scene) historyCommand() lang.Value {
	return lang.Text("Command", fmt.Sprintf("`/duel history match:%d`", s.ID))
}

func (s *scene) mentions(seats rules.Seats) string {
	return render.MentionAll(s.Language, s.MembersOf(seats))
}

func (s *scene) button(label lang.Key, colour discordgo.ButtonStyle, does control.Control) discordgo.Button {
	return render.Button(s.Say(label), colour, does)
}
