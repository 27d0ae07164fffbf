"""Runs a notebook in IPython, the shell inside Jupyter's kernel, and prints what each code cell shows.

It takes over its process, so run it as a script.
"""

import json
import sys
from pathlib import Path

from IPython.core.displayhook import DisplayHook
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

shown = []


class Keeping(DisplayHook):
    def write_output_prompt(self):
        pass

    def write_format_data(self, format_dict, md_dict=None):
        shown[-1] |= format_dict


if __name__ == "__main__":
    shell = InteractiveShell.instance(displayhook_class=Keeping)
    for cell in json.loads(Path(sys.argv[1]).read_text("utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            shown.append({})
            with capture_output(display=False) as captured:
                result = shell.run_cell("".join(cell["source"]))
            result.raise_error()
            printed = {"stdout": captured.stdout, "stderr": captured.stderr}
            shown[-1] |= {name: text for name, text in printed.items() if text}
    print(json.dumps(shown))
