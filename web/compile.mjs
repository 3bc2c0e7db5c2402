// node compile.mjs FOLDER: adds bytecode, which must come from the same Python that will run it.
import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.mountNodeFS("/parts", process.argv[2]);
python.runPython(`
import compileall, os, py_compile
for part in os.listdir("/parts"):
    is_library = part == "stdlib"
    assert compileall.compile_dir(f"/parts/{part}", quiet=1, legacy=True, optimize=2 if is_library else 0,
        ddir="/lib" if is_library else "/app", invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
`);
