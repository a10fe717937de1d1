-- From this version on, house rules can turn off words, and replies and undos can name who left a fight.
-- An older build would ignore the first, and misread the others.

-- The co-GM from whose shared roster an NPC was taken, or ''. The names of its weapon and its skill are their words.
ALTER TABLE seats ADD COLUMN lender TEXT NOT NULL DEFAULT '';
ALTER TABLE entrants ADD COLUMN lender TEXT NOT NULL DEFAULT '';

UPDATE seats SET lender = sheets.owner
FROM sheets
WHERE seats.npc AND sheets.id = nullif(seats.overrides, '') ->> 'of' AND sheets.owner != seats.author;

-- An entrant did not note its sheet. It is taken to be the NPC of its name, weapon and skill that a co-GM has,
-- unless whoever entered it has one of that name.
UPDATE entrants SET lender = sheets.owner
FROM tournaments, sheets
WHERE entrants.npc AND tournaments.id = entrants.tournament
  AND sheets.guild = tournaments.guild AND sheets.shelf = 'npc'
  AND sheets.body ->> '$.name' = entrants.body ->> '$.sheet.name'
  AND sheets.body ->> '$.weapon.name' IS entrants.body ->> '$.sheet.weapon.name'
  AND sheets.body ->> '$.skill.name' IS entrants.body ->> '$.sheet.skill.name'
  AND entrants.author != '' AND NOT EXISTS (
    SELECT 1 FROM sheets AS own
    WHERE own.owner = entrants.author AND own.guild = sheets.guild AND own.shelf = 'npc' AND own.key = sheets.key
  );

UPDATE seats SET lender = entrants.lender
FROM entrants JOIN duels USING (tournament)
WHERE entrants.lender != '' AND seats.duel = duels.id AND seats.npc AND seats.name = entrants.body ->> 'name';

CREATE INDEX seats_by_lender ON seats (lender) WHERE lender != '';
CREATE INDEX entrants_by_lender ON entrants (lender) WHERE lender != '';

-- From this version on, a league's tie-break counts every duel that was fought. A finished league keeps its table.
UPDATE tournaments SET bracket = json_set(bracket, '$.verdicts_replace_scores', json('true'))
WHERE phase = 'finished' AND bracket ->> 'format' = 'league';
