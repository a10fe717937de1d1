package workbook

import (
	"fmt"

	"duelbot/rules/lang"
)

var (
	errCutOff      = damaged(lang.Error("workbook.damage.cut_off"))
	errNoSheetList = damaged(lang.Error("workbook.damage.no_sheet_list"))
	errUnreadable  = damaged(lang.Error("workbook.damage.unreadable"))
)

func damaged(cause error) error { return lang.Error("workbook.damaged", lang.Cause("Cause", cause)) }

// damagedAt takes an entry that names a part of the archive, or a sheet.
func damagedAt(key lang.Key, name string) error {
	return damaged(lang.Error(key, lang.Text("Name", fmt.Sprintf("%.64q", name))))
}
