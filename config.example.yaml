# "duelbot setup" writes config.yaml, to which you can add any of these. Every value shown is the default.
# A flag (--log-level) beats a variable (DUELBOT_LOG_LEVEL), which beats this file.

# The bot's token, from the developer portal. It has no flag, and is never logged.
# Keep the file that holds it readable by its owner alone, or give it as DUELBOT_TOKEN.
token: ""

# The SQLite file. It is created with mode 0600.
database: duelbot.db

# Where /api/v9/… is sent: Discord, a REST proxy, or a test. The gateway's address is asked from there.
api_url: https://discord.com

# A server's id, to register the commands in that one server. Empty registers them everywhere.
guild: ""

# debug, info, warn or error. No level logs a token, a move or a blind.
log_level: info

# text or json.
log_format: text

# How many gateway shards to run. 0 is as many as Discord advises.
shard_count: 0

# host:port at which to serve /healthz and /metrics, such as 127.0.0.1:9090. Empty is off.
http_listen: ""
