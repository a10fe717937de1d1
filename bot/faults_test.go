package bot

import "duelbot/bot/standin"

func onCards(fault *standin.Fault) func(standin.Request) *standin.Fault {
	return func(r standin.Request) *standin.Fault {
		if r.Channel == "" {
			return nil
		}
		return fault
	}
}
