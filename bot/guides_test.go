package bot

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/standin"
)

// manual returns the text of the README and of each page under docs, by its path in the repository.
func manual(t *testing.T) map[string]string {
	t.Helper()
	repository, pages := os.DirFS(".."), map[string]string{}
	for _, pattern := range []string{"README.md", "docs/*.md", "docs/reference/*.md"} {
		paths, _ := fs.Glob(repository, pattern) // The patterns are sound.
		for _, each := range paths {
			text, err := fs.ReadFile(repository, each)
			if err != nil {
				t.Fatal(err)
			}
			pages[each] = string(text)
		}
	}
	return pages
}

// givenCommand is a slash command as a page gives it.
type givenCommand struct {
	path    string
	options []string
	// isStep is set for one on a line of its own, which the reader is told to type. Others are named in a sentence.
	isStep bool
}

var (
	commandOnPage = regexp.MustCompile("(?m)(^    |`)/([a-z]+(?: [a-z]+)*)( [a-z_]+:[^`\n]*)?(?:`|$)")
	// anyCommandOnPage also finds a mistyped command. It leaves out paths, which have a second slash.
	anyCommandOnPage = regexp.MustCompile("(?m)^ */\\w+(?: .*)?$|`/\\w+(?: [^`\n]*)?`")
)

// notCommands are routes and folders.
var notCommands = []string{"healthz", "metrics", "data"}

func commandsOn(page string) (all []givenCommand) {
	for _, found := range commandOnPage.FindAllStringSubmatch(page, -1) {
		if slices.Contains(notCommands, found[2]) {
			continue
		}
		// An effect such as "light: poison" is part of a value, and has a space after its colon.
		options := regexp.MustCompile(` ([a-z_]+:\S)`).ReplaceAllString(found[3], "\n$1")
		all = append(all, givenCommand{found[2], strings.Split(options, "\n")[1:], found[1] != "`"})
	}
	return all
}

// guideReader follows a guide from its top, with the others at the table doing their part.
type guideReader struct {
	*member
	players []*member
	admin   *member
}

func TestEveryCommandInTheGuidesWorks(t *testing.T) {
	t.Parallel()
	for page, name := range map[string]string{"docs/player.md": "Ayla", "docs/gm.md": "GM", "docs/operator.md": "GM"} {
		t.Run(page, func(t *testing.T) {
			table := newTable(t, withWelcome)
			reader := guideReader{member: table.Manager("GM"), admin: table.Manager("Admin")}
			for _, player := range []string{"Ayla", "Brann", "Cass"} {
				if reader.players = append(reader.players, table.Member(player)); player == name {
					reader.member = reader.players[len(reader.players)-1]
				}
			}
			commands := commandsOn(manual(t)[page])
			if len(commands) == 0 {
				t.Fatal("the guide gives no command")
			}
			for _, command := range commands {
				reader.follow(command)
			}
		})
	}
}

// follow types a command. One that is only named in a sentence may be refused, since it may not suit the moment.
func (r guideReader) follow(c givenCommand) {
	t := r.table
	isRequired := func(o standin.Command) bool { return o.Required }
	isExample := c.isStep || len(c.options) > 0
	if !isExample && slices.ContainsFunc(optionsByCommand("", t.server.Commands())[c.path], isRequired) {
		return
	}
	opensFight := slices.Contains([]string{"duel start", "duel skirmish", "encounter run"}, c.path)
	if c.isStep && (opensFight || slices.Contains([]string{"duel review", "party show"}, c.path)) {
		r.endOpenDuels()
	}
	logged := len(t.Log())
	reply := r.Run("/"+c.path, r.withIDs(c.options)...)
	result := t.Log()[logged:]
	if strings.Contains(result, "result=failed") || isExample && (!strings.Contains(result, "result=ok") || strings.Contains(reply.text(), "⚠️")) {
		t.Errorf("/%s %q gets:\n%s", c.path, c.options, reply.text())
	}
	if _, asks := controlOn(reply.Message, "Confirm"); asks && c.isStep && c.path != "duel yield" {
		r.Pick("Confirm")
	}
	if c.isStep {
		r.joinAndPlay(opensFight)
	}
}

func (r guideReader) withIDs(options []string) (typed []string) {
	for _, option := range options {
		for _, player := range r.players {
			option = strings.ReplaceAll(option, "@"+player.Name, player.ID)
		}
		typed = append(typed, strings.ReplaceAll(option, "@Game Master", "777"))
	}
	return typed
}

// joinAndPlay fills a new lobby and starts it, accepts an invitation, and plays the first round of a new fight.
func (r guideReader) joinAndPlay(isNewFight bool) {
	t := r.table
	offers := func(name string) bool {
		cards := t.Cards()
		if len(cards) == 0 {
			return false
		}
		_, found := controlOn(cards[len(cards)-1], name)
		return found
	}
	if offers("Join") {
		lobby := t.Card()
		for _, player := range r.players {
			player.PressOn(lobby, "Join")
		}
		r.PressOn(lobby, "Start")
	}
	for _, player := range r.players {
		for _, button := range []string{"Accept", "defend"} {
			if offers(button) && (isNewFight || button == "Accept") && strings.Contains(t.Card().Content, player.ID) {
				player.Press(button)
			}
		}
	}
}

var duelInList = regexp.MustCompile(`\[#(\d+)\]`)

func (r guideReader) endOpenDuels() {
	for _, found := range duelInList.FindAllStringSubmatch(r.admin.Run("/duel list").text(), -1) {
		confirm(r.admin, "/gm end", "match:"+found[1])
	}
}

func TestTheManualNamesOnlyCommandsAndOptionsThatExist(t *testing.T) {
	known := optionsByCommand("", newTable(t).server.Commands())
	for page, text := range manual(t) {
		for _, found := range anyCommandOnPage.FindAllString(text, -1) {
			if !commandOnPage.MatchString(strings.Replace(found, " …", "", 1)) {
				t.Errorf("%s has %q, which is not written as a command is", page, found)
			}
		}
		for _, c := range commandsOn(text) {
			options, exists := known[c.path]
			for each := range known {
				exists = exists || strings.HasPrefix(each, c.path+" ")
			}
			if !exists && page != "docs/changelog.md" {
				t.Errorf("%s names /%s", page, c.path)
			}
			for _, option := range c.options {
				name, _, _ := strings.Cut(option, ":")
				if !slices.ContainsFunc(options, func(o standin.Command) bool { return o.Name == name }) {
					t.Errorf("%s gives /%s the option %s", page, c.path, name)
				}
			}
		}
	}
}

func TestEachGuideCanBeReadInTenMinutes(t *testing.T) {
	const wordsInAMinute = 180
	for _, page := range []string{"docs/player.md", "docs/gm.md", "docs/operator.md"} {
		if words := len(strings.Fields(manual(t)[page])); words == 0 || words > 10*wordsInAMinute {
			t.Errorf("%s has %d words", page, words)
		}
	}
}

var (
	linkOnPage    = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	headingOnPage = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInAnchor   = regexp.MustCompile(`[^\pL\d _-]`)
)

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	pages := manual(t)
	for page, text := range pages {
		for _, link := range linkOnPage.FindAllStringSubmatch(text, -1) {
			target := page
			if link[1] != "" {
				target = path.Join(path.Dir(page), link[1])
			}
			isMeant := func(heading []string) bool {
				return strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-") == link[2]
			}
			_, err := os.Stat(path.Join("..", target))
			if err != nil || link[2] != "" && !slices.ContainsFunc(headingOnPage.FindAllStringSubmatch(pages[target], -1), isMeant) {
				t.Errorf("%s links to %s#%s", page, link[1], link[2])
			}
		}
	}
}
