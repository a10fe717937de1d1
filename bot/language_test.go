package bot

import (
	"slices"
	"strings"
	"testing"

	"duelbot/bot/standin"
	"duelbot/rules/lang"
)

func TestTranscriptsInEveryLanguage(t *testing.T) {
	inOtherLanguages(t, TestPressureTranscript, TestSwordsTranscript)
}

// The stand-in refuses whatever breaks one of Discord's limits, and the table then fails.
func TestTheLargestMessagesFitInEveryLanguage(t *testing.T) {
	if testing.Short() {
		t.Skip("the same tests run in English")
	}
	inOtherLanguages(t,
		TestTwelveFightersFitOneCard, TestTwelveFightersWhoWriteTheMostAllowedLoseNoWord,
		TestTheLongestTermsShowWholeInTheLargestFight, TestALessonFitsInTheWordiestTheme,
		TestTheLargestTournamentsFitWithTheLongestNames, guidesAreWhole, stockListsAreWhole)
}

func stockListsAreWhole(t *testing.T) {
	gm := newTable(t).Manager("GM")
	for _, command := range []string{"/npc list", "/gear list", "/theme list"} {
		gm.Run(command).Want("!…")
	}
	for _, label := range gm.Suggestions("/fighter save", "archetype:") {
		if strings.HasSuffix(label, "…") {
			t.Errorf("a suggestion is cut off: %s", label)
		}
	}
}

// says returns an entry without placeholders in a language.
func says(code lang.Code, key lang.Key) string { return lang.Of(code).Say(key) }

func germanTable(t *testing.T) *table {
	table := newTable(t)
	table.SpeakInDiscord("de")
	return table
}

func TestTheLanguageFollowsDiscordUntilItIsSet(t *testing.T) {
	table := newTable(t)
	mod := table.Manager("Mod")
	mod.Run("/duel config").Want("House rules", "!language")
	table.server.SetLocale(table.channel.Guild, "es-419")
	mod.Run("/duel config").Want(says("es", "settings.house.title"), "language auto", "Español")
	table.server.SetLocale(table.channel.Guild, "pl")
	mod.Run("/duel list").Want("No duel is open")

	mod.Run("/duel config", "language:fr").Want(says("fr", "settings.house.title"), "language fr", "Français")
	table.Restart()
	table.SpeakInDiscord("de")
	mod.Run("/duel menu").Want(says("fr", "menu.practise"))
	table.Member("Ayla").Run("/duel config", "language:en").Want("!House rules")
	mod.Run("/duel config", "language:en").Want("language en: English")
	mod.Run("/duel config", "language:auto").Want(says("de", "settings.house.title"))
	mod.Run("/duel config", "language:pt-BR")
	mod.Run("/duel config", "reset:true").Want(says("de", "settings.house.reset"), "language pt-BR")
}

func TestADuelKeepsTheLanguageThatItWasOpenedIn(t *testing.T) {
	table := germanTable(t)
	mod := table.Manager("Mod")
	ayla, brann := table.Duel("health:2")
	old := table.Card()
	mod.Run("/duel config", "language:fr")
	table.Restart()
	exchange(ayla, "defend", brann, "defend")
	table.WantCard("Runde 2", "Schwer", "!Tour")
	brann.Panel().Want("Runde 2")
	ayla.PressOn(old, "heavy").Want("Runde 2", "!Tour") // A refusal that comes with the panel.
	ayla.Press("Yield").Want(says("de", "button.confirm"))
	exchange(ayla, "heavy", brann, "defend")
	table.WantCard(says("de", "button.rematch"))
	ayla.Run("/duel history", "match:1").Want("Runde 1")
	ayla.Run("/duel history").Want(lang.Of("fr").Say("past.finished_duels", lang.Count(1)))

	ayla.Press("Rematch").Want("Tour 1", "Lourd")
}

func TestAMovesRefusalIsInTheLanguageOfTheHouseRule(t *testing.T) {
	table := newTable(t)
	table.Duel()
	cass := table.Member("Cass")
	english := cass.Press("heavy").text()
	table.Manager("Mod").Run("/duel config", "language:de")
	cass.Press("heavy").Want("!"+english, "Duell")
}

func TestATournamentKeepsItsLanguageForItsBoardAndItsDuels(t *testing.T) {
	table := germanTable(t)
	j := openJoust(table, []string{"Ayla", "Brann"}, "thread:false")
	table.Manager("Mod").Run("/duel config", "language:es")
	j.organiser.Press("Start").Want(says("de", "board.done"))
	answer{table, standin.Reply{Message: table.Cards()[0]}}.Want(says("de", "board.format.knockout"))
	table.WantCard("Runde 1", says("de", "bracket.final"))
}

func TestTheLessonAndHelpFollowTheMembersOwnLanguage(t *testing.T) {
	table := germanTable(t)
	ayla := table.Member("Ayla")
	for locale, want := range map[string]lang.Code{"fr": "fr", "en-GB": "en", "pt-BR": "pt-BR", "pl": "de"} {
		ayla.Locale = locale
		own := want.Vocabulary()
		ayla.Run("/duel help").Want(says(want, "help.data.heading"))
		ayla.Run("/duel learn").Want(own.Rulebook["heavy"], own.Foes.Show("Mook"))
		ayla.Pick(own.Rulebook["heavy"]).Want(own.Foes.Show("Mook"), own.Rulebook["defend"])
		ayla.Run("/duel rules").Want(says("de", "guide.pressure.title"))
	}
}

func TestCommandsKeepTheirNamesAndAreDescribedInEveryLanguage(t *testing.T) {
	english := newTable(t).server.Commands()
	for locale, code := range map[string]lang.Code{"de": "de", "es-419": "es", "es-ES": "es", "fr": "fr", "pt-BR": "pt-BR"} {
		options := optionsByCommand("", standin.CommandsIn(locale, english))
		for path, all := range optionsByCommand("", english) {
			sameName := func(a, b standin.Command) bool { return a.Name == b.Name }
			if !slices.EqualFunc(all, options[path], sameName) {
				t.Errorf("%s has other options in %s", path, locale)
			}
			if at := slices.IndexFunc(all, func(o standin.Command) bool { return o.Name == "pace" }); at >= 0 {
				pace := options[path][at]
				if pace.Description != says(code, "option.pace") || pace.Choices[1].Name != says(code, "choice.pace.quick") {
					t.Errorf("%s has %+v in %s", path, pace, locale)
				}
			}
		}
	}
}

func TestFrenchFoesAreFoundByEitherName(t *testing.T) {
	table := newTable(t)
	gm := table.Member("GM")
	gm.Run("/duel skirmish", "npcs:Sbire").Want("⚠️") // An English server knows no such foe.
	table.SpeakInDiscord("fr")
	gm.Run("/npc save", "name:Chevalier noir")
	gm.Run("/duel skirmish", "npcs:deux sbires, 2 thugs et le capitaine, 2 chevaliers noirs").Want("!⚠️")
	table.WantCard("Sbire 1, 2", "Voyou 1, 2", "Capitaine", "Chevalier noir 1, 2", "!Thug")
	gm.Run("/gm remove", "fighter:thug 2", "match:2")
	table.WantCard("!Voyou 1, 2")
	for _, typed := range []string{"voy", "thu"} {
		if got := gm.Suggestions("/duel start", "npc:"+typed); !slices.Equal(got, []string{"Voyou"}) {
			t.Errorf("%q suggests %q", typed, got)
		}
	}
	gm.Run("/npc save", "name:Voyou", "health:9")
	gm.Run("/npc save", "name:Truand", "health:5").Want("**Truand**")
	gm.Run("/duel odds", "first:Thug", "second:Captain").Want("Voyou", "Capitaine", "santé 9")
}

func TestReadyMadeFoesOutlastAChangeOfLanguage(t *testing.T) {
	table := newTable(t)
	table.SpeakInDiscord("fr")
	gm, ayla := table.Manager("GM"), table.Member("Ayla")
	ayla.Run("/fighter save", "name:Ayla")
	gm.Run("/npc save", "name:Centinela", "health:9") // In Spanish that is also the ready-made foe's name.
	gm.Run("/encounter save", "name:Gate", "npcs:Sentinelle x2", "allies:aucun").Want("!Aucun")
	gm.Run("/duel skirmish", "npcs:Capitaine")
	gm.OpenForm(gm.Panel().Message, "Save as encounter").Submit("Yard")
	ayla.Run("/duel start", "npc:Voyou")
	ayla.Press("defend")
	confirm(ayla, "/duel yield")
	ayla.Run("/duel history", "npc:Thug").Want("Voyou")

	gm.Run("/duel config", "language:es")
	ayla.Press("Rematch").Want("Matón", "3/3", "!⚠️")
	gm.Run("/encounter list").Want("Centinela", "Capitán")
	gm.Run("/encounter save", "name:Gate", "stakes:La puerta")
	gm.Run("/encounter run", "name:Gate").Want("!⚠️", "!9/9")
	table.WantCard("Centinela 1, 2")
}

func TestFrenchGearIsFoundByEitherNameAndExportedInEnglish(t *testing.T) {
	table := newTable(t)
	table.SpeakInDiscord("fr")
	gm := table.Manager("GM")
	poison := says("fr", "effect.name.poison")
	gm.Run("/npc save", "name:A", "weapon:Rapiere").Want("rapière", "!rapier ")
	gm.Run("/npc save", "name:B", "weapon:dagger", "skill:Dard léger, contre: "+poison).Want("dague", "Dard léger")
	gm.Run("/npc save", "name:C", "archetype:chevalier").Want("épée longue", "!Raised Shield", "!knight")
	gm.Run("/npc save", "name:D", "weapon:Épée à deux mains +1").Want("Épée à deux mains +1")
	gm.Run("/npc save", "name:E", "weapon:Espadon").Want("Espadon")
	gm.Run("/gear save", "name:X", "effects:défense: "+says("fr", "effect.name.brutal")).Want("Défense", "!defend", "!rattle")
	gm.Run("/gear save", "name:Dague", "effects:"+poison+" sur Lourd")
	gm.Run("/duel config", "clock:deux jours et 1 heure").Want("2 jours 1 heure")
	export := string(gm.Run("/npc export").File(".csv"))
	for _, want := range []string{"name,health,", ",rapier,", ",dagger,", "Dard léger, counter: poison", ",longsword,"} {
		if !strings.Contains(export, want) {
			t.Errorf("want %q in\n%s", want, export)
		}
	}
	for _, code := range []string{"fr", "en"} {
		gm.Run("/duel config", "language:"+code)
		gm.Import(string(gm.Run("/npc export").File(".csv"))).Want("!→")
	}
	gm.Run("/gear list").Want("**dagger** deals Light 2, Heavy 1 (poison)")
	gm.Run("/npc list").Want("Épée à deux mains +1 deals Light 1, Heavy 3")
}

func TestAThemeIsExportedAndToldInTheServersLanguage(t *testing.T) {
	table := germanTable(t)
	mod := table.Manager("Mod")
	if file := string(mod.Run("/theme export", "name:blades").File(".yaml")); !strings.Contains(file, `language: "de"`) {
		t.Errorf("the export is\n%s", file)
	}
	mod.ImportTheme("name: Piraten\nwords:\n  heavy: Breitseite")
	mod.ImportTheme("name: Corsaires\nlanguage: fr\nwords:\n  heavy: Bordée")
	table.Duel("theme:Piraten")
	table.WantCard("Breitseite", "Abwehr")
	table.Duel("theme:Corsaires")
	table.WantCard("Bordée", "Défense", says("de", "button.my_panel"))
}

func TestASpanishRosterIsPreviewedInItsOwnWords(t *testing.T) {
	table := newTable(t)
	table.SpeakInDiscord("es")
	gm := table.Member("GM")
	gm.Import("Nombre;PG;Arma\nOrco;mucho;daga").Want("PG", "!hp")
	gm.Import("Nombre;Reflejos;Arma;Arquetipo;Vital\nOrco;3;Daga;berserker;sí").
		Want("reflejos 3", "arma daga", "vital sí", "!dagger", "!Fury", "!light")
}

func TestALateFoeIsNamedInTheDuelsLanguage(t *testing.T) {
	table := newTable(t)
	gm := table.Member("GM")
	gm.Run("/duel skirmish", "npcs:Thug")
	table.SpeakInDiscord("fr")
	gm.Run("/gm add", "npcs:Voyou")
	table.WantCard("Thug 2", "!Voyou")
}

func TestASpanishSpareIsFoundByTheNameThatIsSuggested(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	for _, weapon := range []string{"sabre", "épée", "maul"} {
		ayla.Run("/fighter save", "name:Ayla", "weapon:"+weapon)
	}
	for _, code := range []lang.Code{"es", "fr"} {
		table.SpeakInDiscord(code)
		for _, weapon := range []string{"sabre", "épée"} {
			shown := code.Vocabulary().Weapons.Show(weapon)
			ayla.Run("/fighter equip", "weapon:"+shown).Want("**" + shown + "**")
		}
	}
	table.SpeakInDiscord("en")
	ayla.Run("/fighter list").Want("épée deals Light 2", "sabre", "!saber")
}
