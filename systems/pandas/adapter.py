import pandas as pd
from lineup_agent.pandas_frames import PandasAdapter


class Engine(PandasAdapter):
    package = "pandas"
    prelude = "import numpy as np; import pandas as pd"
    frame_types = (pd.DataFrame,)
