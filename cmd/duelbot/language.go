package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"duelbot/rules"
	"duelbot/rules/lang"
)

// languageFlag is the value of --language.
type languageFlag struct{ code lang.Code }

// addLanguageFlag adds the flag, whose usage is given without the list of languages.
func addLanguageFlag(cmd *cobra.Command, usage string) *languageFlag {
	flag := &languageFlag{lang.EnglishCode}
	cmd.Flags().Var(flag, "language", usage+": "+rules.JoinWords(lang.Codes()))
	return flag
}

func (f *languageFlag) String() string { return string(f.code) }
func (f *languageFlag) Type() string   { return "code" }

func (f *languageFlag) Set(typed string) error {
	code, found := lang.CodeNamed(typed)
	if !found {
		return fmt.Errorf("the languages are %s", rules.JoinWords(lang.Codes()))
	}
	f.code = code
	return nil
}
