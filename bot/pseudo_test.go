package bot

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
)

var allInPseudo = flag.Bool("pseudo", false, "run the tests in the pseudo-language")

// onlyInEnglish matches the tests that -pseudo leaves as they are.
var onlyInEnglish = regexp.MustCompile(strings.Join([]string{
	"Doctor",                                 // Its samples are for the operator.
	"FaultSimulation",                        // It reads its answers past the table.
	"EveryReleasedFormatOpensWhole",          // Nobody has typed its names.
	"ARestartNeverLeavesADuelWaitingOnAnNPC", // The same.
	"AGMMakesAWeaponAndGivesItAsLoot",        // A longer card has room for fewer of the earlier rounds.
	"SandInHisEyesAndThenTerms",              // The same.
	"ThreeCharactersWithHitPointsFightTwice", // The same.
	"TheLongestMatchOpensInHistory",          // Its pages break elsewhere.
	"ThePseudoChecksCanFail",
	"Language|German|French|Spanish", // These are about the real languages.
}, "|"))

// playsInPseudo reports whether a test's tables speak the pseudo-language. Each then ends with pseudoProblems.
func playsInPseudo(t testing.TB) bool {
	return strings.HasPrefix(t.Name(), "TestInThePseudoLanguage/") || *allInPseudo && !onlyInEnglish.MatchString(t.Name())
}

// Between them these reach every kind of screen, and the largest of each. With -pseudo, the others run too.
func TestInThePseudoLanguage(t *testing.T) {
	if *update {
		t.Skip("the transcripts are being rewritten")
	}
	t.Parallel()
	for _, test := range []func(*testing.T){
		// Duels and groups
		TestPressureTranscript, TestSwordsTranscript, TestAnEveningsSkirmish, TestAPlayerLeavesAndTheBotTakesOver,
		TestAnUndoSaysWhatItWillTakeBack, TestProtectIsOnePressWithOneAllyAndTwoWithMore,
		// Descriptions, standing orders and clocks
		TestAGunfightByPost, TestThePanelExplainsTheOrderToAnswerReads, TestOrderedBidsLeadStraightToTheThrow,
		TestAWinOnTimeIsToldAsOne, TestWhenTimeRunsOutTheGMIsAsked, TestChallengesLapseAndDuelsAreAbandoned,
		// Stunts and terms
		TestAnOfferOutlastsARestartAndEndsTheDuelOnce, TestAStaleAcceptSaysThatTheTermsAreGone,
		TestATruceInSwordsIsADraw, TestEveryLastingEffectIsGivenAndCuredInAFightWithTheBot,
		TestTheStuntButtonPicksAFighterAndOffersCures, TestAGMOffersTermsForNPCsThatTheBotPlays,
		TestTheLongestTermsShowWholeInTheLargestFight,
		// Goals, encounters, and play without a GM
		TestAGMPreparesThreeEncountersAndRunsThem, TestAGoalBetweenTwoPlayersIsPlayedUndoneAndReviewed,
		TestAnEncounterIsSavedFromALobbyOrTheMenu, TestAnEncounterNeedsAPartyThatFits,
		TestPracticeTellsTheChanceAndLeadsOnAfterAWin,
		// Hit points and the aftermath
		TestAHighHealthIsSavedOnlyOnceItIsConfirmed, TestAFightThatWouldDragOnIsScaledInOnePress,
		TestWoundsAreKeptInHitPoints, TestTheMenuTakesHitPoints, TestTheLastCardSaysHowWellTheWinnerCameOff,
		// Learning, and looking back
		TestALessonInPressure, TestALessonInSwords, TestMenuTranscript, guidesAreWhole,
		TestTheFirstAnswerToAManagerPointsToTheMenuAndTheHouseRules,
		TestReviewTranscriptOfPressure, TestReviewTranscriptOfSwords, TestStatsAndTells, TestOdds,
		TestTheStoryFileKeepsADescriptionsLinesAndSpoilers,
		// Sheets, gear, files and settings
		TestAGMImportsCorrectsAndFights, TestOddRowsAreImportedOnlyOnRequest, TestNoGearIsLostWithoutAWord,
		TestAWorkbooksPreviewSaysWhichSheetWasRead, TestAnEmptyRostersExportIsATemplate,
		TestACharacterKeepsSeveralWeapons, TestWhoMayRestWhom, TestAServersOwnTheme, TestHouseRules,
		TestEveryThemesLabelWorksAsItsValue, TestAFightersLabelWorksAsItsValue,
		TestAnArchetypeIsAWholeCharacter, TestTheMenuOffersArchetypesInPlaceOfWeapons,
		// Tournaments and refusals
		TestAKnockoutRunsItself, TestALeaguesTableShowsDuelsWonLessDuelsLost,
		TestSpectatorsAndStaleButtons, TestOneselfABotAndADM, TestOptionsChooseTheRuleSet,
		// The largest messages
		TestTwelveFightersFitOneCard, TestTwelveFightersWhoWriteTheMostAllowedLoseNoWord,
		TestALessonFitsInTheWordiestTheme, TestTheLargestTournamentsFitWithTheLongestNames,
	} {
		t.Run(nameOfTest(test), test)
	}
}

// guidesAreWhole looks for the ellipsis that a field has in place of the lines that do not fit.
func guidesAreWhole(t *testing.T) {
	mod := newTable(t).Manager("Mod")
	mod.Run("/duel help").Want("!…")
	for _, houseRules := range [][]string{
		{"damage:pool"},
		{"damage:sum", "melee:open", "bidding:alternating", "blind_pays:false"},
		{"damage:flat", "melee:flank", "pace:quick", "carry:true", "ties_add_pressure:true", "clock:1 day"},
	} {
		mod.Run("/duel config", houseRules...).Want("!…")
		mod.Run("/duel rules", "rules:pressure").Want("!…")
		mod.Run("/duel rules", "rules:swords").Want("!…")
	}
}

func TestThePseudoChecksCanFail(t *testing.T) {
	table := newTable(t)
	table.Member("Ayla").Run("/duel start", "npc:Mook")
	if len(table.pseudoProblems()) == 0 {
		t.Error("a duel in English has passed")
	}

	entry := lang.Pseudo().Say("notice.failure")
	for text, want := range map[string][]string{
		entry + " Ayla, Mook, `/duel start`":         nil,
		"**Mook** asks for quarter.":                 nil,
		entry + " for":                               {"for"},
		"**Mook** asks for quarter. · round\\_limit": {"round_limit"},
	} {
		if got := table.untranslated().englishIn(text); !slices.Equal(got, want) {
			t.Errorf("the English in %q is %q, want %q", text, got, want)
		}
	}
	if isCutOff(entry) || !isCutOff(markdown.Clip(entry, 20)) {
		t.Error("an entry that is cut off is not told from a whole one")
	}
}
