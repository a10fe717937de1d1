package match

import (
	"encoding/json"
	"fmt"
	"slices"

	"duelbot/rules"
)

// EncodeEvents writes events for storing: a list of objects, each keyed by its kind.
func EncodeEvents(events []rules.Event) ([]byte, error) {
	tagged := make([]map[rules.EventKind]rules.Event, len(events))
	for i, event := range events {
		tagged[i] = map[rules.EventKind]rules.Event{event.Kind(): event}
	}
	return json.Marshal(tagged)
}

// DecodeEvents reads what EncodeEvents wrote.
func DecodeEvents(data []byte) ([]rules.Event, error) {
	var tagged []map[rules.EventKind]json.RawMessage
	if err := json.Unmarshal(data, &tagged); err != nil {
		return nil, fmt.Errorf("stored events: %w", err)
	}
	events := make([]rules.Event, 0, len(tagged))
	for _, one := range tagged {
		for kind, fields := range one {
			decode, known := eventDecoders[kind]
			if !known {
				return nil, fmt.Errorf("stored event of unknown kind %q", kind)
			}
			event, err := decode(fields)
			if err != nil {
				return nil, fmt.Errorf("stored event %s: %w", kind, err)
			}
			events = append(events, event)
		}
	}
	return events, nil
}

type eventDecoder func(fields []byte) (rules.Event, error)

func decodeEvent[E rules.Event](fields []byte) (rules.Event, error) {
	var event E
	err := json.Unmarshal(fields, &event)
	return event, err
}

// sharedEvents has a decoder for each event that belongs to no one rule set.
var sharedEvents = []eventDecoder{
	decodeEvent[rules.RoundEnded],
	decodeEvent[rules.StatSet],
	decodeEvent[Left],
	decodeEvent[Routed],
	decodeEvent[Joined],
	decodeEvent[Assigned],
	decodeEvent[Forced],
	decodeEvent[Said],
	decodeEvent[Offered],
	decodeEvent[OfferRefused],
	decodeEvent[OfferWithdrawn],
	decodeEvent[TermsAgreed],
	decodeEvent[Undone],
	decodeEvent[Ended],
}

var eventDecoders = decodersByKind()

func decodersByKind() map[rules.EventKind]eventDecoder {
	decoders := slices.Clone(sharedEvents)
	for _, set := range ruleSets {
		decoders = append(decoders, set.events...)
	}
	byKind := map[rules.EventKind]eventDecoder{}
	for _, decode := range decoders {
		// Only an event knows its kind, so each decoder is asked for an empty one.
		empty, _ := decode([]byte("{}"))
		byKind[empty.Kind()] = decode
	}
	return byKind
}
