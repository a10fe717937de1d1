package roster_test

import (
	"strings"
	"testing"

	"duelbot/bot/roster"
	"duelbot/rules/sheet"
)

func TestARefusedPortraitNamesItsCause(t *testing.T) {
	for link, want := range map[string]string{
		"http://example.com/a.png":                        `begins with "https://"`,
		"my face.png":                                     `begins with "https://"`,
		"https://example.com/my face.png":                 "a space",
		"https://example.com/my\u00a0face.png":            "a space",
		"https://example.com/100%.png":                    "%25",
		"https://me:secret@example.com/a.png":             "a password",
		"https://pictures/a.png":                          `needs a site`,
		"https://example.com:big/a.png":                   "invalid port",
		"https://example.com/" + strings.Repeat("a", 481): "500 characters at most, and that has 501",
	} {
		npc := sheet.Named("Lich")
		problems := apply(t, &npc, roster.Cells{"portrait": link})
		if len(problems) != 1 || !strings.Contains(problems[0].Error(), want) {
			t.Errorf("%s gives %v, want %q", link, problems, want)
		}
	}
}

func TestAnUploadedPortraitLosesItsSignature(t *testing.T) {
	const (
		signature = "ex=65d903de&is=65c68ede&hm=2481f30dd67f503f54d020ae3b5533b9987fae4e55f2b4e3926e08a3fa3ee24f&"
		upload    = "https://cdn.discordapp.com/attachments/1/2/"
		resized   = "https://media.discordapp.net/attachments/1/2/a.png?"
	)
	longest := upload + strings.Repeat("a", 500-len(upload))
	for link, want := range map[string]string{
		upload + "a.png?" + signature:                 upload + "a.png",
		"<" + upload + "a.png?" + signature + ">":     upload + "a.png",
		resized + signature + "=&width=9&format=webp": resized + "width=9&format=webp",
		longest + "?" + signature:                     longest,
		"https://example.com/attachments/a?ex=1&is=2": "https://example.com/attachments/a?ex=1&is=2",
	} {
		npc := sheet.Named("Lich")
		if problems := apply(t, &npc, roster.Cells{"portrait": link}); problems != nil || npc.Portrait != want {
			t.Errorf("%s gives %s, %v", link, npc.Portrait, problems)
		}
	}
}
