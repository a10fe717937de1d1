package sheets

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"

	"duelbot/bot/roster"
	"duelbot/rules/refusal"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// manySheets takes the store more than one statement to write.
const manySheets = 250

// wantRoster checks the size of the GM's roster, and each NPC in it.
func (s *testServer) wantRoster(size int, fits func(sheet.Fighter) bool) {
	s.Helper()
	npcs, err := s.Roster(s.Context(), s.gm())
	s.must(err)
	if npcs = slices.DeleteFunc(npcs, func(npc sheet.Fighter) bool { return !fits(npc) }); len(npcs) != size {
		s.Errorf("%d NPCs fit, want %d", len(npcs), size)
	}
}

func hasHeavy(damage int) func(sheet.Fighter) bool {
	return func(npc sheet.Fighter) bool { return npc.Weapon.Heavy == damage }
}

func TestALargeImportKeepsWoundsUnlessItHasThem(t *testing.T) {
	s := newServer(t)
	s.importRows("name,health,wounds", "Orc %d,5,2", 250)
	s.importRows("name,health", "Orc %d,6", 250)
	s.wantRoster(250, func(npc sheet.Fighter) bool { return npc.Health == 6 && npc.Wounds == 2 })
	s.importRows("name,health,wounds", "Orc %d,6,1", 250)
	s.wantRoster(250, func(npc sheet.Fighter) bool { return npc.Wounds == 1 })
}

func TestAnImportThatNoLongerFitsSavesNothing(t *testing.T) {
	s := newServer(t)
	draft := s.preview("name", "Orc %d", roster.MaxNPCs)
	_, err := s.Save(t.Context(), s.gm(), Collection{Kind: store.NPCs}, roster.Cells{"name": "Imp"})
	s.must(err)
	if _, err := s.ConfirmImport(t.Context(), s.gm(), draft, sheet.InHealth); !errors.Is(err, refusal.TooManySheets) {
		t.Error(err)
	}
	s.wantRoster(1, func(sheet.Fighter) bool { return true })
}

func TestALargePartyRestsWhole(t *testing.T) {
	s := newServer(t)
	s.woundParty(manySheets)
	for _, want := range []int{manySheets, 0} {
		if rested, err := s.Rest(t.Context(), s.gm(), RestRequest{}); err != nil || len(rested) != want {
			t.Errorf("%d rested, want %d: %v", len(rested), want, err)
		}
	}
}

func TestAChangeOfGearReachesEveryHolder(t *testing.T) {
	s := newServer(t)
	s.saveGlaive(3)
	s.importRows("name,weapon", "Orc %d,Glaive", manySheets)
	s.importRows("name,weapon,heavy", "Chief %d,Glaive,5", 1)
	if saved := s.saveGlaive(4); saved.Holders != manySheets {
		t.Errorf("%d holders", saved.Holders)
	}
	s.wantRoster(manySheets, hasHeavy(4))
	s.wantRoster(1, hasHeavy(5))
}

func TestASheetSavedDuringAChangeOfGearIsNotMissed(t *testing.T) {
	s := newServer(t)
	s.saveGlaive(3)
	s.importRows("name,weapon", "Orc %d,Glaive", manySheets)
	var saves sync.WaitGroup
	for i := range 20 {
		gm, cells := s.gm(), roster.Cells{"name": fmt.Sprint("Imp ", i), "weapon": "Glaive"}
		saves.Go(func() {
			if _, err := s.Save(t.Context(), gm, Collection{Kind: store.NPCs}, cells); err != nil {
				t.Error(err)
			}
		})
	}
	s.saveGlaive(4)
	saves.Wait()
	s.wantRoster(manySheets+20, hasHeavy(4))
}

func TestEverySlipInAFullListGetsItsHint(t *testing.T) {
	s := newServer(t)
	s.importRows("name", "Marsh Goblin %04d", roster.MaxNPCs)
	s.must(s.DB.Read(t.Context(), func(tx *store.Tx) error {
		foes, err := FoesOf(tx, s.gm())
		for i := 0; i < 11 && err == nil; i++ {
			if foe, err := foes.Named(fmt.Sprintf("Marsh Gobiln %04d", i), 1); foe.Nearest != fmt.Sprintf("Marsh Goblin %04d", i) {
				t.Errorf("%+v, %v", foe, err)
			}
		}
		return err
	}))
}
