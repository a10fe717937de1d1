package bot

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/render/help"
	"duelbot/bot/service/ledger"
	"duelbot/rules/lang"
	"duelbot/store"
)

var exampleFights = flag.Int("fights", 150, "how often each example in the docs is fought")

var (
	exampleFight = regexp.MustCompile("/duel (start|skirmish) ([^`\n]*npcs?:[^`\n]+)")
	optionStart  = regexp.MustCompile(` ([a-z_]+:)`)
)

// examples lists each command in the docs and the help that opens a fight with NPCs.
func examples(t *testing.T) []string {
	var text strings.Builder
	for _, page := range manual(t) {
		text.WriteString(page)
	}
	for _, field := range help.Commands(lang.English()).Embed.Fields {
		text.WriteString(field.Value + "\n")
	}
	return slices.Compact(slices.Sorted(slices.Values(exampleFight.FindAllString(text.String(), -1))))
}

// openExample runs an example. Three players join a skirmish, and one is the opponent of a duel.
func openExample(t *table, example string) {
	parts := exampleFight.FindStringSubmatch(example)
	options := strings.Split(optionStart.ReplaceAllString(parts[2], "\n$1"), "\n")
	if parts[1] == "skirmish" {
		skirmish(t, options...)
		return
	}
	for i, option := range options {
		if strings.HasPrefix(option, "opponent:") {
			options[i] = "opponent:" + t.Member("Ayla").ID
		}
	}
	t.Member("GM").Run("/duel start", options...)
}

func TestVeteransWinEveryExampleAtLeastHalfTheTime(t *testing.T) {
	t.Parallel()
	all := examples(t)
	if len(all) < 5 {
		t.Fatalf("found only %q", all)
	}
	if testing.Short() {
		all = all[:2]
	}
	for _, example := range all {
		t.Run(example, func(t *testing.T) {
			table := newTable(t)
			openExample(table, example)
			d, err := ledger.Read(t.Context(), table.db, func(tx *store.Tx) (ledger.Loaded, error) { return ledger.Load(tx, 1) })
			table.must(err)
			rehearsal, err := d.Simulation()
			table.must(err)
			// The seed decides every match, so the count is the same in each run.
			rehearsal.Run.Matches, rehearsal.Run.Seed, rehearsal.Run.Mind = *exampleFights, 1, sharedMind
			report, err := rehearsal.Run.Play(t.Context())
			table.must(err)
			t.Logf("%s: %d wins in %d, in a median of %d rounds; a player falls in %d",
				example, report.Wins[0], *exampleFights, report.Rounds.Median, report.Falls[0])
			if report.Wins[0] < *exampleFights/2 {
				t.Error("that is under half")
			}
		})
	}
}
