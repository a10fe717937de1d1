package doctor

import (
	"net/url"
	"path/filepath"
	"testing"
)

func TestAReportHasNoFolderAddressOrWholeID(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "zoe", "bot")
	d := &doctor{Config: Config{Database: filepath.Join(folder, "duelbot.db"), APIURL: &url.URL{Host: "relay:8080"}}}
	for text, want := range map[string]string{
		d.Database + "-wal cannot be written":                          "…/duelbot.db-wal cannot be written",
		"lstat " + filepath.Dir(folder) + ": permission denied":        "lstat …: permission denied",
		"there are copies in server 123456789012345678":                "there are copies in server …5678",
		`Get "https://me:pw@relay.example/api/v9/x": EOF`:              `Get "(an address)": EOF`,
		"proxyconnect tcp: dial tcp 192.0.2.7:3128: refused":           "proxyconnect tcp: dial tcp (an address): refused",
		"lookup proxy.corp.example on [2001:db8::1]:53: no such host":  "lookup (a host) on (an address): no such host",
		"lookup relay: no such host":                                   "lookup (a host): no such host",
		"certificate is valid for a.corp.example, b.example, not x.io": "certificate is valid for (a host), not (a host)",
		tokenCure:   tokenCure,
		installCure: installCure,
		"go1.26.8, SQLite 3.53.0, at embeds.0.title: BASE_TYPE_MAX_LENGTH": "go1.26.8, SQLite 3.53.0, at embeds.0.title: BASE_TYPE_MAX_LENGTH",
	} {
		if got := d.withoutPrivateDetails(text); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
