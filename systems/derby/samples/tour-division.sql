-- Some engines divide integers as integers.
SELECT 7 / 2 AS quotient
FROM sysibm.sysdummy1;
