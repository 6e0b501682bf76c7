-- Shows what a migration does to the data that was there. It comes after catalog.sql, and before the migration.
-- Rows are kept as jsonb, which depends on no type that the migration might drop.

SET TimeZone = UTC;
SET extra_float_digits = 3;

CREATE TEMPORARY TABLE old_tables AS
SELECT _lineup.name_of(rel) AS name, _lineup.describe(rel) AS description
FROM _lineup.relations WHERE relkind IN ('r', 'p') AND NOT relispartition;
CREATE TEMPORARY TABLE old_rows (name text, cells jsonb);

CREATE FUNCTION _lineup.rows_of(name text) RETURNS SETOF jsonb LANGUAGE plpgsql AS $$
BEGIN
    RETURN QUERY EXECUTE (
        SELECT format('SELECT to_jsonb(r.*) FROM %s %s r', CASE relkind WHEN 'r' THEN 'ONLY' END, rel::regclass)
        FROM _lineup.relations
        WHERE relkind IN ('r', 'p', 'v') AND NOT relispartition AND _lineup.name_of(rel) = name);
END $$;

INSERT INTO old_rows SELECT name, _lineup.rows_of(name) FROM old_tables;

-- The tables that are still there, with the columns that they still have.
CREATE TEMPORARY VIEW kept_tables AS
SELECT name, description, ARRAY(SELECT c ->> 'name' FROM jsonb_array_elements(description -> 'columns') c) AS old_names,
       ARRAY(SELECT attname::text FROM pg_attribute WHERE attrelid = rel AND attnum > 0 AND NOT attisdropped) AS new_names
FROM old_tables JOIN _lineup.relations ON _lineup.name_of(rel) = name
WHERE relkind IN ('r', 'p', 'v') AND NOT relispartition;

CREATE TEMPORARY VIEW dropped (name) AS
SELECT name FROM old_tables EXCEPT SELECT name FROM kept_tables
UNION SELECT name || '.' || c FROM kept_tables, unnest(old_names) c WHERE c <> ALL (new_names);

-- The first `most` rows of each table that were changed or deleted, in the form of _lineup.take().
CREATE FUNCTION _lineup.migrated(most int) RETURNS TABLE (layout jsonb, copies int, entry text) LANGUAGE plpgsql AS $$
DECLARE
    t record;
    gone text[];
    added text[];
    key text[];
BEGIN
    FOR t IN TABLE kept_tables LOOP
        gone := ARRAY(SELECT unnest(t.old_names) EXCEPT SELECT unnest(t.new_names));
        added := ARRAY(SELECT unnest(t.new_names) EXCEPT SELECT unnest(t.old_names));
        key := ARRAY(SELECT jsonb_array_elements_text(nullif(t.description -> 'key', 'null')));
        layout := jsonb_set(t.description, '{columns}', (
            SELECT coalesce(jsonb_agg(c), '[]') FROM jsonb_array_elements(t.description -> 'columns') c
            WHERE c ->> 'name' <> ALL (gone)));
        RETURN QUERY
        WITH new_rows AS (SELECT r - added AS cells FROM _lineup.rows_of(t.name) r),
             lost AS (SELECT cells - gone AS cells FROM old_rows WHERE name = t.name
                      EXCEPT ALL TABLE new_rows ORDER BY 1 LIMIT most),
             others AS (SELECT ARRAY(SELECT unnest(t.old_names) EXCEPT SELECT unnest(key)) AS names)
        SELECT layout, sign, (
            SELECT '(' || string_agg(coalesce('"' || regexp_replace(CASE WHEN c ->> 'type' ~ '^jsonb?$'
                THEN (cells -> (c ->> 'name'))::text ELSE cells ->> (c ->> 'name') END, '["\\]', '\\\&', 'g') || '"', ''),
                ',') || ')'
            FROM jsonb_array_elements(layout -> 'columns') c)
        FROM (SELECT -1 AS sign, cells FROM lost
              UNION ALL
              SELECT 1, cells FROM new_rows
              WHERE key <> '{}' AND EXISTS (TABLE lost)
                AND cells - (TABLE others) IN (SELECT cells - (TABLE others) FROM lost)) changed;
    END LOOP;
END $$;
