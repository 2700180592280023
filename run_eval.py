"""`leakbench run` under a launcher: accelerate launch run_eval.py --model ID"""

import sys

from leakbench.cli import main

if __name__ == "__main__":
    main(["run", *sys.argv[1:]])
