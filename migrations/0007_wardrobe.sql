-- No reference: the choice outlives an outfit that has gone. Empty to dress for the season.
ALTER TABLE friends ADD COLUMN outfit TEXT NOT NULL DEFAULT '';
-- next
-- Null, here and below, to go by the pet.
ALTER TABLE friends ADD COLUMN temper TEXT;
-- next
ALTER TABLE friends ADD COLUMN pixel_art INTEGER;
