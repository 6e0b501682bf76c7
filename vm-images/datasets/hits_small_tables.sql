-- The tables that are the same at every size of hits.

-- Hits come from regions 1 to 64. Those above 44 have no row here, and the rows above 900 have no hits.
CREATE TABLE regions (RegionID INTEGER, RegionName VARCHAR, Country VARCHAR, AdRate DECIMAL(6, 2));
INSERT INTO regions VALUES
    (1, 'Москва', 'Russia', 4.20), (2, 'Санкт-Петербург', 'Russia', 3.65), (3, 'Київ', 'Ukraine', 2.10),
    (4, 'Berlin', 'Germany', 5.75), (5, 'İstanbul', 'Türkiye', 1.95), (6, 'Мінск', 'Belarus', 1.40),
    (7, 'Новосибирск', 'Russia', 1.85), (8, 'Алматы', 'Kazakhstan', 1.25), (9, 'New York', 'United States', 9.90),
    (10, 'Unknown', NULL, NULL), (11, 'Екатеринбург', 'Russia', 1.80), (12, 'Харків', 'Ukraine', 1.15),
    (13, 'München', 'Germany', 6.10), (14, 'London', 'United Kingdom', 8.35), (15, 'Казань', 'Russia', 1.55),
    (16, 'Warszawa', 'Poland', 2.70), (17, 'Одеса', 'Ukraine', 1.05), (18, 'Ankara', 'Türkiye', 1.30),
    (19, 'Paris', 'France', 6.80), (20, 'Rīga', 'Latvia', NULL), (21, 'Астана', 'Kazakhstan', 1.10),
    (22, 'San Francisco', 'United States', 12.45), (23, 'Praha', 'Czechia', 2.95), (24, 'Самара', 'Russia', 1.20),
    (25, 'Львів', 'Ukraine', 0.95), (26, 'Köln', 'Germany', 4.85), (27, 'Kraków', 'Poland', 2.15),
    (28, '東京', 'Japan', 7.25), (29, 'São Paulo', 'Brazil', 2.40), (30, 'Satellite link', NULL, 0.00),
    (31, 'Гомель', 'Belarus', 0.70), (32, 'İzmir', 'Türkiye', NULL), (33, 'Chicago', 'United States', 7.60),
    (34, 'Manchester', 'United Kingdom', 5.05), (35, 'Lyon', 'France', 4.15), (36, 'Brno', 'Czechia', 1.75),
    (37, 'Омск', 'Russia', 0.90), (38, 'София', 'Bulgaria', 1.35), (39, 'Αθήνα', 'Greece', 2.25),
    (40, 'Montréal', 'Canada', 5.50), (41, 'Београд', 'Serbia', 1.00), (42, '大阪', 'Japan', 5.95),
    (43, 'Łódź', 'Poland', 1.60), (44, 'St. John''s', 'Canada', NULL),
    (901, 'Longyearbyen', 'Norway', 3.30), (902, 'Nuuk', 'Greenland', NULL), (903, 'McMurdo Station', NULL, NULL);

-- No size of hits changes a site's name.
CREATE MACRO site(counter) AS
    ['news', 'shop', 'auto', 'kino', 'forum', 'travel', 'sport', 'music', 'jobs', 'recipes', 'maps'][1 + counter % 11]
    || ['', '-plus', '-club', '-online', '-hub', '-city', '-daily'][1 + counter % 7] || counter || '.example';

-- Hits go to counters 1 to 256.
CREATE TABLE counters AS
SELECT id::INTEGER AS CounterID,
       site(id) AS Site,
       CASE WHEN id % 13 <> 6 THEN
           ['media', 'retail', 'retail', 'media', 'community', 'travel', 'sport', 'media', 'services', 'community',
            'travel'][1 + id % 11] END AS Category,
       CASE WHEN id % 9 <> 5 THEN ((5 + id * 7919 % 2500) * 0.0001)::DECIMAL(8, 4) END AS PricePerHit,
       DATE '2013-06-30' - (id * 613 % 3000)::INTEGER AS Registered
FROM range(1, 241) AS t(id);

-- Values that loaders and clients tend to mangle. Each is within reach of every shipped engine, so there is no NaN,
-- no NUL character and nothing finer than a millisecond.
CREATE TABLE oddities (
    OddityID INTEGER, Phrase VARCHAR, Whole BIGINT, Fraction DOUBLE, Amount DECIMAL(12, 4), Flag BOOLEAN,
    OnDate DATE, AtTime TIMESTAMP
);
INSERT INTO oddities VALUES
    (1, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
    (2, '', 0, '0', 0, false, '1970-01-01', '1970-01-01 00:00:00'),
    (3, 'NULL', 9223372036854775807, '1.7976931348623157e308', 99999999.9999, true, '2000-02-29',
     '2000-02-29 23:59:59.999'),
    (4, '\N', -9223372036854775808, '-2.2250738585072014e-308', -99999999.9999, false, '1969-12-31',
     '1969-12-31 23:59:59'),
    (5, 'tab' || chr(9) || 'stop', 9007199254740993, '0.1', 0.0001, true, '2038-01-20', '2038-01-19 03:14:08'),
    (6, 'two' || chr(10) || 'lines' || chr(13) || chr(10), -9007199254740993, '0.30000000000000004', -0.0001, NULL,
     '1901-01-01', '2013-03-31 02:30:00'),
    (7, 'it''s "quoted", twice; --', 2147483648, '1e21', 0.1, true, '2199-12-31', '2013-07-01 12:00:00.001'),
    (8, 'C:\new\table\', -2147483649, '1e-7', 1234.5, false, '2013-07-01', '2013-07-01 00:00:00.5'),
    (9, '  padded  ', -1, '-1.5', 100, true, NULL, NULL),
    (10, 'Привет, 世界 👩‍💻 𝕩', 1, '3.141592653589793', 19.99, false, '2012-12-31', '2012-12-31 23:59:59'),
    (11, 'caf' || chr(233), 255, '9007199254740992', NULL, true, NULL, NULL),
    (12, 'cafe' || chr(769), 65536, NULL, -7, NULL, NULL, NULL),
    (13, '007', NULL, '100', NULL, NULL, NULL, NULL),
    (14, '1e3', NULL, NULL, NULL, NULL, NULL, NULL),
    (15, '2013-07-01', NULL, NULL, NULL, NULL, NULL, NULL),
    (16, '{"a": [1, null]}', NULL, NULL, NULL, NULL, NULL, NULL),
    (17, '=1+1 <b>bold</b> $HOME %s ' || chr(27) || '[31m', NULL, NULL, NULL, NULL, NULL, NULL),
    (18, repeat('long ', 1000) || 'end', NULL, NULL, NULL, NULL, NULL, NULL);
