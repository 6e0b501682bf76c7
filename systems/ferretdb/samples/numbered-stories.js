db.hits.countDocuments({ URL: /\/(news|article)\/\d{3}$/ })
