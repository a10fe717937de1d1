package tournament_test

import (
	"context"
	"slices"
	"testing"

	"duelbot/bot/service/servicetest"
	"duelbot/bot/service/tournament"
	"duelbot/bot/service/view"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

func TestAnOrganiserDropsRulesAndCallsOff(t *testing.T) {
	j := newJoust(t).start(tournament.Request{}, fourKnights...)
	dropped, left := j.Fighters(1)
	j.olga.On(1).Refused(refusal.NoPowers).GMPanel()
	j.Member(dropped.Name).Refused(refusal.NotOrganiser).Drop(left.Name)
	j.olga.Refused(refusal.NoSuchEntrant).Drop("Nobody")

	j.olga.Drop(dropped.Name)
	want(t, "the verdict", j.firstVerdict(), bracket.Walkover)
	want(t, "the result of the one who is left", j.Load(1).Heading().Fighters[1].Result, duel.Won)
	j.olga.Refused(refusal.AlreadyOut).Drop(dropped.Name)
	j.olga.Refused(refusal.AlreadyOut).RuleFor(dropped.Name)

	loser, winner := j.Fighters(2)
	j.olga.RuleFor(winner.Name)
	want(t, "the finalists", j.Newest().Heading().Names(), []string{left.Name, winner.Name})
	j.olga.Refused(refusal.RulingTooLate).RuleFor(loser.Name)

	j.Manager("Mod").CallOffTournament()
	want(t, "the phase", j.Board(1).Phase, duel.Lapsed)
	j.WantWinner("")
	j.olga.Refused(refusal.TournamentOver).CallOffTournament()
}

func TestARulingOverturnsAResultThatNothingRestsOn(t *testing.T) {
	j := newJoust(t).start(tournament.Request{RuleChoices: firstBlood}, fourKnights...)
	_, loser := j.firstHits(1)
	j.olga.RuleFor(loser.Name)
	other, _ := j.firstHits(2)
	want(t, "the finalists", j.Newest().Heading().Names(), []string{loser.Name, other.Name})
}

func TestARulingAloneMakesAChampion(t *testing.T) {
	j := newJoust(t).start(tournament.Request{}, "Ayla", "Brann")
	j.olga.RuleFor("Brann")
	j.wantChampion("Brann")
}

func TestAnOrganiserWhoFightsCannotFavourThemselves(t *testing.T) {
	for _, format := range bracket.Formats() {
		t.Run(string(format), func(t *testing.T) {
			j := newJoust(t).start(tournament.Request{Format: format}, "Olga", "Brann", "Cass", "Dara")
			olga, own, others := j.Manager("Olga"), duel.ID(1), duel.ID(2)
			if !j.Load(own).Heading().HasFighterOf(olga.ID) {
				own, others = others, own
			}
			rival := slices.DeleteFunc(j.Load(own).Heading().Names(), func(name string) bool { return name == "Olga" })[0]
			bystander := j.Load(others).Heading().Names()[0]
			olga.Refused(refusal.OwnFavour).RuleFor("Olga")
			olga.Refused(refusal.OwnFavour).RuleFor(bystander)
			olga.Refused(refusal.OwnFavour).Drop(bystander)
			olga.Refused(refusal.OwnFavour).Drop(rival)
			olga.On(others).Refused(refusal.NoPowers).End("")

			// She can concede, and once she is out she has nothing to gain.
			if olga.RuleFor(rival); format == bracket.League {
				olga.Drop("")
			}
			olga.Drop(bystander)
		})
	}
}

func TestAnUndoIsRefusedOnceTheNextRoundHasUsedTheResult(t *testing.T) {
	j := newJoust(t).start(tournament.Request{RuleChoices: firstBlood}, fourKnights...)
	mod := j.Manager("Mod").On(1)
	j.firstHits(1)
	want(t, "the verdict", j.firstVerdict(), bracket.OnWins)
	mod.Undo()
	want(t, "the verdict after the undo", j.firstVerdict(), bracket.Undecided)
	mod.Refused(refusal.CastIsFixed).AddNPCs("Mook")

	j.firstHits(1)
	confirm := mod.Press()
	j.firstHits(2)
	_, _, err := j.Play.ConsiderUndo(t.Context(), mod.Interact(), 1)
	want(t, "the answer to the command", err, refusal.ResultUsed.With(lang.Number("Duel", duel.ID(1))))
	servicetest.Do(mod.Refused(refusal.ResultUsed), func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return j.Play.Undo(ctx, actor, confirm, 1)
	})
}

func TestTheFinalCannotBeUndoneOnceItHasGivenTheTitle(t *testing.T) {
	j := newJoust(t).start(tournament.Request{RuleChoices: firstBlood}, "Ayla", "Brann")
	j.firstHits(1)
	j.Manager("Mod").Refused(refusal.ResultUsed).Undo()
}

func TestAnUndoIsRefusedIfTheResultIsUsedWhileItIsPlanned(t *testing.T) {
	j := newJoust(t).start(tournament.Request{RuleChoices: firstBlood}, fourKnights...)
	j.firstHits(1)
	j.Play.AllowReopening = func(tx *store.Tx, id duel.TournamentID, undone duel.ID) error {
		j.Play.AllowReopening = tournament.AllowReopening
		defer j.firstHits(2) // The final opens just after the first check.
		return tournament.AllowReopening(tx, id, undone)
	}
	mod := j.Manager("Mod").On(1)
	_, err := j.Play.Undo(t.Context(), mod.Interact(), mod.Press(), 1)
	want(t, "the answer", err, refusal.ResultUsed.With(lang.Number("Duel", duel.ID(1))))
}
