package markdown

import (
	"strings"
	"testing"

	"duelbot/rules/names"
)

func TestStyledTextKeepsItalicsBoldAndSpoilers(t *testing.T) {
	const crown = "<:iron_crown:123456789012345678>"
	for _, text := range []string{
		"*She bows.* **Now** it ***ends***.", "_softly_, he is ||the **king**||", "*she **really** means it*",
		"**a** and **b**, *c* and *d*", "**the *last* word**", "*" + crown + "*",
	} {
		if got := Styled(text); got != text {
			t.Errorf("%q becomes %q", text, got)
		}
	}
}

func TestAllElseInStyledTextStaysText(t *testing.T) {
	for text, want := range map[string]string{
		"*@everyone* <@1>":            `*\@everyone* \<\@1\>`,
		"**[a](https://b.example)**":  `**\[a\](https\://b.example)**`,
		"a\n# big\n> quote\n-# small": `a \# big \> quote \-\# small`,
		"2 * 3 * 4, a_b_c, **open":    `2 \* 3 \* 4, a\_b\_c, \*\*open`,
		"~~gone~~ `code` ||open":      "\\~\\~gone\\~\\~ \\`code\\` \\|\\|open",
		`||ends in \||`:               `||ends in \\||`,
	} {
		if got := Styled(text); got != want {
			t.Errorf("%q becomes %q, want %q", text, got, want)
		}
	}
}

func TestABackslashInStyledTextEscapesAsOnDiscord(t *testing.T) {
	for text, want := range map[string]string{
		`\*urgent\*`:             `\*urgent\*`,
		`*five \* three*`:        `*five \* three*`,
		`\_a\_ \|\|b\|\|`:        `\_a\_ \|\|b\|\|`,
		`\\*bows*`:               `\\*bows*`,
		`C:\dungeon\. End\`:      `C:\\dungeon. End\\`,
		`¯\_(ツ)_/¯`:              `¯\\\_(ツ)\_/¯`,
		`https:\//a.example \@b`: `https\://a.example \@b`,
	} {
		if got := Styled(text); got != want {
			t.Errorf("%s becomes %s, want %s", text, got, want)
		}
	}
}

func TestCutStyledTextKeepsASpoilerHidden(t *testing.T) {
	if got, want := ShortStyled("He is ||the *king's* own son|| after all", 19), "He is ||the *ki…*||"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// FuzzStyledText requires that only paired markers are left for Discord to read, wherever the text is cut.
func FuzzStyledText(f *testing.F) {
	for _, text := range []string{`**a\** ||b|| *c* _d_`, "|||a|||", "*<@1>* # [a](b)", strings.Repeat("||*a*|| ", 9)} {
		f.Add(text, 12)
	}
	f.Fuzz(func(t *testing.T, text string, most int) {
		shown := names.ServerEmoji.ReplaceAllString(ShortStyled(text, max(most, 1)), "")
		bare := escapedCharacter.ReplaceAllString(shown, "")
		unpaired := strings.Count(bare, "|")%4 + strings.Count(bare, "*")%2 + strings.Count(bare, "_")%2
		if unpaired > 0 || strings.ContainsAny(bare, "\\~`<>#[]@\n") {
			t.Fatalf("%q becomes %q", text, shown)
		}
	})
}
