"""Executes one notebook: execute.py NOTEBOOK [--check]. It is saved with its outputs, unless only checked."""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

path = Path(sys.argv[1])
notebook = nbformat.read(path, as_version=4)
# Without timings, a notebook changes only when its figures do.
client = NotebookClient(notebook, timeout=600, record_timing=False, resources={"metadata": {"path": path.parent}})
try:
    client.execute()
except CellExecutionError as error:
    sys.exit(f"{path}: {error}")

if "--check" not in sys.argv:
    draft = path.with_suffix(".tmp")
    nbformat.write(notebook, draft)
    draft.replace(path)
