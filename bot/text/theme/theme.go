// Package theme holds the words in which a fight is told: what its moves are called, and some lines for each
// moment of it. A theme is read from a YAML file. It is only text, and knows no rule and nothing of Discord.
package theme

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strings"

	"duelbot/rules/lang"
	"duelbot/rules/names"
)

// Theme is a stock theme, or a server's own. It never changes once it is read.
type Theme struct {
	Name, About string
	// base has whatever the theme leaves out. It is nil in a stock theme, which leaves out nothing,
	// and in a theme that names no base until Over has given it one.
	base *Theme
	// language is that of whatever the theme leaves out. If its file does not say, Over gives it the duel's.
	language lang.Code

	// bodilyHarm is nil if the theme leaves that to its base.
	bodilyHarm *bool

	words   map[Word]string
	icons   map[Icon]string
	weapons map[string]string
	schools []string
	lines   map[Moment][]line
}

// DoesBodilyHarm reports whether the theme's fights have to do with wounds. An argument's do not.
func (t *Theme) DoesBodilyHarm() bool {
	if t.bodilyHarm != nil {
		return *t.bodilyHarm
	}
	return t.base == nil || t.base.DoesBodilyHarm()
}

// Word returns what the theme calls something.
func (t *Theme) Word(word Word) string {
	if name, has := t.words[word]; has || t.base == nil {
		return name
	}
	return t.base.Word(word)
}

// In returns a language in which an entry can name the theme's words, as {{.Theme.light}} does.
func (t *Theme) In(l lang.Language) lang.Language {
	words := make(map[string]string, len(allWords))
	for _, word := range allWords {
		words[string(word)] = t.Word(word)
	}
	return l.WithThemeWords(words)
}

// Icon returns the emoji of an action.
func (t *Theme) Icon(icon Icon) string {
	if emoji, has := t.icons[icon]; has || t.base == nil {
		return emoji
	}
	return t.base.Icon(icon)
}

// WeaponName returns what a weapon is called in the theme's setting and language.
// A file can name a stock weapon in English, or in its own language.
func (t *Theme) WeaponName(weapon string) string {
	if name, has := t.weapons[strings.ToLower(weapon)]; has {
		return name
	}
	translated := t.language.Vocabulary().Weapons.Show(weapon)
	if Word(weapon) == UnknownWeapon { // It is what is left of a forgotten member's weapon.
		translated = t.language.Vocabulary().Rulebook[weapon]
	}
	if name, has := t.weapons[strings.ToLower(translated)]; has {
		return name
	}
	if t.base == nil {
		return translated
	}
	return t.base.WeaponName(weapon)
}

// SchoolsOf returns where each fighter has learnt to fight. It goes by the name, so that a character keeps their
// school, unless an earlier fighter has that one and another is left.
func (t *Theme) SchoolsOf(fighters []string) []string {
	if t.schools == nil {
		return t.base.SchoolsOf(fighters)
	}
	var schools []string
	for _, fighter := range fighters {
		hash := fnv.New32a()
		hash.Write([]byte(names.Loose(fighter)))
		at := int(hash.Sum32() % uint32(len(t.schools)))
		for tries := 0; tries < len(t.schools) && slices.Contains(schools, t.schools[at]); tries++ {
			at = (at + 1) % len(t.schools)
		}
		schools = append(schools, t.schools[at])
	}
	return schools
}

// LinesUsed counts how often a duel has told each moment, so that its next line is a fresh one.
type LinesUsed map[Moment]int

// Tell returns one of a moment's lines, picked by a number that is not negative.
// The line's own text passes through escape. The cast's does not, being ready to appear.
func (t *Theme) Tell(moment Moment, pick int, cast Cast, escape func(string) string) string {
	lines, has := t.lines[moment]
	if !has {
		return t.base.Tell(moment, pick, cast, escape)
	}
	return lines[pick%len(lines)].fill(t.language, cast, escape)
}

// Summary says how much of its telling the theme has itself, where the rest comes from, and if it does no harm.
func (t *Theme) Summary(l lang.Language) string {
	counts := []lang.Value{
		lang.Number("Moments", len(t.lines)), lang.Number("AllMoments", len(moments)),
		lang.Number("Words", len(t.words)), lang.Number("AllWords", len(allWords)),
	}
	summary := l.Say("theme_file.summary", counts...)
	if t.base != nil {
		summary = l.Say("theme_file.summary_with_base", append(counts, lang.Text("Base", t.base.Name))...)
	}
	if !t.DoesBodilyHarm() {
		summary += " " + l.Say("theme_file.summary_no_harm")
	}
	return summary
}

// Over returns the theme with nothing left out, given a rule set's default in the duel's language.
// Unless the theme names a base or a language of its own, it takes that default's. For nil it returns the default.
func (t *Theme) Over(usual *Theme) *Theme {
	switch {
	case t == nil:
		return usual
	case t.base == nil && t == Stock(t.language, t.Name):
		return Stock(usual.language, t.Name)
	}
	whole := t.withBase(usual)
	if t.language == "" && whole.language != lang.EnglishCode {
		whole.dropConfusingMoves()
	}
	return whole
}

func (t *Theme) withBase(usual *Theme) *Theme {
	whole := *t
	whole.language = cmp.Or(t.language, usual.language)
	whole.base = Stock(whole.language, cmp.Or(t.base, usual).Name)
	return &whole
}
