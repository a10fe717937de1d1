package card

import (
	"duelbot/bot/game"
	"duelbot/bot/game/rulesets"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/story"
	"duelbot/bot/text/theme"
	"duelbot/rules/lang"
	"duelbot/rules/names"
)

// themeOf returns the theme that a duel is told in, with nothing left out.
func themeOf(scene view.Scene) *theme.Theme {
	return scene.OwnTheme.Over(rulesets.Must(scene.Rules).DefaultTheme())
}

// displayOf returns the text of a duel's rule set, in the duel's theme.
func displayOf(scene view.Scene) game.Display {
	return rulesets.Must(scene.Rules).Display(lang.English(), themeOf(scene))
}

// hasOwnTheme reports whether a duel's moves may go by other names than a player has learnt.
func hasOwnTheme(scene view.Scene) bool {
	return themeOf(scene) != rulesets.Must(scene.Rules).DefaultTheme()
}

// roundName is what a duel's theme calls a round.
func roundName(scene view.Scene) string {
	return themeOf(scene).Word(rulesets.Must(scene.Rules).RoundWord())
}

// narrator returns one that writes Markdown, with names of at most a length.
func narrator(scene view.Scene, nameLength int) story.Narrator {
	n := story.Narrator{
		Names:     markdown.BoldNames(scene.Names(), nameLength),
		Quote:     markdown.Escape,
		Narration: markdown.Styled,
		Theme:     themeOf(scene),
		Escape:    markdown.EscapeAroundEmoji,
		Beneath:   markdown.Subtext,
		Variant:   int(scene.ID),
		Until:     scene.Options.Until,
		Rules:     rulesets.Must(scene.Rules),

		InTournament: scene.TournamentName != "",
	}
	for _, f := range scene.Fighters {
		weapon := "" // That of a veiled fighter would give its numbers away.
		if f.Sheet != nil {
			weapon = names.Isolate(names.OneLine(f.Sheet.Weapon.Name))
		}
		n.Weapons = append(n.Weapons, weapon)
		n.Skills = append(n.Skills, markdown.ShortName(f.Skill, markdown.GroupNameLength))
	}
	for _, name := range scene.FullNames {
		n.Schools = append(n.Schools, n.Theme.SchoolOf(name))
	}
	if scene.Match != nil {
		n.Lineup, n.CurrentRound = scene.Match.Lineup, scene.Match.Rounds+1
	}
	return n
}

// plainNarrator writes names without bold, for lines that are in brief.
func plainNarrator(scene view.Scene) story.Narrator {
	n := narrator(scene, markdown.GroupNameLength)
	n.Names = markdown.ShortNames(scene.Names(), briefName(scene))
	return n
}
