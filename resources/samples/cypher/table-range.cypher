MATCH (n:`THE_TABLE`) RETURN min(n.`THE_COLUMN`) AS lowest, max(n.`THE_COLUMN`) AS highest;
