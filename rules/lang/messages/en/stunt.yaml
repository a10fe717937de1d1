# Why a record's stunt is not valid. Each continues a sentence.
stunt.invalid.no_effects: "{{.Rules}} has no lasting effects"
stunt.invalid.fighter_is_out: "that fighter is out of the fight"

# In a review.
stunt.review.label: "a stunt"
stunt.review.event: "The GM gave or cured an effect, at {{.Fighter}}'s cost."
stunt.review.decided: "{{.Winner}} won, mostly through a stunt that the GM allowed."
