// Runs a Python file in Pyodide under Node, with host folders mounted.
// Its globals hold OPTIONS, and in BOOTED the modules that Pyodide loaded by itself.
import { readFile } from "node:fs/promises";
import { loadPyodide } from "pyodide";

const { script, mounts, stdlib, ...options } = JSON.parse(process.argv[2]);
// Bytecode without the columns of each instruction is a tenth smaller.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL: stdlib, env });
for (const [inside, outside] of Object.entries(mounts)) pyodide.mountNodeFS(inside, outside);
try {
  const booted = pyodide.runPython("import sys; sys.dont_write_bytecode = True; list(sys.modules)");
  const globals = pyodide.toPy({ __name__: "__main__", OPTIONS: options, BOOTED: booted });
  pyodide.runPython(await readFile(script, "utf8"), { globals, filename: script });
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
