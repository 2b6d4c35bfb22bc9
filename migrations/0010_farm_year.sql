-- Snacks from the farm that wait to be eaten.
CREATE TABLE pantry (
    snack TEXT PRIMARY KEY,
    count INTEGER NOT NULL
);
-- next
-- The farm's record gets the keys that app/farm/State.h has gained. One that is damaged stays as it is.
-- Trips and schedules keep their terms, levels stay reached, a trained horse stays fit to ride, and sold horses are
-- back with the supplier.
UPDATE farm SET record = json_set(
    json_patch(record, '{"counts": {}, "owed": 0, "takings": {}, "lastTakings": {}, "gluts": {}, "sites": [], "beds": [],
        "batches": [], "board": [], "fairs": [], "collection": {}, "successor": "", "mount": "", "murkyDays": 0,
        "scoutedUntil": 0, "trading": {}, "steward": {}, "groomCoins": {}, "outpost": {}}'),
    '$.topics', json(iif(EXISTS (SELECT 1 FROM json_each(record, '$.hands') WHERE json_extract(value, '$.knowsHorses')),
        '["seeds", "joinery"]', '[]')),
    '$.hands', json((SELECT json_group_array(json_set(value, '$.xp', json_extract(value, '$.xp') % 100 + json_extract(
            '[0, 100, 200, 600, 1300, 2400, 4000, 6200, 9000, 12500, 17000]',
            '$[' || max(json_extract(value, '$.xp') / 100, 0) || ']')))
        FROM json_each(record, '$.hands'))),
    '$.animals', json((SELECT json_group_array(json_patch(
            json_set(value, '$.schooled', json(iif(json_extract(value, '$.trained'), 'true', 'false')),
                '$.nursed', json('false'), '$.treated', json('false'), '$.dueDay', 0),
            CASE
                WHEN json_extract(value, '$.place') = 'supplier' THEN
                    json_object('strength', 13 + key * 5 % 7, 'agility', 9 + key * 3 % 7, 'intellect', 3 + key * key % 7)
                WHEN json_extract(value, '$.place') = 'gone' AND json_extract(value, '$.health') > 0 THEN
                    '{"place": "supplier"}'
                ELSE '{}'
            END))
        FROM json_each(record, '$.animals'))),
    '$.carts', json((SELECT json_group_array(json_set(value, '$.lent', json('false'))) FROM json_each(record, '$.carts'))),
    '$.trips', json((SELECT json_group_array(json_patch(
            json_set(value, '$.purpose', iif(json_extract(value, '$.party.destination') = 'supplier', 'fetch', 'sale')),
            '{"crate": {}, "offer": "", "round": 0, "places": 0, "waits": false, "leftOn": 0, "apart": 0,
            "party": {"escort": ""},
            "terms": {"appetite": {"depth": 0, "glut": {}, "spoils": {}, "earlyBy": 0, "earlyPays": 1}}}'))
        FROM json_each(record, '$.trips'))),
    '$.schedules', json((SELECT json_group_array(json_patch(value, '{"upkeep": false, "supplies": {},
            "party": {"escort": ""},
            "terms": {"appetite": {"depth": 0, "glut": {}, "spoils": {}, "earlyBy": 0, "earlyPays": 1}}}'))
        FROM json_each(record, '$.schedules'))))
WHERE CASE WHEN json_valid(record) THEN 5 = (
    SELECT count(*) FROM json_each(record)
    WHERE key IN ('hands', 'animals', 'carts', 'trips', 'schedules') AND type = 'array') AND NOT EXISTS (
    SELECT 1 FROM json_each(record) AS list, json_each(iif(list.type = 'array', list.value, '[]')) AS entry
    WHERE list.key IN ('hands', 'animals', 'carts', 'trips', 'schedules') AND entry.type != 'object') END;
