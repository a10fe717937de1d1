package workbook

import (
	"encoding/xml"
	"path"
	"strings"

	"github.com/xuri/excelize/v2"
)

// targetsOf returns what a part refers to, by id: a workbook's sheets, or the URLs of a sheet's links.
func targetsOf(file *excelize.File, part string) (map[string]string, error) {
	name := path.Join(path.Dir(part), "_rels", path.Base(part)+".rels")
	stored, _ := file.Pkg.Load(name)
	content, exists := stored.([]byte)
	if !exists {
		return nil, nil
	}
	var list struct {
		Relationships []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	if err := xml.Unmarshal(content, &list); err != nil {
		return nil, damagedAt("workbook.damage.malformed", name)
	}
	targets := map[string]string{}
	for _, each := range list.Relationships {
		if _, isRepeated := targets[each.ID]; isRepeated {
			return nil, damagedAt("workbook.damage.malformed", name)
		}
		targets[each.ID] = each.Target
	}
	return targets, nil
}

// partAt returns the name of the part that is the target of another.
func partAt(from, target string) string {
	target = strings.ReplaceAll(target, `\`, "/")
	if path.IsAbs(target) {
		return path.Clean(target)[1:]
	}
	return path.Join(path.Dir(from), target)
}
