# The names of Discord's permissions, as its own settings have them in this language.
permission.view_channel: "View Channel"
permission.send_messages: "Send Messages"
permission.send_messages_in_threads: "Send Messages in Threads"
permission.create_public_threads: "Create Public Threads"
permission.embed_links: "Embed Links"
