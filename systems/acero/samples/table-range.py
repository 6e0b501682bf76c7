{"lowest": pc.min(THE_TABLE["THE_COLUMN"]), "highest": pc.max(THE_TABLE["THE_COLUMN"])}
