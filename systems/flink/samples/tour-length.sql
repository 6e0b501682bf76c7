-- Six characters, in twelve bytes.
SELECT char_length('Привет') AS size;
