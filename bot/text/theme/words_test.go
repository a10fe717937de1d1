package theme

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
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
		"heavy: Keep": "Keep",
	} {
		wantRefusal(t, "name: x\nwords:\n  "+entry, "line 3: the bot has a button called "+label+" already")
	}
	mustRead(t, "name: x\nwords:\n  tokens: Odds\n  defend: Yield ground")
}

func TestEveryButtonOfTheBotsIsListed(t *testing.T) {
	var sources []string
	err := filepath.WalkDir("../../render", func(path string, _ os.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") {
			sources = append(sources, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	withFixedLabel, count := regexp.MustCompile(`\bButton\("([^"]+)",`), 0
	for _, source := range sources {
		code, err := os.ReadFile(source)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range withFixedLabel.FindAllStringSubmatch(string(code), -1) {
			if count++; buttonLike(found[1]) == "" {
				t.Errorf("add %q, of %s, to buttonLabels", found[1], source)
			}
		}
	}
	if count == 0 {
		t.Error("no button was found")
	}
}
