package render

import "testing"

// Seats and entrants that an earlier release stored still have signed links.
func TestAStoredPortraitIsSentWithoutItsSignature(t *testing.T) {
	const link = "https://cdn.discordapp.com/attachments/1/2/lich.png"
	if got := Thumbnail(link + "?ex=1&is=2&hm=3&").URL; got != link {
		t.Errorf("the link sent is %s", got)
	}
}
