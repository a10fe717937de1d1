package theme

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"duelbot/rules"
	"duelbot/rules/lang"
)

// plainWord finds nothing in an entry of the pseudo-language.
var plainWord = regexp.MustCompile(`[a-z_]{2,}`)

// wantWhollyFromCatalogue fails for any word of an explanation that is neither in an entry nor typed in a file.
func wantWhollyFromCatalogue(t *testing.T, file string, err error) {
	t.Helper()
	told := lang.Pseudo().Explain(err)
	file += " " + rules.JoinWords(lang.Codes()) // These are typed too.
	if lang.FromPseudo(told) != err.Error() {
		t.Errorf("a member is told %q, and not %q", told, err)
	}
	typed := slices.Concat(allKeys(), stockNames, keyNames(ofTwo), plainWord.FindAllString(strings.ToLower(file), -1))
	for _, word := range plainWord.FindAllString(strings.ToLower(told), -1) {
		if !slices.Contains(typed, word) {
			t.Errorf("%q comes from the code, in %q", word, told)
		}
	}
}

func TestEachVariantOfAProblemHasItsWords(t *testing.T) {
	for file, want := range map[string]string{
		"name: x\nclash: a":                  `line 2: clash is in the wrong place: it must be indented below the line "icons:" or "lines:"`,
		"name: x\nevade: a":                  `line 2: evade is in the wrong place: it must be indented below the line "words:" or "icons:" or "lines:"`,
		"name: x\nlines:\n  lull: \"{foe}\"": "line 3: {foe} is no placeholder of this moment, which has none",
		"name: x\n\u3000about: y":            "line 2: about is indented by the unusual space U+3000: begin it",

		piratesWith(parley, "\tVictory: at last."):        "line 14: victory is indented by a tab further",
		piratesWith(parley, "   \u00a0Victory: at last."): "line 14: victory is indented by a no-break space further",
		piratesWith(parley, "   \u2003Victory: at last."): "line 14: victory is indented by the unusual space U+2003 further",
	} {
		wantRefusal(t, file, want)
	}
}

func TestTheYAMLLibrarysErrorsAreToldInOurWords(t *testing.T) {
	for _, file := range []string{"name: x\nabout: \"a\ufffeb\"", "name: x\n%YAML 9.9\n---\nabout: y"} {
		wantRefusal(t, file, "line 2: this is not YAML: write the line as an exported theme has it")
	}
}

func TestAnExportsCommentsAndASummaryComeFromTheCatalogue(t *testing.T) {
	file := string(Export(lang.Pseudo(), "wits"))
	theme := mustRead(t, file)
	if diff := cmp.Diff(mustRead(t, string(Export(lang.English(), "wits"))), theme, wholly); diff != "" {
		t.Errorf("the comments change the theme: %s", diff)
	}
	comments := regexp.MustCompile(`(?m)^ *#.*`).FindAllString(file, -1)
	if len(comments) < len(moments) {
		t.Errorf("the file has only %d comments", len(comments))
	}
	for _, text := range append(comments, theme.Summary(lang.Pseudo()), mustRead(t, french).Summary(lang.Pseudo())) {
		if word := plainWord.FindString(inBraces.ReplaceAllString(strings.ReplaceAll(text, rules.JoinWords(lang.Codes()), ""), "")); word != "" && word != "wits" {
			t.Errorf("%q comes from the code, in %q", word, text)
		}
	}
}
