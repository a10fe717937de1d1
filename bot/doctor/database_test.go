package doctor

import (
	"net/url"
	"strings"
	"testing"
)

func TestTheDiskMustHoldTheDatabaseTwiceMore(t *testing.T) {
	for free, want := range map[uint64]string{
		249: "FAIL  disk: 249 MiB are free, and the database needs 250. Make room",
		250: "ok    disk: 250 MiB are free",
	} {
		var out strings.Builder
		(&doctor{Config: Config{APIURL: new(url.URL)}, out: &out}).judgeSpace(free*mebibyte, 100*mebibyte)
		if !strings.HasPrefix(out.String(), want) {
			t.Error(out.String())
		}
	}
}
