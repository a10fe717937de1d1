package control

import "testing"

func FuzzControl(f *testing.F) {
	for _, id := range []string{"1:move:12:3::bid rock paper", "1:aim:1:1:11:", "1:history:0:0::2:77:9", "1:end:1:1:12:-1", "1:::::", ""} {
		f.Add(id)
	}
	f.Fuzz(func(t *testing.T, id string) {
		control, err := Parse(id)
		if err != nil {
			return
		}
		control.HistoryQuery()
		control.Collection()
		if again, err := Parse(control.String()); err != nil || again != control {
			t.Fatalf("%+v comes back as %+v, %v", control, again, err)
		}
	})
}
