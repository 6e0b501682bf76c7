row("THE_TABLE", Row).
