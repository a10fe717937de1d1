package sheets

import (
	"database/sql"
	"testing"

	"duelbot/bot/roster"
	"duelbot/rules/sheet"
)

// failLastSheet has the database refuse to change the newest sheet, which stops a command as a kill would.
func (s *testServer) failLastSheet() (mend func()) {
	s.Helper()
	db, err := sql.Open("sqlite3", s.path)
	s.must(err)
	s.Cleanup(func() { s.must(db.Close()) })
	run := func(statement string) {
		_, err := db.ExecContext(s.Context(), statement)
		s.must(err)
	}
	run(`CREATE TRIGGER fail BEFORE UPDATE ON sheets WHEN old.id = (SELECT max(id) FROM sheets)
		BEGIN SELECT raise(ABORT, 'stopped'); END`)
	return func() { run(`DROP TRIGGER fail`) }
}

func TestAnInterruptedChangeOfGearChangesNothing(t *testing.T) {
	s := newServer(t)
	s.saveGlaive(3)
	s.importRows("name,weapon", "Orc %03d,Glaive", manySheets)
	mend := s.failLastSheet()
	if _, err := s.SaveGear(t.Context(), s.gm(), roster.Cells{"name": "Glaive", "heavy": "4"}); err == nil {
		t.Fatal("the change was not stopped")
	}
	mend()
	s.wantRoster(manySheets, hasHeavy(3))
	if own, err := s.OwnWeapons(t.Context(), s.gm()); err != nil || own[0].Heavy != 3 {
		t.Errorf("the armoury has %+v, %v", own, err)
	}
	s.saveGlaive(5)
	s.wantRoster(manySheets, hasHeavy(5))
}

func TestAnInterruptedRestHealsNobody(t *testing.T) {
	s := newServer(t)
	s.woundParty(manySheets)
	mend := s.failLastSheet()
	if _, err := s.Rest(t.Context(), s.gm(), RestRequest{}); err == nil {
		t.Fatal("the rest was not stopped")
	}
	mend()
	if rested, err := s.Rest(t.Context(), s.gm(), RestRequest{}); err != nil || len(rested) != manySheets {
		t.Errorf("%d were still wounded, want %d: %v", len(rested), manySheets, err)
	}
}

func TestAChangeOfGearReachesAnImportThatAwaitsItsConfirm(t *testing.T) {
	s := newServer(t)
	s.saveGlaive(3)
	draft := s.preview("name,weapon", "Orc %d,Glaive", 2)
	s.saveGlaive(4)
	_, err := s.ConfirmImport(t.Context(), s.gm(), draft, sheet.InHealth)
	s.must(err)
	s.wantRoster(2, hasHeavy(4))
}
