"""Prints pip constraints that hold each dependency to the lowest version that pyproject.toml allows.

python tools/lowest_versions.py
"""

import re
import tomllib
from pathlib import Path

if __name__ == "__main__":
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))["project"]
    for requirement in [*project["dependencies"], *project["optional-dependencies"]["postgres"]]:
        floor = re.match(r"([\w-]+)>=([\d.]+)", requirement)
        assert floor, f"{requirement} names no lowest version."
        print(f"{floor[1]}=={floor[2]}")
