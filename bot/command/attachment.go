package command

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/share"
	"duelbot/rules/refusal"
)

// attachment fetches the command's file. One that is larger than it claims is cut one byte past the limit.
func (in interaction) attachment(ctx context.Context, maxBytes int, ifTooLarge error) ([]byte, error) {
	attachment := in.resolved.Attachments[text[string](in, "file")]
	if attachment == nil {
		return nil, refusal.NoFile
	}
	if attachment.Size > maxBytes {
		return nil, ifTooLarge
	}
	var data []byte
	var err error
	share.Outside(ctx, func(ctx context.Context) { data, err = download(ctx, attachment, int64(maxBytes)+1) })
	if err != nil {
		return nil, refusal.FileNotFetched
	}
	return data, nil
}

// download fetches up to limit bytes of an attachment. Its address is signed, so the bot's token stays at home.
func download(ctx context.Context, file *discordgo.MessageAttachment, limit int64) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, file.URL, nil)
	if err != nil {
		return nil, err
	}
	// A connection that is not kept cannot have died unnoticed.
	once := &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true}
	response, err := (&http.Client{Transport: once, Timeout: 30 * time.Second}).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close() //nolint:errcheck // It was only read.
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("status %d", response.StatusCode)
	}
	data := bytes.NewBuffer(make([]byte, 0, max(file.Size, 0)+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(response.Body, limit))
	return data.Bytes(), err
}
