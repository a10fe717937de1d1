package roster

import (
	"errors"
	"slices"

	"duelbot/bot/roster/workbook"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/names"
)

// resemblance says how much a worksheet looks like a roster.
type resemblance int

const (
	noRoster resemblance = iota
	// headerAlone has no rows under its header, as in a form that is not filled in.
	headerAlone
	// namesAlone may as well be a cover page that says "Characters", or a list of places.
	namesAlone
	namesAndStats
	namesAndHealth
)

func resemblanceOf(language lang.Code, text string) resemblance {
	header, _, err := findHeader(language, text)
	if err != nil {
		// Such a worksheet is chosen over a cover page, so that the GM hears what is wrong with its header.
		hasStats := func(c headerCandidate) bool { return c.headsStats() && headsHealth(c) }
		if slices.ContainsFunc(topRows(language, text), hasStats) {
			return namesAndStats
		}
		return noRoster
	}
	for row := range (table{text, header.separator}).rows() {
		switch {
		case row.number <= header.number:
			continue
		case headsHealth(header):
			return namesAndHealth
		case header.headings > 1:
			return namesAndStats
		}
		return namesAlone
	}
	return headerAlone
}

func headsHealth(c headerCandidate) bool {
	return slices.ContainsFunc(c.english, func(cell string) bool {
		return len(cell) <= names.MaxLength && suggestsHealth.MatchString(normalizeHeading(cell))
	})
}

// tab is a worksheet of a workbook, without its cells.
type tab struct {
	name        string
	isHidden    bool
	resemblance resemblance
}

// worksheetChoice is the worksheet that was named, or else the first visible one that looks most like a roster.
type worksheetChoice struct {
	chosen      worksheetText
	resemblance resemblance
	others      []tab
}

// readWorkbook reads the NPCs of one worksheet, and says which it was if there are several.
func readWorkbook(l lang.Language, upload Upload, defaults match.Sheet, armoury Armoury) (File, error) {
	choice, err := chooseWorksheet(upload)
	if err != nil {
		return File{}, err
	}
	if len(choice.others) == 0 {
		return choice.chosen.read(l, defaults, armoury)
	}
	if choice.resemblance == noRoster && upload.Worksheet == "" {
		return File{}, choice.errNoRoster()
	}
	name := lang.Text("Sheet", cellExcerpt(choice.chosen.name))
	others := lang.Part("Others", listTabs(choice.others)...)
	file, err := choice.chosen.read(l, defaults, armoury)
	if err != nil {
		inSheet := lang.Error("workbook.in_sheet", name, others)
		return File{}, errors.Join(inSheet, err)
	}
	file.WorksheetNote = l.Say("workbook.sheet_read", name, others)
	if otherRosters := choice.otherRosters(); otherRosters != nil && upload.Worksheet == "" {
		warning := lang.New("workbook.warning.other_rosters", lang.Part("Others", listTabs(otherRosters)...))
		file.Doubts = slices.Insert(file.Doubts, 0, l.Render(warning, nil))
	}
	return file, nil
}

func chooseWorksheet(upload Upload) (choice worksheetChoice, err error) {
	worksheets, err := workbook.Open(upload.Data)
	if err != nil {
		return worksheetChoice{}, err
	}
	var tabs []tab
	chosenAt, room := -1, workbook.MaxTextBytes
	for at, worksheet := range worksheets {
		converted, err := textOfWorksheet(worksheet, room)
		if err != nil {
			return worksheetChoice{}, err
		}
		room -= len(converted.text)
		converted.language = upload.Language
		converted = converted.withCellsSplit()
		this := tab{name: worksheet.Name, isHidden: worksheet.Hidden}
		this.resemblance = resemblanceOf(upload.Language, converted.text)
		isBestSoFar := !this.isHidden && (chosenAt < 0 || this.resemblance > choice.resemblance)
		if upload.Worksheet == "" && isBestSoFar || upload.Worksheet != "" && upload.names(this) {
			chosenAt, choice.chosen, choice.resemblance = at, converted, this.resemblance
		}
		tabs = append(tabs, this)
	}
	if chosenAt < 0 && upload.Worksheet != "" {
		return worksheetChoice{}, lang.Error("workbook.no_such_sheet",
			lang.Text("Typed", cellExcerpt(upload.Worksheet)), lang.Part("Sheets", listTabs(tabs)...))
	}
	if chosenAt < 0 {
		return worksheetChoice{}, errHiddenRoster(tabs[0])
	}
	choice.others = slices.Delete(tabs, chosenAt, chosenAt+1)
	return choice, nil
}

func (u Upload) names(worksheet tab) bool { return names.Key(u.Worksheet) == names.Key(worksheet.name) }

// otherRosters lists the other worksheets that the GM could have meant.
func (c worksheetChoice) otherRosters() (otherRosters []tab) {
	for _, other := range c.others {
		if other.resemblance >= min(c.resemblance, namesAndStats) {
			otherRosters = append(otherRosters, other)
		}
	}
	return otherRosters
}

func (c worksheetChoice) errNoRoster() error {
	if at := slices.IndexFunc(c.others, func(other tab) bool { return other.resemblance >= namesAlone }); at >= 0 {
		return errHiddenRoster(c.others[at])
	}
	all := append([]tab{{name: c.chosen.name}}, c.others...)
	return lang.Error("workbook.no_roster", lang.Part("Sheets", listTabs(all)...))
}

func errHiddenRoster(hidden tab) error {
	return lang.Error("workbook.roster_is_hidden", lang.Text("Sheet", cellExcerpt(hidden.name)))
}

// tabsListed is how many worksheets one sentence names.
const tabsListed = 10

func listTabs(tabs []tab) (list []lang.Phrase) {
	for _, each := range tabs[:min(len(tabs), tabsListed)] {
		name := lang.Text("Name", cellExcerpt(each.name))
		if each.isHidden {
			list = append(list, lang.New("workbook.tabs.hidden", name))
		} else {
			list = append(list, lang.New("workbook.tabs.visible", name))
		}
	}
	if len(tabs) > tabsListed {
		list = append(list, lang.New("workbook.tabs.more", lang.Count(len(tabs)-tabsListed)))
	}
	return list
}
