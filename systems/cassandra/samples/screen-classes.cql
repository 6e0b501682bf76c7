SELECT count_by(bucket(cast(ResolutionWidth AS int), [1024, 1600], ['narrow', 'medium', 'wide'])) AS rows
FROM hits;
