package bot

// A test that is written in English can run at a table of another language.

import (
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"go.yaml.in/yaml/v3"

	"duelbot/bot/standin"
	"duelbot/rules/lang"
)

// languageOf returns the language of a test's tables. A subtest that is named after one, such as "de", has that.
func languageOf(t testing.TB) lang.Code {
	for part := range strings.SplitSeq(t.Name(), "/") {
		if slices.Contains(lang.Codes(), lang.Code(part)) {
			return lang.Code(part)
		}
	}
	return lang.EnglishCode
}

// inOtherLanguages runs each test once in every language but English.
func inOtherLanguages(t *testing.T, tests ...func(*testing.T)) {
	t.Helper()
	t.Parallel()
	for _, code := range lang.Codes()[1:] {
		for _, test := range tests {
			t.Run(string(code)+"/"+nameOfTest(test), test)
		}
	}
}

func nameOfTest(test func(*testing.T)) string {
	return strings.TrimPrefix(runtime.FuncForPC(reflect.ValueOf(test).Pointer()).Name(), "duelbot/bot.")
}

// SpeakInDiscord sets the server's language in Discord, and so that of each member who has none of their own.
func (t *table) SpeakInDiscord(code lang.Code) {
	t.server.SetLocale(t.channel.Guild, code.Vocabulary().Locales[0])
}

// keysByEnglish leads from each English entry without placeholders to its keys.
var keysByEnglish = sync.OnceValue(func() map[string][]lang.Key {
	found := map[string][]lang.Key{}
	paths, _ := filepath.Glob("../rules/lang/messages/en/*.yaml") // The pattern is sound.
	for _, path := range paths {
		var entries map[lang.Key]yaml.Node
		if file, err := os.ReadFile(path); err != nil || yaml.Unmarshal(file, &entries) != nil {
			panic("cannot read " + path)
		}
		for key := range entries {
			if english := lang.Source(key); !strings.Contains(english, "{{") {
				found[english] = append(found[english], key)
			}
		}
	}
	return found
})

// isLabelFor reports whether a control's label is an English one, or a translation of it.
func isLabelFor(english, label string) bool {
	return label == english || slices.ContainsFunc(keysByEnglish()[english], func(key lang.Key) bool {
		return slices.ContainsFunc(lang.Codes(), func(code lang.Code) bool { return lang.Of(code).Say(key) == label })
	})
}

// findControl is controlOn that also takes a label's translation, unless the server is English in Discord.
func (t *table) findControl(on standin.Message, name string) (standin.Control, bool) {
	if c, found := controlOn(on, name); found || t.server.Locale(t.channel.Guild) == "en-US" {
		return c, found
	}
	for _, c := range on.Controls() {
		if isLabelFor(name, c.Label) {
			return c, true
		}
	}
	return controlOn(on, strings.ToLower(name)) // A move's English label is its verb.
}
