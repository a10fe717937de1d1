package theme

import (
	"slices"
	"strings"
	"testing"

	"duelbot/rules/lang"
)

func TestAWordCanBeInAnyScriptAndHaveItsPunctuation(t *testing.T) {
	for _, word := range []string{
		"¡Toma!", "¿Qué?", "En garde !", "Hieb/Stich", "Cut & thrust", "Ha, ha…", "1-2 punch", "Jab (fast)", "Zap ⚡",
		"’Ave it", "L'estoc", "Col·lisió", "Coup d’œil", "Удар!", "斬！", "突き・払い", "必殺技～", "वार।", "ฟัน", "Γιατί;", "טו־דו", "لماذا؟",
	} {
		got := mustRead(t, "name: x\nwords:\n  light: "+word).Word("light")
		if strings.Trim(got, "\u2068\u2069") != word {
			t.Errorf("%s is read as %s", word, got)
		}
	}
}

func TestAWordHasNoMarkup(t *testing.T) {
	for word, want := range map[string]string{
		"**Jab**": "cannot have *", "@everyone": "cannot have @", "a_b": "cannot have _", "a`b": "cannot have `",
		"[a](b)": "cannot have [", "<t:1>a": "cannot have <", "a||b": "cannot have |", "# a": "cannot have #",
		"http://a": "cannot have :/", "discord.gg/a": "cannot have .gg/", "1. a": "cannot have 1.", "- a": "cannot have -",
		"{weapon}": "cannot have braces", "3/7": "must have a letter",
	} {
		wantRefusal(t, "name: x\nwords:\n  light: '"+word+"'", `line 3: "`+word+`" `+want)
	}
}

func TestAMoveCannotBeNamedLikeOneOfTheBotsButtons(t *testing.T) {
	for entry, label := range map[string]string{
		"escape: Yield": "Yield", "fold: ¡yield!": "Yield", "rock: MY PANEL": "My panel", "light: 🏳️ Rematch": "Rematch",
		"heavy: Keep": "Keep", "paper: blue side": "Blue side",
	} {
		wantRefusal(t, "name: x\nwords:\n  "+entry, "line 3: the bot has a button called "+label+" already")
	}
	mustRead(t, "name: x\nwords:\n  tokens: Odds\n  defend: Yield ground")
}

// If this fails for a button that was renamed, take that button out of reservedButtons.
func TestNoWordIsReservedThatAnEarlierReleaseAccepted(t *testing.T) {
	released := []string{
		"Accept", "Again", "Answer my reads for me", "Back", "Blue side", "Bot plays the rest", "Call off",
		"Cancel orders", "Claim", "Confirm", "Decline", "Describe", "End", "End the duel", "Extend", "Force the step",
		"Join", "Keep", "Leave", "Let the bot choose", "My panel", "Next", "Odds", "Orange side", "Previous", "Rematch",
		"Review", "Standing orders", "Start", "Undo a round", "Withdraw", "Yield",
	}
	for _, button := range reservedButtons {
		if label := buttonLike(lang.EnglishCode, lang.English().Say(button)); !slices.Contains(released, label) {
			t.Errorf("%s now reserves %q", button, label)
		}
	}
}
