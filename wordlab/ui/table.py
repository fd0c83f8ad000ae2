"""A DataFrame for results that explain themselves in a sentence."""

import pandas as pd


class Table(pd.DataFrame):
    """pandas would cut the sentence off at 50 characters."""

    def _repr_html_(self) -> str:
        with pd.option_context("display.max_colwidth", None):
            return self.to_html(max_rows=60, na_rep="", notebook=True)
