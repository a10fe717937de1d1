package workbook

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

// numberFormat is as much of a cell's format as changes what its number means. So "1,200.00" and "5 hp" are read as
// the numbers that they show, while a date or a percentage cannot pass for the number that it is stored as.
type numberFormat int

const (
	plainNumber numberFormat = iota
	percentage
	dateOrTime
)

// numberFormats has the format of each of a workbook's styles.
type numberFormats struct {
	byStyle []numberFormat
	// datesFrom1904 is set by old versions of Excel for the Mac.
	datesFrom1904 bool
}

// takeNumberFormats leaves the file without any, since excelize would parse a format anew for every cell.
func takeNumberFormats(file *excelize.File) numberFormats {
	properties, styles := file.WorkBook.WorkbookPr, file.Styles
	formats := numberFormats{datesFrom1904: properties != nil && properties.Date1904}
	if styles == nil || styles.CellXfs == nil {
		return formats
	}
	custom := map[int]numberFormat{}
	if styles.NumFmts != nil {
		for _, format := range styles.NumFmts.NumFmt {
			custom[format.NumFmtID] = customFormat(format.FormatCode)
		}
	}
	for _, style := range styles.CellXfs.Xf {
		id := 0
		if style.NumFmtID != nil {
			id = *style.NumFmtID
		}
		format, isCustom := custom[id]
		if !isCustom {
			format = builtInFormat(id)
		}
		formats.byStyle = append(formats.byStyle, format)
	}
	styles.CellXfs = nil
	return formats
}

// show writes a stored number as a cell of that style means it.
func (f numberFormats) show(stored string, style int) string {
	number, err := strconv.ParseFloat(stored, 64)
	if err != nil || style >= len(f.byStyle) {
		return stored
	}
	switch f.byStyle[style] {
	case percentage:
		return strconv.FormatFloat(100*number, 'g', 12, 64) + "%"
	case dateOrTime:
		const lastDay = 2_950_000 // A spreadsheet's dates end with the year 9999.
		if day, err := excelize.ExcelDateToTime(min(number, lastDay), f.datesFrom1904); err == nil {
			return day.Format(time.DateOnly)
		}
	}
	return stored
}

// builtInFormat goes by the table in ECMA-376, part 1, 18.8.30, with the dates of its Asian locales.
func builtInFormat(id int) numberFormat {
	within := func(first, last int) bool { return first <= id && id <= last }
	switch {
	case within(9, 10):
		return percentage
	case within(14, 22), within(27, 36), within(45, 47), within(50, 58), within(71, 81):
		return dateOrTime
	}
	return plainNumber
}

// notOfTheValue matches a format's own text, padding and colours, and the fraction in "mm:ss.00". It leaves "[h]".
var notOfTheValue = regexp.MustCompile(`"[^"]*"|[\\_*].|\[[^\]hms][^\]]*\]|\[magenta\]|\.0+`)

func customFormat(code string) numberFormat {
	code = notOfTheValue.ReplaceAllString(strings.ToLower(code), "")
	switch {
	case strings.Contains(code, "%"):
		return percentage
	case strings.ContainsAny(code, "ymdhs") && !strings.ContainsAny(code, "0#?"):
		return dateOrTime
	}
	return plainNumber
}
