from lineup_agent.rframes import RFrameAdapter


class Engine(RFrameAdapter):
    package = "dplyr"
    as_frame = "as_tibble"
    prelude = "options(dplyr.summarise.inform = FALSE)"
