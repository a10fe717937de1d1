// Package foelist reads a list of foes as people type it, such as "4 goblins and a wolf, Boss x2".
// It knows nothing of sheets.
package foelist

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"duelbot/rules/names"

	"golang.org/x/text/unicode/norm"

	"duelbot/rules/lang"
)

// Group is so many of one NPC.
type Group struct {
	Name  string
	Count int
}

// Known reports whether there is an NPC of a name, which decides where a list is in doubt.
type Known func(name string) bool

func sameName(a, b string) bool { return names.Key(a) == names.Key(b) }

// maxListLength bounds the work of trying every run of pieces as one name.
const maxListLength = 1000

// roomBesideName is how many characters a count and an article may add to a name.
const roomBesideName = 20

// ErrNoRoom is the error for a list of too many. The caller, who knows what the limit means, tells the member.
var ErrNoRoom = errors.New("the list is of too many")

// Parse reads a list of at most so many foes, in English or in the language.
// A name that is given twice makes one group.
func Parse(language lang.Code, text string, known Known, most int) ([]Group, error) {
	if utf8.RuneCountInString(text) > maxListLength {
		return nil, lang.Error("foes.too_long", lang.Number("Limit", maxListLength))
	}
	mentions, err := wordingOf(language).readMentions(text, known, most)
	if err != nil {
		return nil, err
	}
	var groups []Group
	total := 0
	for _, m := range mentions {
		if m.mayBeCountAmong(mentions) {
			return nil, lang.Error("foes.count_or_label", lang.Text("Name", m.Name), lang.Number("Number", m.label))
		}
		if m.isLabelAmong(mentions) {
			m.Count = 1
		}
		total += min(m.Count, most+1) // A huge count must not overflow the total.
		if total > most {
			return nil, ErrNoRoom
		}
		groups = merge(groups, m.Group)
	}
	if groups == nil {
		return nil, lang.Error("foes.empty")
	}
	return groups, nil
}

func merge(groups []Group, more Group) []Group {
	at := slices.IndexFunc(groups, func(group Group) bool { return sameName(group.Name, more.Name) })
	if at < 0 {
		return append(groups, more)
	}
	groups[at].Count += more.Count
	return groups
}

func (w *wording) readMentions(text string, known Known, most int) ([]mention, error) {
	text = tidy(text) + " " // With the space, a last "and" is a separator too.
	var mentions []mention
	for pieces := w.splitList(text); len(pieces) > 0; {
		next, used := w.nextMention(text, pieces, known)
		pieces = pieces[used:]
		if next.Name == "" {
			continue
		}
		var err error
		next.Name, err = names.Clean(next.Name)
		if err != nil {
			return nil, err
		}
		if next.Count < 1 {
			return nil, lang.Error("foes.count_is_zero", lang.Text("Name", next.Name))
		}
		mentions = append(mentions, next)
		if len(mentions) > most {
			return nil, ErrNoRoom
		}
	}
	return mentions, nil
}

// tidy leaves single spaces between words, as the patterns expect.
func tidy(text string) string { return norm.NFC.String(strings.Join(strings.Fields(text), " ")) }

var comma = regexp.MustCompile(` ?[,，、] ?`)

// nextMention reads the longest run of pieces that is a known name, or else the first piece.
func (w *wording) nextMention(text string, pieces []piece, known Known) (next mention, used int) {
	// A name may open with a separator, as "+1 Sword" does. Heaps of separators are not worth trying.
	if len(pieces) > 2 && pieces[0].isEmpty(text) && pieces[1].isEmpty(text) {
		return mention{}, 1
	}
	for used = min(len(pieces), names.MaxLength); used >= 1; used-- {
		run := text[pieces[0].start:pieces[used-1].end]
		if utf8.RuneCountInString(run) > names.MaxLength+roomBesideName {
			continue
		}
		// As typed comes first, since a saved name may end in a full stop.
		respaced := comma.ReplaceAllString(run, ", ")
		for _, spelling := range slices.Compact([]string{run, respaced, cutFullStop(respaced)}) {
			if found, isKnown := w.knownMention(tidy(spelling), known); isKnown {
				return found, used
			}
		}
	}
	first := text[pieces[0].start:pieces[0].end]
	return w.unknownMention(tidy(cutFullStop(first))), 1
}

// fullStop captures a last word before its full stop. It leaves out "R.O.B.", whose stops belong to it.
var fullStop = regexp.MustCompile(`((?:^| )[^ .]*)[.。] *$`)

func cutFullStop(text string) string { return fullStop.ReplaceAllString(text, "$1") }

// plainCount finds the counts of "Orc x2", "2x Orc" and "2 orcs", but not the number of "47 Ronin".
var plainCount = regexp.MustCompile(`(?:[ (][xX]|[×*]) ?[0-9]+\b|(?:^| )[0-9]+ ?(?:[xX]\b|×)|(?:^| )[0-9]+ \p{Ll}`)

// HasPlainCount reports whether a text has a count that is unlikely to be part of a name.
func HasPlainCount(text string) bool { return plainCount.MatchString(tidy(text)) }
