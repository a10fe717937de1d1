package command

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"time"

	"duelbot/bot/discord"
	"duelbot/bot/render"
	"duelbot/bot/render/sheet"
	"duelbot/bot/roster"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

func (h *Handlers) exportRoster(ctx context.Context, in interaction) (render.Message, error) {
	npcs, err := h.Sheets.Roster(ctx, in.actor)
	if err != nil {
		return render.Message{}, err
	}
	own, err := h.Sheets.OwnWeapons(ctx, in.actor)
	if err != nil {
		return render.Message{}, err
	}
	return sheet.Roster(npcs, roster.NewArmoury(own))
}

func (h *Handlers) previewImport(ctx context.Context, in interaction) (render.Message, error) {
	data, err := in.attachment(ctx, roster.MaxBytes, refusal.FileTooLarge.With(roster.MaxBytes>>20))
	if err != nil {
		return render.Message{}, err
	}
	preview, err := h.Sheets.PreviewImport(ctx, in.actor, data)
	if err != nil {
		return render.Message{}, err
	}
	return sheet.ImportPreview(preview), nil
}

func (h *Handlers) includeLeftOutRows(ctx context.Context, in interaction) (render.Message, error) {
	preview, err := h.Sheets.IncludeLeftOutRows(ctx, in.actor, server.InteractionID(in.control.Arg))
	if err != nil {
		return render.Message{}, err
	}
	return sheet.ImportPreview(preview), nil
}

func (h *Handlers) confirmImport(ctx context.Context, in interaction) (render.Message, error) {
	count, err := h.Sheets.ConfirmImport(ctx, in.actor, server.InteractionID(in.control.Arg))
	if err != nil {
		return render.Message{}, err
	}
	return sheet.Imported(count), nil
}

// attachment fetches the command's file. One that is larger than it claims is cut one byte past the limit.
func (in interaction) attachment(ctx context.Context, maxBytes int, ifTooLarge error) ([]byte, error) {
	attachment := in.resolved.Attachments[text[string](in, "file")]
	if attachment == nil {
		return nil, refusal.NoFile
	}
	if attachment.Size > maxBytes {
		return nil, ifTooLarge
	}
	data, err := download(ctx, attachment.URL, int64(maxBytes)+1)
	if err != nil {
		return nil, refusal.FileNotFetched.With(discord.WithoutURL(err))
	}
	return data, nil
}

// download fetches up to limit bytes of an attachment. Its address is signed, so the bot's token stays at home.
func download(ctx context.Context, url string, limit int64) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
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
	return io.ReadAll(io.LimitReader(response.Body, limit))
}
