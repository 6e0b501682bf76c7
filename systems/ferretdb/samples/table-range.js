var first = (order) =>
  db.getCollection("THE_TABLE").find({ "THE_COLUMN": { $ne: null } }).sort({ "THE_COLUMN": order }).limit(1).next();
({ lowest: first(1)?.["THE_COLUMN"], highest: first(-1)?.["THE_COLUMN"] })
