package match

import (
	"encoding/json"
	"errors"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"duelbot/rules"
	"duelbot/rules/pressure"
)

// ParseRecord reads a match record. An error names the key or the move at fault.
// It takes memory in proportion to the file, so the caller must cap the file's size.
func ParseRecord(file []byte) (Record, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil || !utf8.Valid(text) {
		return Record{}, errors.New("the record is not UTF-8 text")
	}
	if err := checkFormat(text); err != nil {
		return Record{}, err
	}
	in := struct {
		Rules    rules.Name      `json:"rules"`
		Options  json.RawMessage `json:"options"`
		Fighters json.RawMessage `json:"fighters"`
		Moves    json.RawMessage `json:"moves"`
		Dice     []int32         `json:"dice"` // A file can hold millions, which as ints would take twice the memory.
	}{Options: []byte("{}"), Fighters: []byte("[]"), Moves: []byte("[]")}
	if err := decode(text, &in); err != nil {
		return Record{}, err
	}
	record := describedBy(text)
	record.Setup, err = parseSetup(keyword(in.Rules), in.Options, in.Fighters)
	if err != nil {
		return Record{}, err
	}
	record.Moves, err = parseMoves(record.Rules, in.Moves)
	if err != nil {
		return Record{}, err
	}
	record.Dice, err = parseDice(in.Dice)
	if err != nil {
		return Record{}, err
	}
	return record, record.checkNameLengths()
}

// checkFormat reads the format alone, since a newer one may have changed any other key.
func checkFormat(text []byte) error {
	in := struct {
		Format int `json:"format"`
	}{newestFormat}
	if err := decode(text, &in); err != nil {
		return err
	}
	if in.Format < oldestFormat || in.Format > newestFormat {
		return fmt.Errorf("format %d is not known: this duelbot reads formats %d to %d",
			in.Format, oldestFormat, newestFormat)
	}
	return nil
}

// describedBy reads the keys that only describe a match. Other programs may use
// them in other ways, so a value that does not fit is ignored like an unknown key.
func describedBy(text []byte) Record {
	var in struct {
		Number int64  `json:"match"`
		Stakes string `json:"stakes"`
		Ending Ending `json:"ending"`
	}
	_ = json.Unmarshal(text, &in)
	return Record{Number: in.Number, Stakes: in.Stakes, Ending: keyword(in.Ending)}
}

func parseSetup(name rules.Name, options, fighters json.RawMessage) (Setup, error) {
	set, err := ruleSetNamed(name)
	if err != nil {
		return Setup{}, err
	}
	setup := Setup{Rules: name, Options: DefaultOptions()}
	if err := checkPartSize(options); err != nil {
		return Setup{}, fmt.Errorf("options: %w", err)
	}
	setup.Fighters, err = parseFighters(set, fighters)
	if err != nil {
		return Setup{}, err
	}
	if err := set.parseOptions(allKeywords(options), &setup); err != nil {
		return Setup{}, fmt.Errorf("options: %w", err)
	}
	return setup, setup.Check()
}

func parseFighters(set *ruleSet, list json.RawMessage) ([]Fighter, error) {
	var array fighterArray
	if err := decodeValueOf("fighters", list, &array); err != nil {
		return nil, err
	}
	items, err := itemsIn("fighters", array[:])
	if err != nil {
		return nil, err
	}
	fighters := make([]Fighter, len(items))
	for seat, data := range items {
		fighters[seat], err = readFighter(set, data, rules.Side(seat))
		if err != nil {
			return nil, fmt.Errorf("fighters[%d]: %w", seat, err)
		}
	}
	return fighters, nil
}

func parseDice(faces []int32) ([]rules.Die, error) {
	if len(faces) > maxDice {
		return nil, fmt.Errorf("dice: the limit is %d, and there are %d", maxDice, len(faces))
	}
	var dice []rules.Die
	for i, face := range faces {
		if face < 1 || face > 6 {
			return nil, fmt.Errorf("dice[%d] must be from 1 to 6, not %d", i, face)
		}
		dice = append(dice, rules.Die(face))
	}
	return dice, nil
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

func parseMoves(name rules.Name, list json.RawMessage) ([]Entry, error) {
	var array moveArray
	if err := decodeValueOf("moves", list, &array); err != nil {
		return nil, err
	}
	moves, err := itemsIn("moves", array[:])
	if err != nil {
		return nil, err
	}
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
	if in.GM.namesWinner() {
		entry.Winner = rules.GivenOr(in.Winner, rules.NoSide)
	}
	switch {
	case in.GM.concernsSeat() && in.Seat == nil:
		return entry, errors.New("seat is missing")
	case in.GM == Set && in.Value == nil:
		return entry, errors.New("value is missing")
	case in.GM == Set:
		entry.Seat, entry.Value = *in.Seat, *in.Value
	case in.GM == Stunt:
		entry.Seat, entry.Stunt = *in.Seat, pressure.Stunt{Effect: pressure.EffectNamed(string(in.Effect)), Cure: in.Cure}
	case in.GM.concernsSeat():
		entry.Seat = *in.Seat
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
