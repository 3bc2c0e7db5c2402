"""The built app's Python, with its trimmed standard library, against the command line's."""

import ast
import gzip
import json
import re
import subprocess
import tomllib
from pathlib import Path

from tests.app import same_everywhere
from tests.helpers import ROOT

# Each package, with its module.
COMMAND_LINE_ONLY = {"click": "click", "weasyprint": "weasyprint", "pillow": "PIL", "pypdfium2": "pypdfium2"}
IN_PYODIDE = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
const folder = process.argv[1];
const python = await loadPyodide({ stdLibURL: `${folder}/stdlib` });
for (const part of ["packages", "tonkprint"])
  python.unpackArchive(new Uint8Array(readFileSync(`${folder}/${part}`)), "zip", { extractDir: "/app" });
python.runPython("import sys; sys.path.insert(0, '/app')");
try {
  console.log(python.runPython(readFileSync(`${folder}/code`, "utf8")));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
"""
TRY_IMPORTS = """
import json
failures = []
for statement in STATEMENTS:
    try:
        exec(statement, {})
    except ImportError as error:
        failures.append(f"{statement}: {error}")
json.dumps(failures)
"""


def in_pyodide(code, built, folder):
    for part in ("stdlib", "packages", "tonkprint"):
        (file,) = built.glob(f"app/{part}-*.bin")
        (folder / part).write_bytes(gzip.decompress(file.read_bytes()))
    (folder / "code").write_text(code, "utf-8")
    command = ["node", "--input-type=module", "--eval", IN_PYODIDE, folder]
    done = subprocess.run(command, cwd=ROOT / "web", capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]
    return json.loads(done.stdout.splitlines()[-1])


def test_every_import_in_the_package_works_even_inside_a_function(built, tmp_path):
    files = [
        file for file in (ROOT / "tonkprint").rglob("*.py") if not {"cli", "__main__"} & {file.stem, file.parent.name}
    ]
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_bytes())))
    statements = {ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)}
    never_reached = {*COMMAND_LINE_ONLY.values(), "multiprocessing"}
    wanted = sorted(line for line in statements if re.split(r"\W", line)[1] not in never_reached)
    assert len(wanted) > 100
    assert in_pyodide(f"STATEMENTS = {wanted}{TRY_IMPORTS}", built, tmp_path) == []


def test_every_call_ruleset_and_document_gives_the_same_bytes(built, tmp_path, real_drop_tables):
    code = f"{Path(same_everywhere.__file__).read_text('utf-8')}\njson.dumps(tour())"
    assert in_pyodide(code, built, tmp_path) == same_everywhere.tour()


def test_every_package_that_the_app_needs_is_pinned():
    required = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    pinned = re.findall(r"(?m)^([\w.-]+)==", (ROOT / "web/python-packages.txt").read_text("utf-8"))
    assert {re.match(r"[\w.-]+", line)[0].lower() for line in required} - set(pinned) == COMMAND_LINE_ONLY.keys()


def test_the_lock_file_names_no_registry():
    packages = json.loads((ROOT / "web/package-lock.json").read_bytes())["packages"]
    assert [
        name
        for name, package in packages.items()
        if name and package.keys() & {"resolved", "integrity"} != {"integrity"}
    ] == []
