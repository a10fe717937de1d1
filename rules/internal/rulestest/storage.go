package rulestest

import (
	"encoding/json"
	"slices"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"duelbot/rules"
	"duelbot/rules/match"
)

// replays cuts the record off after each entry that is not a choice, and at the end.
func replays(t *rapid.T, g game) {
	wantEvents := slices.Clone(g.start.Events)
	for i, step := range g.steps {
		wantEvents = append(wantEvents, step.Events...)
		if kindOf(step.entry) == choice && i < len(g.steps)-1 {
			continue
		}
		file, err := json.Marshal(g.record(i + 1))
		must(t, err)
		record, err := match.ParseRecord(file)
		must(t, err)
		transitions, err := record.Replay()
		must(t, err)
		same(t, "the replayed match", encoded(t, step.After), encoded(t, transitions[len(transitions)-1].After))
		var events []rules.Event
		for _, transition := range transitions {
			events = append(events, transition.Events...)
		}
		same(t, "the replayed events", wantEvents, events)
	}
}

// withoutWords leaves out what members write. That is stored apart from its event, so that it can be forgotten.
var withoutWords = cmp.Options{
	cmpopts.IgnoreFields(match.Said{}, "Text"),
	cmpopts.IgnoreFields(match.Offered{}, "Text"),
	cmpopts.IgnoreFields(match.TermsAgreed{}, "Text"),
}

func stores(t *rapid.T, g game) {
	for _, step := range g.steps {
		loaded, err := match.Decode(g.setup.Rules, []byte(step.stored))
		must(t, err)
		got, err := loaded.Apply(step.entry, &rules.Script{Faces: step.Dice})
		must(t, err)
		same(t, "the match after a reload", encoded(t, step.After), encoded(t, got.After))

		stored, err := match.EncodeEvents(step.Events)
		must(t, err)
		events, err := match.DecodeEvents(stored)
		must(t, err)
		if diff := cmp.Diff(step.Events, events, cmpopts.EquateEmpty(), withoutWords); diff != "" {
			t.Fatalf("events after a reload:\n%s", diff)
		}
	}
	end, err := match.Decode(g.setup.Rules, []byte(encoded(t, g.end())))
	must(t, err)
	same(t, "the end after a reload", g.end().Summary(), end.Summary())
}

// immutable requires that neither the rest of the game, nor the same entry with other dice, changed a match.
func immutable(t *rapid.T, g game) {
	for _, step := range g.steps {
		_, err := step.before.Apply(step.entry, &rules.Script{Faces: slices.Repeat([]rules.Die{6}, 200)})
		must(t, err)
		same(t, "the match that was moved in", step.stored, encoded(t, step.before))
	}
}
