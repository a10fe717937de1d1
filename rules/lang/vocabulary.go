package lang

import (
	"bytes"
	"fmt"

	"go.yaml.in/yaml/v3"
)

// vocabularyFile is the one file in a language's folder that holds no entries.
const vocabularyFile = "vocabulary.yaml"

// Vocabulary is the part of a language that is no sentence: single words, and names. It must not be changed.
// English has only the first fields, since its names are those that the code and the database use.
type Vocabulary struct {
	// Name is the language's own name for itself.
	Name string `yaml:"name"`
	// Locales are those of Discord's that get this language.
	Locales []string `yaml:"locales"`
	// Rulebook has the words of the rules, by their keys in a theme's file. They are used where no duel is told.
	Rulebook     map[string]string `yaml:"rulebook"`
	SoundChanges []SoundChange     `yaml:"sound_changes"`

	// The stock things, which are shown by name and found by name.
	Foes       Translations `yaml:"foes"`
	Weapons    Translations `yaml:"weapons"`
	Skills     Translations `yaml:"skills"`
	Archetypes Translations `yaml:"archetypes"`

	// Classes lists, under each archetype, the classes of other games that are nearest to it.
	Classes Translations `yaml:"classes"`
	// Headings has those of a spreadsheet's columns.
	Headings Translations `yaml:"headings"`
	// Keywords has the other words that members type, such as "none" and "minute".
	Keywords   Translations `yaml:"keywords"`
	SmallWords SmallWords   `yaml:"small_words"`
}

// Translations leads from an English name to the names in another language. The first of those is the one to show.
type Translations map[string][]string

// Show returns the name to show for an English one. Any other name, such as a member's own, stays as it is.
func (t Translations) Show(name string) string {
	if translated := t[name]; len(translated) > 0 {
		return translated[0]
	}
	return name
}

// SmallWords has what stands around the nouns that members type: "two goblins and a wolf", or "two days".
type SmallWords struct {
	And []string `yaml:"and"`
	// Articles has the possessives too. One that ends in an apostrophe needs no space after it.
	Articles []string       `yaml:"articles"`
	Numbers  map[string]int `yaml:"numbers"`
	// PluralEndings has the likeliest first.
	PluralEndings []Ending `yaml:"plural_endings"`
}

// Ending is how a plural ends, and how its singular does.
type Ending struct {
	Plural   string `yaml:"plural"`
	Singular string `yaml:"singular"`
}

var vocabularies = PerLanguage(func(code Code) *Vocabulary { return mustRead(readVocabulary(code)) })

// Vocabulary returns the language's single words and names.
func (c Code) Vocabulary() *Vocabulary { return vocabularies(c) }

func readVocabulary(code Code) (*Vocabulary, error) {
	path := fmt.Sprintf("messages/%s/%s", code, vocabularyFile)
	data, err := files.ReadFile(path)
	if err != nil {
		return nil, err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	vocabulary := new(Vocabulary)
	if err := decoder.Decode(vocabulary); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for _, change := range vocabulary.SoundChanges {
		if change.Word == "" || change.Becomes == "" || change.Before == nil {
			return nil, fmt.Errorf("%s: each of sound_changes needs word, becomes and before", path)
		}
	}
	return vocabulary, nil
}
