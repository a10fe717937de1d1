package match

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"duelbot/rules"
)

// ParseRecord reads a match record. An error names the key or the move at fault.
func ParseRecord(file []byte) (Record, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil || !utf8.Valid(text) {
		return Record{}, errors.New("the record is not UTF-8 text")
	}
	// The format comes first and alone, since a newer one may have changed any other key.
	version := struct {
		Format int `json:"format"`
	}{newestFormat}
	if err := decode(text, &version); err != nil {
		return Record{}, err
	}
	if version.Format < oldestFormat || version.Format > newestFormat {
		return Record{}, fmt.Errorf("format %d is not known: this duelbot reads formats 1 to %d",
			version.Format, newestFormat)
	}
	var outline struct {
		Rules rules.Name `json:"rules"`
		recordLengths
	}
	if err := decode(text, &outline); err != nil {
		return Record{}, err
	}
	name := keyword(outline.Rules)
	set, err := ruleSetNamed(name)
	if err != nil {
		return Record{}, err
	}
	if err := outline.check(set); err != nil {
		return Record{}, err
	}
	var in struct {
		Options  json.RawMessage   `json:"options"`
		Fighters []json.RawMessage `json:"fighters"`
		Moves    []json.RawMessage `json:"moves"`
		Dice     []int             `json:"dice"`
	}
	if err := decode(text, &in); err != nil {
		return Record{}, err
	}
	record := describedBy(text)
	record.Setup, err = parseSetup(set, in.Options, in.Fighters)
	if err != nil {
		return Record{}, err
	}
	record.Moves, err = parseMoves(name, in.Moves)
	if err != nil {
		return Record{}, err
	}
	if err := record.checkNameLengths(); err != nil {
		return Record{}, err
	}
	for i, face := range in.Dice {
		if face < 1 || face > 6 {
			return Record{}, fmt.Errorf("dice[%d] must be from 1 to 6, not %d", i, face)
		}
		record.Dice = append(record.Dice, rules.Die(face))
	}
	return record, nil
}

// describedBy reads the keys that only describe a match. Other programs may use
// them in other ways, so a value that does not fit is ignored like an unknown key.
func describedBy(text []byte) Record {
	var in recordJSON
	_ = json.Unmarshal(text, &in)
	return Record{Number: in.Number, Stakes: in.Stakes, Ending: keyword(in.Ending)}
}

func parseSetup(set *ruleSet, options json.RawMessage, fighters []json.RawMessage) (Setup, error) {
	setup := Setup{Rules: set.name, Options: DefaultOptions()}
	if options != nil {
		if err := checkPartSize(options); err != nil {
			return setup, fmt.Errorf("options: %w", err)
		}
		if err := set.parseOptions(allKeywords(options), &setup.Options); err != nil {
			return setup, fmt.Errorf("options: %w", err)
		}
	}
	for seat, data := range fighters {
		fighter, err := readFighter(set, data, rules.Side(seat))
		if err != nil {
			return setup, fmt.Errorf("fighters[%d]: %w", seat, err)
		}
		setup.Fighters = append(setup.Fighters, fighter)
	}
	return setup, setup.Check()
}

// readFighter reads a fighter who has the default sheet and this side, unless the data says otherwise.
func readFighter(set *ruleSet, data []byte, side rules.Side) (Fighter, error) {
	fighter := Fighter{Side: side, Sheet: DefaultSheet()}
	if err := checkPartSize(data); err != nil {
		return fighter, err
	}
	err := set.parseFighter(data, &fighter)
	return fighter, err
}

func parseMoves(name rules.Name, moves []json.RawMessage) ([]Entry, error) {
	var entries []Entry
	byGM := 0
	for i, data := range moves {
		if err := checkPartSize(data); err != nil {
			return nil, fmt.Errorf("moves[%d]: %w", i, err)
		}
		entry, err := ParseEntry(name, data)
		if err != nil {
			return nil, fmt.Errorf("moves[%d]: %w", i, err)
		}
		if entry.GM != "" {
			byGM++
		}
		if byGM > maxInterventions {
			return nil, fmt.Errorf("moves[%d]: the limit is %d entries with gm", i, maxInterventions)
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

// ParseEntry reads one entry of a record's moves.
func ParseEntry(name rules.Name, data []byte) (Entry, error) {
	set, err := ruleSetNamed(name)
	if err != nil {
		return Entry{}, err
	}
	var in struct {
		By     *rules.Seat     `json:"by"`
		Move   rules.Verb      `json:"move"`
		Target json.RawMessage `json:"target"`
		GM     Intervention    `json:"gm"`
	}
	if err := decode(data, &in); err != nil {
		return Entry{}, err
	}
	in.Move = keyword(in.Move)
	switch {
	case (in.By == nil) == (in.GM == ""):
		return Entry{}, errors.New("an entry needs exactly one of the keys by and gm")
	case in.GM != "":
		return parseIntervention(data)
	case in.Move == "":
		return Entry{}, errors.New("move is missing")
	}
	entry := Entry{Seat: *in.By, Move: rules.Untargeted(in.Move)}
	if set.hasTargets && in.Target != nil && string(in.Target) != "null" {
		err := json.Unmarshal(in.Target, &entry.Move.Target)
		if err != nil || entry.Move.Target < 0 {
			return Entry{}, errors.New("target must be a seat, a whole number from 0")
		}
	}
	return entry, nil
}

func parseIntervention(data []byte) (Entry, error) {
	var in entryJSON
	if err := decode(data, &in); err != nil {
		return Entry{}, err
	}
	in.GM = keyword(in.GM)
	entry := Entry{GM: in.GM, Stat: keyword(in.Stat), Seats: in.Seats, Text: in.Text}
	switch {
	case in.GM.concernsSeat() && in.Seat == nil:
		return entry, errors.New("seat is missing")
	case in.GM == Set && in.Value == nil:
		return entry, errors.New("value is missing")
	case in.GM == Set:
		entry.Seat, entry.Value = *in.Seat, *in.Value
	case in.GM.concernsSeat():
		entry.Seat = *in.Seat
	case in.GM == End && in.Winner == nil:
		entry.Winner = rules.NoSide
	case in.GM == End:
		entry.Winner = *in.Winner
	case in.GM == Add && in.Fighter == nil:
		return entry, errors.New("fighter is missing")
	case in.GM == Add:
		fighter, err := readFighter(reinforcementRules, in.Fighter, rules.NoSide)
		if err != nil {
			return entry, fmt.Errorf("fighter: %w", err)
		}
		entry.Fighter = &fighter
	}
	return entry, rules.CheckOneOf("gm", in.GM, interventions())
}

// keyword returns a typed word as the rules spell it: in lower case, with single spaces.
func keyword[Word ~string](typed Word) Word {
	// Splitting a text that is far too long for a keyword would take many times its size.
	if len(typed) > maxPartBytes || isKeyword(string(typed)) {
		return typed
	}
	words := strings.Fields(strings.ToLower(string(typed)))
	return Word(strings.Join(words, " "))
}

// isKeyword spares the entries that the bot wrote, which are read on every press, from being copied.
func isKeyword(text string) bool {
	previous := ' '
	for _, r := range text {
		isLetter := 'a' <= r && r <= 'z'
		isSingleSpace := r == ' ' && previous != ' '
		if !isLetter && !isSingleSpace {
			return false
		}
		previous = r
	}
	return previous != ' '
}

var jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// allKeywords respells every string in a piece of JSON that holds no names.
func allKeywords(data []byte) []byte {
	return jsonString.ReplaceAllFunc(data, func(quoted []byte) []byte {
		text := string(quoted[1 : len(quoted)-1])
		return []byte(`"` + keyword(text) + `"`)
	})
}

// decode is json.Unmarshal with errors in the record's terms, not Go's.
func decode[T any](data []byte, into *T) error {
	err := json.Unmarshal(data, into)
	if syntax, is := errors.AsType[*json.SyntaxError](err); is {
		line := 1 + bytes.Count(data[:syntax.Offset], []byte("\n"))
		return fmt.Errorf("line %d: the file must hold one JSON record: %w", line, err)
	}
	if mismatch, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		// Field is a path such as "weapon.light". The error names only its last key.
		key := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]
		if key == "" {
			key = "it"
		}
		return fmt.Errorf("%s must be %s, not %.40s", key, jsonKind(mismatch.Type), mismatch.Value)
	}
	return err
}

func jsonKind(want reflect.Type) string {
	if want.Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
		return "a string"
	}
	switch want.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "a string"
	case reflect.Slice:
		return "a list"
	case reflect.Struct:
		return "an object"
	default:
		return "a whole number"
	}
}
