lineup_ui(theme core_base Qt6::Svg)
