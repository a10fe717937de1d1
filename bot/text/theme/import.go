package theme

import (
	"cmp"
	"reflect"

	"duelbot/rules/lang"
)

// Read reads a file as someone has written it, or else says which lines are at fault, and why.
func Read(file []byte) (*Theme, error) {
	theme, _, err := Import(file, lang.EnglishCode)
	return theme, err
}

// Import is Read for a server, and also returns the file to store. That is the same one, unless it had to be tidied:
// a stored file is read as plain YAML, so that what is asked of new files can never change or break an old one.
func Import(file []byte, serverLanguage lang.Code) (theme *Theme, toStore []byte, err error) {
	if len(file) > MaxBytes {
		return nil, nil, lang.Error("theme_file.too_large", lang.Number("Limit", MaxBytes>>10))
	}
	text, err := decode(file)
	if err != nil {
		return nil, nil, err
	}
	tidied, err := tidy(text)
	if err != nil {
		return nil, nil, err
	}
	r, err := readWithBase(tidied)
	if err != nil {
		return nil, nil, err
	}
	toldIn := cmp.Or(r.theme.language, serverLanguage)
	if r.problems == nil {
		r.checkWordsDiffer(toldIn)
	}
	r.checkMovesAreNotButtons(toldIn)
	if err := r.problems.err(); err != nil {
		return nil, nil, err
	}
	if asWritten, err := readStored(file); err == nil && reflect.DeepEqual(asWritten, r.theme) {
		return r.theme, file, nil
	}
	return r.theme, []byte(tidied), nil
}

// readStored reads a file that this release, or an earlier one, has imported.
func readStored(file []byte) (*Theme, error) {
	text, err := decode(file)
	if err != nil {
		return nil, err
	}
	r, err := readWithBase(text)
	if err != nil {
		return nil, err
	}
	if err := r.problems.err(); err != nil {
		return nil, err
	}
	return r.theme, nil
}
