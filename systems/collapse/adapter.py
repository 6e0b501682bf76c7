from lineup_agent.rframes import RFrameAdapter


class Engine(RFrameAdapter):
    package = "collapse"
    as_frame = "qDF"
    # It would use one core, and print a summary of each join.
    prelude = "invisible(set_collapse(nthreads = parallel::detectCores(), verbose = 0))"
