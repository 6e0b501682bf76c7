{"lowest": THE_TABLE["THE_COLUMN"].min(), "highest": THE_TABLE["THE_COLUMN"].max()}
