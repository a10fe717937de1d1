package doctor

import (
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"

	"duelbot/store"
)

// The lines together are a report that an operator can paste where anyone reads it.

const discordHost = "discord.com"

// describe begins the report with what whoever reads a bug report needs to know.
func (d *doctor) describe() {
	d.line("info", "duelbot", fmt.Sprintf("%s on %s/%s with %d cores, %s, SQLite %s",
		d.Version, runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version(), store.SQLiteVersion()))
	api, guild := "is Discord's", "is not set"
	if d.APIURL.Host != discordHost {
		api = "is not Discord's"
	}
	if d.Guild != "" {
		guild = "is set"
	}
	d.line("info", "settings", fmt.Sprintf("api_url %s, guild %s, shard_count is %d", api, guild, d.Shards))
}

var (
	// discordID keeps the last four digits, by which the operator can still tell which server or message is meant.
	discordID = regexp.MustCompile(`\b\d{13,16}(\d{4})\b`)
	anyURL    = regexp.MustCompile(`\b(?:https?|wss?|socks5h?)://[^\s"]+`)
	// ownLink matches the links in the cures.
	ownLink = regexp.MustCompile(`^https://(?:discord\.com/developers/applications|discordstatus\.com)[,.]?$`)
	// networkAddress matches what Go's errors have of a host, a proxy or a name server.
	networkAddress = regexp.MustCompile(
		`\b\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?\b|\[[0-9a-fA-F:.%\w]+\]:\d+|\b[\w.-]+\.[a-z]+:\d+\b`)
	lookedUpHost     = regexp.MustCompile(`\blookup [^\s:]+`)
	certificateHosts = regexp.MustCompile(`certificate is (?:valid for .*, not|not valid for .* to match) [\w.-]*\w`)
)

// withoutPrivateDetails takes out folders, which often have a person's name, and addresses and ids.
func (d *doctor) withoutPrivateDetails(text string) string {
	for _, folder := range d.privateFolders() {
		// A folder begins a path, and is never a part of a word or of a link.
		asPath := regexp.MustCompile(`(^|[\s"'(])` + regexp.QuoteMeta(folder) + `([/\\:])`)
		text = asPath.ReplaceAllString(text, "$1…$2")
	}
	text = anyURL.ReplaceAllStringFunc(text, func(link string) string {
		if ownLink.MatchString(link) {
			return link
		}
		return "(an address)"
	})
	text = networkAddress.ReplaceAllString(text, "(an address)")
	text = lookedUpHost.ReplaceAllString(text, "lookup (a host)")
	text = certificateHosts.ReplaceAllString(text, "certificate is for another host")
	if host := d.APIURL.Hostname(); host != discordHost {
		text = regexp.MustCompile(`\b`+regexp.QuoteMeta(host)+`:\d+`).ReplaceAllString(text, "(an address)")
	}
	return discordID.ReplaceAllString(text, "…$1")
}

// privateFolders returns the database's folder and those above it, the longest first.
// An error may spell them as the setting does, tidied, in full, or as they are behind a link.
func (d *doctor) privateFolders() (folders []string) {
	paths := []string{d.Database, filepath.Clean(d.Database), d.file()}
	for _, path := range []string{d.Database, d.file()} {
		if full, err := filepath.Abs(path); err == nil {
			paths = append(paths, full)
		}
	}
	for _, path := range paths {
		for end, char := range path {
			if end > 0 && (char == '/' || char == filepath.Separator) {
				folders = append(folders, path[:end])
			}
		}
	}
	slices.SortFunc(folders, func(a, b string) int { return len(b) - len(a) })
	return folders
}
