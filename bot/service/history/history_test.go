package history_test

import (
	"testing"

	"duelbot/bot/service/history"
	"duelbot/bot/service/paging"
	"duelbot/rules/duel"
	"duelbot/rules/sheet"
)

func listed(m member, query history.Query) (ids []duel.ID) {
	for _, item := range m.History(query).Duels {
		if item.Heading != nil {
			ids = append(ids, item.Heading.ID)
		} else {
			ids = append(ids, item.Outline.ID)
		}
	}
	return ids
}

func TestHistoryHasPagesAndFilters(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(duel.Request{})
	brann.Accept()
	brann.Yield()
	for range paging.Length + 1 {
		brann.Open(duel.Request{NPCs: duel.NPCChoices{Names: "Mook"}})
		brann.Yield()
	}
	ayla.Open(duel.Request{})

	want(t, "the first of the first page", listed(ayla, history.Query{})[0], paging.Length+2)
	want(t, "the second page", listed(ayla, history.Query{Page: 1}), []duel.ID{2, 1})
	want(t, "Ayla's duels", listed(ayla, history.Query{Player: ayla.ID}), []duel.ID{1})
	want(t, "the second page of the Mook's", listed(ayla, history.Query{NPC: sheet.HashOf("mook"), Page: 1}), []duel.ID{2})
}

func TestAStrangerElsewhereGetsOnlyAnOutline(t *testing.T) {
	table := newTable(t)
	gm, ayla, _, _ := table.Skirmish("Usurper")
	gm.End("Ayla")
	for _, c := range []struct {
		who     member
		mayRead bool
	}{
		{table.Member("Onlooker"), true}, {ayla.In("market"), true}, {table.Manager("Mod").In("market"), true},
		{table.Member("Stranger").In("market"), false},
	} {
		account, err := table.History.Account(t.Context(), c.who.Interact(), 1, history.WithFiles)
		table.Must(err)
		want(t, c.who.Name+" gets the story", account.Chronicle.Events != nil, c.mayRead)
		want(t, c.who.Name+" gets the files", account.Files != nil, c.mayRead)
		want(t, c.who.Name+" gets the heading", c.who.History(history.Query{}).Duels[0].Heading != nil, c.mayRead)
		want(t, c.who.Name+" finds the NPC", listed(c.who, history.Query{NPC: sheet.HashOf("Usurper")}) != nil, c.mayRead)
	}
}
