let values = open ("THE_TABLE" + ".msgpacks") | get "THE_COLUMN" | compact | sort
{lowest: $values.0?, highest: ($values | last 1).0?}
