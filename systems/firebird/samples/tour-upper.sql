-- Some engines know only ASCII, and ß has two capital forms.
SELECT upper('straße é') AS shouted
FROM rdb$database;
