package roster

import (
	"slices"
	"strings"
	"testing"
)

func TestAnOptionalColumnIsReadWholeOrNotAtAll(t *testing.T) {
	for sheet, want := range map[string]struct {
		faces   []int
		ignored []string
		warning string
	}{
		"Name,Faces\nOgre,3\nRat,-\nBat,1":         {faces: []int{3, 1, 1}},
		"Name,HP,Faces\nOgre,5,3\nName,HP,Faces\n": {faces: []int{3}},
		"Name,Faces\nOgre,3\n,2":                   {faces: []int{3}},
		"Name,Faces\nOgre,3\nJanus,two":            {[]int{1, 1}, []string{"Faces"}, `in row 3, "two" is not a whole number`},
		"Name,Faces\nOgre,3\nHydra,7":              {[]int{1, 1}, []string{"Faces"}, "from 1 to 6"},
		"Name,Faces,faces\nOgre,3,2":               {[]int{1}, []string{"Faces", "faces"}, "two of that name"},
		"Name,Notes\nMonster,faces":                {[]int{1}, []string{"Notes"}, ""},
	} {
		file, err := Read(Upload{Data: []byte(sheet)})
		if err != nil {
			t.Errorf("%q: %v", sheet, err)
			continue
		}
		var faces []int
		for _, npc := range file.NPCs {
			faces = append(faces, npc.FacesAtOnce())
		}
		warns := strings.Contains(file.Warning(), want.warning) && (want.warning == "") == (file.Warning() == "")
		if !slices.Equal(faces, want.faces) || !slices.Equal(file.Ignored, want.ignored) || !warns {
			t.Errorf("%q gives faces %v, ignores %q and warns %q", sheet, faces, file.Ignored, file.Warning())
		}
	}
}
