package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

// Code is one of Discord's JSON error codes.
type Code int

// The codes on which the bot acts.
const (
	CodeUnknownChannel     Code = 10003
	CodeUnknownGuild       Code = 10004
	CodeUnknownMessage     Code = 10008
	CodeTooManyOldEdits    Code = 30046
	CodeAlreadyAnswered    Code = 40060
	CodeMissingAccess      Code = 50001
	CodeNotATextChannel    Code = 50008
	CodeMissingPermissions Code = 50013
	CodeThreadArchived     Code = 50083
	CodeThreadLocked       Code = 160005
	CodeAutoMod            Code = 200000
	CodeLinkFilter         Code = 240000
)

// Failure is a request that did not succeed. It holds no URL and no payload,
// since those carry tokens and secrets, so it is safe to log.
type Failure struct {
	// Status is 0 if no answer came.
	Status     int
	Code       Code
	RetryAfter time.Duration
	global     bool
	cause      error
	// fields says where a refused body is wrong.
	fields string
}

func (f *Failure) Error() string {
	if f.Status == 0 {
		return fmt.Sprintf("no answer from Discord: %v", f.cause)
	}
	answer := fmt.Sprintf("Discord answered %d %s (code %d)", f.Status, http.StatusText(f.Status), f.Code)
	if f.fields == "" {
		return answer
	}
	return answer + " at " + f.fields
}

func (f *Failure) Unwrap() error { return f.cause }

// Retryable reports whether the same request may succeed later.
func (f *Failure) Retryable() bool { return f.InDoubt() || f.Status == http.StatusTooManyRequests }

// InDoubt reports whether the request may have taken effect all the same.
func (f *Failure) InDoubt() bool { return f.Status == 0 || f.Status >= http.StatusInternalServerError }

// OutOfReach reports whether what the request names is gone, or closed to the bot.
func (f *Failure) OutOfReach() bool {
	return f.Status == http.StatusForbidden || f.Status == http.StatusNotFound
}

// FailureOf returns the failure in an error. Any other error is given as one without an answer.
func FailureOf(err error) *Failure {
	if failure, is := errors.AsType[*Failure](err); is {
		return failure
	}
	return &Failure{cause: err}
}

func failureOf(response *http.Response, body []byte, err error) *Failure {
	if response == nil || response.StatusCode < http.StatusBadRequest {
		return &Failure{cause: WithoutURL(err)}
	}
	var said struct {
		Code       Code            `json:"code"`
		RetryAfter float64         `json:"retry_after"`
		Global     bool            `json:"global"`
		Errors     json.RawMessage `json:"errors"`
	}
	_ = json.Unmarshal(body, &said) // A proxy's error page is not JSON, and then the headers are all there is.
	failure := &Failure{Status: response.StatusCode, Code: said.Code, fields: refusedFields(said.Errors)}
	if failure.Status == http.StatusTooManyRequests {
		inBody := time.Duration(said.RetryAfter * float64(time.Second))
		inHeader := seconds(response.Header.Get("Retry-After"))
		failure.RetryAfter = cmp.Or(inBody, inHeader, time.Second)
		// A 429 that is not JSON comes from the edge, and is for the whole address.
		failure.global = said.Global || response.Header.Get("X-RateLimit-Global") != "" || !json.Valid(body)
	}
	return failure
}

// WithoutURL strips a transport error of its URL, which may hold a token or a signature.
func WithoutURL(err error) error {
	if transport, is := errors.AsType[*url.Error](err); is {
		return transport.Err
	}
	return err
}

func seconds(header string) time.Duration {
	count, _ := strconv.ParseFloat(header, 64)
	return time.Duration(count * float64(time.Second))
}
