package main

import (
	"strings"
	"testing"
)

func TestASettingsFileIsBoundedWithItsAliasesExpanded(t *testing.T) {
	must(t, checkSettingsSize([]byte("a: &same x\nb: *same\n"+strings.Repeat("# A comment.\n", 2000))))
	for _, file := range []string{
		strings.Repeat("#", maxSettingsBytes+1),
		"a: &a [" + strings.Repeat("x,", 40) + "]\nb: [" + strings.Repeat("*a,", 40) + "]",
		"a: &a [*a]",
		strings.Repeat("{a: ", 20) + strings.Repeat("}", 20),
	} {
		if err := checkSettingsSize([]byte(file)); err == nil || !strings.Contains(err.Error(), "over the limit") {
			t.Errorf("%.30q: %v", file, err)
		}
	}
}
