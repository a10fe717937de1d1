package deliver

import (
	"cmp"
	"context"

	"duelbot/bot/panics"
	"duelbot/bot/render"
	"duelbot/bot/share"
	"duelbot/rules/server"
)

// draw renders a message that has a picture, which takes far more work than one without, in its payer's turn.
// It returns at once if the context ends, and leaves the drawing to finish unseen.
func (p *Publisher) draw(
	ctx context.Context, who server.Payer, work func() (render.Message, error),
) (render.Message, error) {
	var message render.Message
	drawn := make(chan error, 1)
	go func() {
		drawn <- p.config.Budget.Do(ctx, who, share.Background, func(context.Context) error {
			return panics.Catch(func() (err error) {
				message, err = work()
				return err
			})
		})
	}()
	select {
	case err := <-drawn:
		return message, cmp.Or(ctx.Err(), err)
	case <-ctx.Done():
		return render.Message{}, ctx.Err()
	}
}
