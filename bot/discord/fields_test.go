package discord

import (
	"net/http"
	"strings"
	"testing"
)

func TestARefusalNamesItsFieldsWithoutTheirValues(t *testing.T) {
	const bad = `{"_errors":[{"code":"BAD","message":"Value \"secret\" is not valid."}]}`
	for tree, want := range map[string]string{
		`{"embeds":{"0":{"title":` + bad + `,"url":` + bad + `}}}`: " at embeds.0.title: BAD, embeds.0.url: BAD",
		bad: " at the body: BAD",
		`{"content":{"_errors":[{"code":50006}]}}`:                                   " at content: 50006",
		`{"a":{"_errors":[` + strings.Repeat(`{"code":"X"},`, 6) + `{"code":"X"}]}}`: " at a: X, a: X, a: X, a: X, a: X, and 2 more",
		`{"content":["secret"],"nonce":{"_errors":"secret"}}`:                        "",
		`"secret"`: "",
		`null`:     "",
	} {
		body := `{"code":50035,"message":"secret","errors":` + tree + `}`
		got := failureOf(&http.Response{StatusCode: http.StatusBadRequest}, []byte(body), nil).Error()
		if got != "Discord answered 400 Bad Request (code 50035)"+want {
			t.Errorf("%s gives %q", tree, got)
		}
	}
}
