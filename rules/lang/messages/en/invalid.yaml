# What is wrong with a value that a member has given. Each follows a colon, and is plain text.
invalid.best_of: "best_of must be 1, 3 or 5"
