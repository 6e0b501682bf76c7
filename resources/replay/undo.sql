-- The `undo` branch: applications work on the real tables, and a reset takes back what the log holds.

CREATE FUNCTION _lineup.install() RETURNS void LANGUAGE sql AS $$
    SELECT count(_lineup.watch(rel)) FROM _lineup.relations WHERE relkind = 'r'
$$;

-- There is nothing that it refuses.
CREATE FUNCTION _lineup.check() RETURNS void LANGUAGE plpgsql AS 'BEGIN END';

-- Deletes copies[i] rows with the text entries[i]. They are at the logged places, unless the table was rewritten.
CREATE FUNCTION _lineup.remove_rows(rel regclass, entries text[], copies bigint[], places tid[]) RETURNS void
LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
    wanted bigint := (SELECT sum(n) FROM unnest(copies) n WHERE n > 0);
    filter text;
    doomed tid[];
BEGIN
    IF wanted IS NULL THEN
        RETURN;
    END IF;
    FOREACH filter IN ARRAY ARRAY['r.ctid = ANY ($3)', 'true'] LOOP
        EXECUTE format('
            SELECT array_agg(place) FROM (
                SELECT r.ctid AS place, e.copies, row_number() OVER (PARTITION BY e.turn) AS copy
                FROM ONLY %s r JOIN unnest($1, $2) WITH ORDINALITY AS e (entry, copies, turn) ON e.entry = (r.*)::text
                WHERE %s) found
            WHERE copy <= copies', rel, filter) INTO doomed USING entries, copies, places;
        IF cardinality(doomed) = wanted THEN
            EXECUTE format('DELETE FROM ONLY %s WHERE ctid = ANY ($1)', rel) USING doomed;
            RETURN;
        END IF;
    END LOOP;
    RAISE data_exception USING MESSAGE = format('a change to %s that is not in the log', rel);
END $$;

CREATE FUNCTION _lineup.restore_rows(rel regclass, entries text[], copies bigint[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    names text;
    fields text;
BEGIN
    SELECT '(' || string_agg(quote_ident(attname), ', ') || ')', string_agg('(r).' || quote_ident(attname), ', ')
    INTO names, fields FROM pg_attribute WHERE attrelid = rel AND attnum > 0 AND NOT attisdropped AND attgenerated = '';
    -- OFFSET keeps the text from being parsed once for each column.
    EXECUTE format('
        INSERT INTO %1$s %2$s OVERRIDING SYSTEM VALUE SELECT %3$s FROM (
            SELECT entry::%1$s AS r FROM unnest($1, $2) AS e (entry, copies), generate_series(1, -copies) OFFSET 0) rows',
        rel, names, fields) USING entries, copies;
END $$;

-- Runs as a replica, so foreign keys and ordinary triggers are off. Added rows go before removed ones come back, so no
-- unique key is ever held twice.
CREATE FUNCTION _lineup.rewind() RETURNS void LANGUAGE plpgsql
SET DateStyle = ISO SET TimeZone = UTC SET IntervalStyle = postgres SET extra_float_digits = 3 SET bytea_output = hex
SET lc_monetary = "C" SET xmloption = content SET array_nulls = on AS $$
DECLARE
    t record;
    silence text;
    revive text;
BEGIN
    FOR t IN
        WITH changes AS (SELECT layout, removed, added, place FROM _lineup.log UNION ALL TABLE _lineup.pending),
             net AS (SELECT layout, entry, sum(sign) AS copies
                     FROM changes, LATERAL (VALUES (-1, removed), (1, added)) AS e (sign, entry)
                     WHERE entry IS NOT NULL GROUP BY layout, entry HAVING sum(sign) <> 0)
        SELECT l.rel::regclass, entries, copies, places
        FROM (SELECT layout, array_agg(entry) AS entries, array_agg(copies) AS copies FROM net GROUP BY layout) n
        JOIN (SELECT layout, array_agg(place) AS places FROM changes GROUP BY layout) p USING (layout)
        JOIN _lineup.layouts l ON l.id = layout
    LOOP
        SELECT string_agg(format('DISABLE %s %I', kind, name), ', '),
               string_agg(format('ENABLE %s %s %I', CASE mode WHEN 'A' THEN 'ALWAYS' ELSE 'REPLICA' END, kind, name), ', ')
        INTO silence, revive
        FROM (SELECT 'TRIGGER', tgname, tgenabled FROM pg_trigger WHERE tgrelid = t.rel AND tgname !~ '^_lineup_'
              UNION ALL
              SELECT 'RULE', rulename, ev_enabled FROM pg_rewrite WHERE ev_class = t.rel) AS firing (kind, name, mode)
        WHERE mode IN ('A', 'R');
        IF silence IS NOT NULL THEN
            EXECUTE format('ALTER TABLE %s %s', t.rel, silence);
        END IF;
        PERFORM _lineup.remove_rows(t.rel, t.entries, t.copies, t.places);
        PERFORM _lineup.restore_rows(t.rel, t.entries, t.copies);
        IF revive IS NOT NULL THEN
            EXECUTE format('ALTER TABLE %s %s', t.rel, revive);
        END IF;
    END LOOP;
END $$;
