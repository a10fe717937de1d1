# An offer to end a duel on terms. These stand below the question whether to yield, or a GM's whether to end the duel.
offer.hint: "Or put it in your own words, if the other side agrees: **Offer terms** gives in on conditions, and **Offer a truce** is a draw."
offer.hint_without_truce: "Or **Offer terms**: you give in on conditions of your own, if the other side agrees."
offer.hint_for_gm: "Or let your NPCs parley: with **Offer terms** they give in on conditions, and **Offer a truce** is a draw."

offer.button.surrender: "Offer terms"
offer.button.truce: "Offer a truce"
offer.button.accept: "Accept terms"
offer.button.refuse: "Refuse terms"
offer.button.withdraw: "Withdraw terms"

# The form. A title follows the fighter's name, in at most 30 characters. A label has 45, and a hint 100.
offer.form.title: "terms of surrender"
offer.form.title_of_truce: "terms of a truce"
offer.form.label: "If they accept, you lose"
offer.form.label_of_truce: "If they accept, it is a draw"
offer.form.hint: "Take the letter, and let my brother go."
offer.form.hint_of_truce: "We both walk away, and never speak of it."
offer.form.too_late: "That took me too long, and Discord no longer lets me open the form. Press the button again."

# On cards and panels, and in history. Terms is a member's own text, and must come last.
offer.made: "{{.Fighter}} offers to give in, on these terms: {{.Terms}}"
offer.made_of_truce: "{{.Fighter}} offers a truce, as a draw, on these terms: {{.Terms}}"
offer.waits:
  one: "{{.Members}} can accept until the end of {{.Round}} {{.Number}}, or fight on."
  other: "{{.Members}} can accept until the end of {{.Round}} {{.Number}}, if all agree, or fight on."
offer.is_refused: "{{.Fighter}} refuses the terms."
offer.is_withdrawn: "{{.Fighter}} withdraws the terms."
offer.is_accepted: "{{.Fighter}}'s terms are accepted: {{.Terms}}"
offer.ending.truce: "The duel ends in a truce: a draw."
offer.ending.win:
  one: "{{.Winners}} wins, on agreed terms."
  other: "{{.Winners}} win, on agreed terms."
offer.undo_voids_terms: "⚠️ The terms that were agreed are void."

# In a review.
offer.review.label: "agreed terms"
offer.review.event: "{{.Fighter}} agreed to terms, and gave up those chances."
offer.review.decided: "{{.Winner}} won, because {{.Loser}} gave in on terms."

# Refusals.
offer.refused.before_fight: "The challenge has not been accepted, so there is no fight to end. Wait for it, or press **Decline**."
offer.refused.not_yours: "You can offer terms only for a fighter of yours who is still in the fight. **My panel** shows where you stand."
offer.refused.nobody_to_answer: "I play the other side, and I cannot judge terms. Fight on, or yield."
offer.refused.truce_in_tournament: "A tournament's duel cannot end in a truce. Fight on, or use **Offer terms** to give in."
offer.refused.one_is_open: "An offer is open already. It must be refused or withdrawn first, or lapse."
offer.refused.too_soon: "Your side's last offer was only just refused or withdrawn. Play this round or exchange out, and then make another."
offer.refused.too_many: "Your side has made its {{.Limit}} offers in this duel. Fight on, yield, or let the other side make one."
offer.refused.too_long: "The limit for terms is {{.Limit}} characters, and that has {{.Length}}. Shorten it and try again."
offer.refused.gone: "Those terms are no longer on offer, so nothing was done. The newest card shows any that are."
offer.refused.not_yours_to_answer: "That offer is not yours to answer. The card says whose it is."
offer.refused.own: "That offer is your own. Wait for the answer, or press **Withdraw terms** on your panel."
offer.refused.already_agreed: "You have accepted already. The duel ends once the others have too, and until then you can fight on."
