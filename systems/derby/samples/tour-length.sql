-- Six characters, in twelve bytes.
SELECT length('Привет') AS size
FROM sysibm.sysdummy1;
