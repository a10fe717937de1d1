package names

import (
	"fmt"
	"slices"
	"strings"
)

// ShortenApart cuts each name with a function, and keeps apart those that would come out the same.
// Those lose the words that they begin with: Captain Blackwood becomes "…Blackwood". If that is
// not enough, they are numbered by their place in the list.
func ShortenApart(all []string, shorten func(string) string) []string {
	short := make([]string, len(all))
	for i, name := range all {
		short[i] = shorten(name)
	}
	if slices.Equal(all, short) && !slices.ContainsFunc(all, endsLikeACut) {
		return short
	}
	for _, alike := range lookAlikes(all, short) {
		shared := sharedWords(all, alike)
		for _, i := range alike {
			if rest := strings.Fields(all[i])[shared:]; shared > 0 && len(rest) > 0 {
				short[i] = shorten("…" + strings.Join(rest, " "))
			}
		}
	}
	for _, alike := range lookAlikes(all, short) {
		for _, i := range alike {
			short[i] = shorten(fmt.Sprint(all[i], " ", i+1))
		}
	}
	return short
}

// cutMarks are what a name that was cut can end with.
const cutMarks = "… "

func endsLikeACut(name string) bool { return strings.TrimRight(name, cutMarks) != name }

// lookAlikes returns the places of each group of different names that are cut to the same text.
func lookAlikes(all, short []string) [][]int {
	byText := map[string][]int{}
	for i, text := range short {
		text = strings.TrimRight(text, cutMarks)
		byText[text] = append(byText[text], i)
	}
	var groups [][]int
	for text, group := range byText {
		differ := slices.ContainsFunc(group, func(i int) bool { return all[i] != all[group[0]] })
		if differ && text != "" {
			groups = append(groups, group)
		}
	}
	return groups
}

// sharedWords counts the words with which the names at these places all begin.
func sharedWords(all []string, places []int) int {
	shared := strings.Fields(all[places[0]])
	for _, i := range places[1:] {
		words, count := strings.Fields(all[i]), 0
		for count < min(len(shared), len(words)) && shared[count] == words[count] {
			count++
		}
		shared = shared[:count]
	}
	return len(shared)
}
