package lang

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"
	"sync"
)

// Code names a language, such as "de" or "pt-BR". It is the name of the language's folder under messages.
// The empty one means English, which is what was stored before there was any other.
type Code string

// EnglishCode is that of the language from which the others are translated.
const EnglishCode Code = "en"

var codes = sync.OnceValue(func() []Code {
	all := []Code{EnglishCode}
	for _, folder := range mustRead(fs.ReadDir(files, "messages")) {
		if code := Code(folder.Name()); code != EnglishCode {
			all = append(all, code)
		}
	}
	return all
})

// Codes lists the languages, English first.
func Codes() []Code { return slices.Clone(codes()) }

// CodeNamed finds a language as people type it: "pt-br", "pt", "es_ES" or "Deutsch".
func CodeNamed(typed string) (code Code, found bool) {
	isTyped := func(name string) bool { return strings.EqualFold(name, strings.ReplaceAll(typed, "_", "-")) }
	for _, code := range codes() {
		withoutRegion, _, _ := strings.Cut(string(code), "-")
		own := code.Vocabulary()
		if slices.ContainsFunc(append([]string{string(code), withoutRegion, own.Name}, own.Locales...), isTyped) {
			return code, true
		}
	}
	return "", false
}

// OrEnglish returns the code if there is such a language, and otherwise English.
func (c Code) OrEnglish() Code {
	if slices.Contains(codes(), c) {
		return c
	}
	return EnglishCode
}

// ForLocale returns the language for one of Discord's locales, or else the fallback.
func ForLocale(locale string, fallback Code) Code {
	return cmp.Or(codesByLocale()[locale], fallback)
}

var codesByLocale = sync.OnceValue(func() map[string]Code {
	found := map[string]Code{}
	for _, code := range codes() {
		for _, locale := range code.Vocabulary().Locales {
			found[locale] = code
		}
	}
	return found
})

// PerLanguage returns a function that builds a value for each language once, when it is first asked for.
func PerLanguage[Built any](build func(Code) Built) func(Code) Built {
	builders := map[Code]func() Built{}
	for _, code := range codes() {
		builders[code] = sync.OnceValue(func() Built { return build(code) })
	}
	return func(code Code) Built { return builders[code.OrEnglish()]() }
}

// mustRead panics for a file that cannot be read, since the files are part of the program.
func mustRead[Contents any](contents Contents, err error) Contents {
	if err != nil {
		panic(err)
	}
	return contents
}
