SELECT MobilePhoneModel, count() AS views, math::mean(WindowClientHeight) AS mean_height
FROM hits
WHERE MobilePhoneModel != ''
GROUP BY MobilePhoneModel
ORDER BY views DESC, MobilePhoneModel;
