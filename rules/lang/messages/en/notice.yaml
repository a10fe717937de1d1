# When something has gone wrong on the bot's side.
notice.not_saved: "I could not save that: my database is full, locked or failing. Nothing has changed, and nothing earlier is lost. Try again in a moment, and tell whoever runs the bot if it goes on."
notice.damaged: "I could not do that: my database is damaged, and some of what it held may be lost. Tell whoever runs the bot now, so that they can restore a backup."
notice.failure: "Something went wrong on my side. **My panel** shows where your duel stands. Tell whoever runs the bot if this goes on."
notice.picture_refused: "⚠️ Discord refused the picture, so it is left out."

# Why Discord refused a card or a board. Each follows a colon.
notice.no_permission_here: "I need the permissions View Channel, Send Messages (or Send Messages in Threads) and Embed Links here."
notice.no_permission_there: "I need the permissions View Channel, Send Messages (or Send Messages in Threads) and Embed Links in {{.Channel}}."
notice.no_access_here: "I need the permission View Channel here, and in a voice channel's chat also Connect."
notice.no_access_there: "I need the permission View Channel in {{.Channel}}, and in a voice channel's chat also Connect."
notice.not_in_thread_here: "I have not been let in. In a private thread, mention me here, which adds me to it. Anywhere else I need the permission View Channel."
notice.not_in_thread_there: "I have not been let in. In a private thread, mention me in {{.Channel}}, which adds me to it. Anywhere else I need the permission View Channel."
notice.channel_gone: "its channel is gone."
notice.thread_locked: "its thread is locked. A moderator can unlock it."
notice.blocked_by_automod: "this server's AutoMod blocked it, perhaps for a name or other words on it."
notice.refused_by_discord: "Discord refused it. Please tell whoever runs the bot."

notice.unknown_npc: "⚠️ No saved NPC is called {{.Name}}, so it has the default sheet."
notice.did_you_mean: "Did you mean {{.Name}}?"
notice.page: "Page {{.Page}} of {{.Pages}}"
