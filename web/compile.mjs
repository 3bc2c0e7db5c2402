// node compile.mjs FOLDER: adds bytecode, which must come from the same Python that will run it.
import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.mountNodeFS("/app", process.argv[2]);
python.runPython(`
import compileall, py_compile, zipfile
assert compileall.compile_dir("/app/packages", quiet=1, legacy=True, ddir="/app",
    invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
with zipfile.ZipFile("/lib/python314.zip") as library:
    library.extractall("/app/stdlib")
assert compileall.compile_dir("/app/stdlib", quiet=1, legacy=True, optimize=2, ddir="/lib",
    invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
`);
