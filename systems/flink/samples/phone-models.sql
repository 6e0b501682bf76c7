SELECT MobilePhoneModel, count(*) AS `views`, avg(CAST(WindowClientHeight AS DOUBLE)) AS mean_height
FROM hits
WHERE MobilePhoneModel <> ''
GROUP BY MobilePhoneModel
ORDER BY `views` DESC, MobilePhoneModel;
