import os

# A progress bar appears only on a slow run, and nbval would count it as a changed output.
os.environ["TQDM_DISABLE"] = "1"
