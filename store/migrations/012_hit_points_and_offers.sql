-- The hit points of the group's own game that a fighter's health stands for, as JSON. Empty for a sheet with health.
ALTER TABLE seats ADD COLUMN hit_points TEXT NOT NULL DEFAULT '';
