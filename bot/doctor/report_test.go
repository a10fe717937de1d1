package doctor

import (
	"net/url"
	"path/filepath"
	"testing"
)

func TestAReportHasNoAddressOrWholeID(t *testing.T) {
	d := &doctor{Config: Config{Database: "/app/duelbot.db", APIURL: &url.URL{Host: "relay:8080"}}}
	for text, want := range map[string]string{
		"there are copies in server 123456789012345678":                 "there are copies in server …5678",
		`Get "https://me:pw@relay.example/api/v9/x": EOF`:               `Get "(an address)": EOF`,
		"proxyconnect tcp: dial tcp 192.0.2.7:3128: refused":            "proxyconnect tcp: dial tcp (an address): refused",
		"dial tcp relay:8080: refused":                                  "dial tcp (an address): refused",
		"lookup proxy.corp.example on [2001:db8::1]:53: no such host":   "lookup (a host) on (an address): no such host",
		"lookup zoes-laptop: no such host":                              "lookup (a host): no such host",
		"certificate is valid for zoes-nas, b.example, not x.io":        "certificate is for another host",
		"certificate is not valid for any names, but wanted to match x": "certificate is for another host",
		tokenCure:   tokenCure,
		installCure: installCure,
		"go1.26.8, SQLite 3.53.0, at embeds.0.title: BASE_TYPE_MAX_LENGTH": "go1.26.8, SQLite 3.53.0, at embeds.0.title: BASE_TYPE_MAX_LENGTH",
	} {
		if got := d.withoutPrivateDetails(text); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAReportHasNoFolderHoweverItIsSpelled(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, database := range []string{"/home/zoe/bot/d.db", "/home//zoe/./bot/d.db", "../zoe/bot/d.db", "~/zoe/d.db", "zoe/d.db"} {
		d := &doctor{Config: Config{Database: database, APIURL: &url.URL{Host: discordHost}}}
		full, err := filepath.Abs(database)
		if err != nil {
			t.Fatal(err)
		}
		for text, want := range map[string]string{
			database + "-wal cannot be written":           "…/d.db-wal cannot be written",
			"open " + full + ": permission denied":        "open …/d.db: permission denied",
			"lstat " + filepath.Dir(database) + ": error": "lstat …: error",
		} {
			if got := d.withoutPrivateDetails(text); got != want {
				t.Errorf("with %s: got %q, want %q", database, got, want)
			}
		}
	}
}
