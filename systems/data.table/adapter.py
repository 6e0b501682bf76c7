from lineup_agent.rframes import RFrameAdapter


class Engine(RFrameAdapter):
    package = "data.table"
    as_frame = "as.data.table"
    # It would use half of the cores, and answer a repeated filter from an index that the first run left.
    prelude = "setDTthreads(0); options(datatable.auto.index = FALSE)"
