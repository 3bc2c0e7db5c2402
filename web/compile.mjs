// node compile.mjs FOLDER: adds bytecode, which must come from the same Python that will run it.
import { loadPyodide } from "pyodide";

// Tracebacks keep their lines and lose their columns, which are a tenth of the download.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/parts", process.argv[2]);
python.runPython(`
import compileall, os, py_compile
for part in os.listdir("/parts"):
    assert compileall.compile_dir(f"/parts/{part}", quiet=1, legacy=True, optimize=0 if part == "tonkprint" else 2,
        ddir="/lib" if part == "stdlib" else "/app", invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
`);
