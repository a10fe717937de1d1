package roster

import (
	"fmt"
	"strconv"
)

// escapeQuoted prepares a text that an entry puts in quotation marks. Any line break or quote in it gets a backslash.
func escapeQuoted(text string) string {
	quoted := strconv.Quote(text)
	return quoted[1 : len(quoted)-1]
}

// cellExcerpt is escapeQuoted for the start of a cell, which may be of any length.
func cellExcerpt(cell string) string { return escapeQuoted(fmt.Sprintf("%.40s", cell)) }

// linkExcerpt is cellExcerpt for a link, of which more is needed to know it by.
func linkExcerpt(link string) string { return escapeQuoted(fmt.Sprintf("%.60s", link)) }
