"""With no arguments, builds every model of the demo rotor in both runtimes into dist/.

With arguments, it is `dynbem build`.
"""

import sys
from itertools import product
from pathlib import Path
from typing import get_args

sys.path.insert(1, str(Path(__file__).parent / "fmu_src"))

from dynbem.cli import main
from dynbem.cli.build import Model
from dynbem.cli.demo import DEMO_ROTOR

if __name__ == "__main__":
    if sys.argv[1:]:
        main(["build", *sys.argv[1:]])
    Path("dist").mkdir(exist_ok=True)
    for model, runtime in product(get_args(Model), ("native", "python")):
        try:
            main(["build", DEMO_ROTOR, "--model", model, "--runtime", runtime, "-o", "dist"])
        except SystemExit as ending:
            if ending.code:
                raise
