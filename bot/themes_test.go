package bot

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"duelbot/bot/service/guild"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
)

const noir = `name: Noir
about: Rain, and bad decisions
words:
  heavy: Haymaker
`

func (m *member) ImportTheme(file string) answer {
	m.table.Helper()
	upload := m.table.server.Upload("theme.yaml", []byte(file))
	return m.do(m.command(call("/theme import", "file:"+upload.ID)), "runs /theme import")
}

func TestEveryStockThemeShowsWhatBeatsWhat(t *testing.T) {
	t.Parallel()
	for _, name := range theme.StockNames() {
		t.Run(name, func(t *testing.T) {
			table, words := newTable(t), theme.Stock(lang.EnglishCode, name)
			ayla, brann := table.Duel("theme:"+name, "clock:1 day")
			beats := words.Word("light") + " beats " + words.Word("counter")
			table.WantCard(beats, "["+words.Word("heavy")+"]")
			exchange(ayla, "defend", brann, "defend")
			if name != "blades" {
				table.WantCard("Round 2.", beats)
			}
			table.Duel("theme:"+name, "rules:swords")
			table.WantCard(words.Word("rock") + " beats ✂️ " + words.Word("scissors"))
		})
	}
}

func TestAServersOwnTheme(t *testing.T) {
	table := newTable(t)
	mod, player := table.Manager("Mod"), table.Member("Player")
	player.Refused(refusal.ThemesAreForGMs, func() answer { return player.ImportTheme(noir) })
	player.Refused(refusal.NoSuchTheme, func() answer { return player.Run("/duel start", "theme:noir") })
	mod.Refused(refusal.NoSuchTheme, func() answer { return mod.Run("/duel config", "theme:noir") })
	mod.ImportTheme(noir+"  lihgt: Jab\n").Want("Nothing was imported", "line 5", "lihgt")
	mod.Refused(refusal.ThemeTooLarge, func() answer { return mod.ImportTheme(noir + strings.Repeat("#", theme.MaxBytes)) })

	mod.ImportTheme(noir).Want("Imported **Noir**", "1 of the 21 words")
	mod.Run("/duel config", "theme:NOIR").Want("theme Noir")
	player.Run("/theme list").Want("**Noir** Rain, and bad decisions · ✅", "**wuxia**")
	if offered := player.Suggestions("/duel start", "theme:rain"); len(offered) != 1 {
		t.Errorf("offered %q", offered)
	}
	ayla, brann := table.Duel("health:1")
	first := table.Card()
	table.WantCard("[Haymaker]", "[Light]")
	table.Duel("theme:default")
	table.WantCard("[Heavy]")

	replaced := mod.ImportTheme(strings.Replace(noir, "Haymaker", "Sap", 1)).Want("It replaces")
	if string(replaced.File(".yaml")) != noir {
		t.Errorf("the file handed back is %q", replaced.File(".yaml"))
	}
	table.Duel()
	table.WantCard("[Sap]")
	mod.Run("/theme delete", "name:noir").Want("Deleted **Noir**")
	mod.Refused(refusal.NotOwnTheme, func() answer { return mod.Run("/theme delete", "name:guns") })
	mod.Run("/duel config").Want("theme default")

	ayla.PressOn(first, "heavy")
	brann.PressOn(first, "defend")
	table.WantCard("Haymaker beats Defend")
	ayla.Story(1).Want("Haymaker vs Defend")
	ayla.Press("Rematch")
	table.WantCard("[Heavy]")
}

func TestAThemeStartsFromAnExport(t *testing.T) {
	table := newTable(t)
	mod := table.Manager("Mod")
	file := string(mod.Run("/theme export", "name:Guns").File("guns.yaml"))
	light := theme.Stock(lang.EnglishCode, "guns").Word("light")
	mod.ImportTheme(strings.Replace(file, `light: "`+light, `light: "Schuss`, 1)).Want("place of the stock theme")
	ayla, brann := table.Duel("theme:guns", "health:1")
	table.WantCard("[Schuss]")
	exchange(ayla, "heavy", brann, "defend")
	mod.Run("/theme delete", "name:guns")
	ayla.Press("Rematch")
	table.WantCard("[" + light + "]")

	for i := range guild.MaxThemes {
		mod.ImportTheme(fmt.Sprintf("name: %s%02d\nabout: %s", strings.Repeat("_", 38), i, strings.Repeat("é", 100)))
	}
	mod.Refused(refusal.TooManyThemes, func() answer { return mod.ImportTheme(noir) })
	mod.Run("/theme list").Want("**wits**", "`/theme import` it")
}

var placeholdersThenLines = regexp.MustCompile(`(?m)^  # Placeholders: (.*)\n(  \w+:\n)(?:    - .*\n)+`)

// longestTheme has the longest words and lines allowed, in characters that count double, with the most placeholders.
func longestTheme() string {
	file := placeholdersThenLines.ReplaceAllStringFunc(string(theme.Export(lang.English(), "blades")), func(moment string) string {
		parts := placeholdersThenLines.FindStringSubmatch(moment)
		allowed := regexp.MustCompile(`\{\w+\}`).FindAllString(parts[1], -1)
		line := ""
		for i := 0; i < theme.MaxPlaceholders && allowed != nil; i++ {
			line += allowed[i%len(allowed)]
		}
		return fmt.Sprintf("%s    - \"%s%s\"\n", parts[2], line, strings.Repeat("𝔸", theme.MaxLineLength-len(line)))
	})
	words, rest, _ := strings.Cut(file, "icons:")
	letter := '𝔞'
	return regexp.MustCompile(`(?m)^(  \w+): .*$`).ReplaceAllStringFunc(words, func(entry string) string {
		key, _, _ := strings.Cut(entry, ":")
		letter++
		return key + ": " + strings.Repeat(string(letter), theme.MaxWordLength)
	}) + "icons:" + rest
}

// The stand-in fails the test for any message past one of Discord's limits.
func TestTwelveFightersWhoWriteTheMostAllowedLoseNoWord(t *testing.T) {
	table := newTable(t)
	gm := table.Manager("GM")
	gm.ImportTheme(longestTheme()).Want("Imported")
	gm.Run("/duel skirmish", "theme:blades", "melee:open", "health:99", "stakes:"+strings.Repeat("_", 300))
	var players []*member
	for i := range rules.MaxSeats {
		player := table.Member(fmt.Sprint("Player ", i))
		player.Run("/fighter save", fmt.Sprintf("name:%c%s", 'A'+i, strings.Repeat("*", 63)),
			"weapon:"+strings.Repeat("_", 64), "portrait:https://example.com/"+strings.Repeat("p", 480))
		player.Press([]string{"🔵 Blue side", "🟧 Orange side"}[2*i/rules.MaxSeats])
		players = append(players, player)
	}
	gm.Press("Start")

	var written []string
	rounds := 2
	if testing.Short() {
		rounds = 1
	}
	for round := range rounds {
		for i, player := range players {
			// Escaping doubles these.
			text := fmt.Sprintf("%d%c%s.", round, 'a'+i, strings.Repeat("#", duel.MaxDescriptionLength-3))
			shown := strings.ReplaceAll(text, "#", `\#`)
			written = append(written, shown)
			player.Describe(text).Want(shown)
			player.Press([]string{"heavy", "defend", "light"}[i%3])
		}
	}
	gm.Run("/gm end")
	gm.Pick("Confirm")
	table.Channel().InOrder(written...)

	page := gm.Run("/duel history", "match:1")
	file, pages := string(page.File(".md")), page.text()
	count, err := strconv.Atoi(regexp.MustCompile(`\d+$`).FindString(page.Embeds[0].Footer.Text)) // Page 1 of 9
	table.must(err)
	for range count - 1 {
		page = gm.Pick("Next")
		pages += page.text()
	}
	for i, text := range written {
		if !strings.Contains(file, text) || !strings.Contains(pages, text) {
			t.Errorf("description %d is not whole in the history", i)
		}
	}
	if told, shown := strings.Count(file, "𝔸"), strings.Count(pages, "𝔸"); shown < told-theme.MaxLineLength {
		t.Errorf("the file has %d characters of the theme's, and the pages only %d", told, shown)
	}
}
