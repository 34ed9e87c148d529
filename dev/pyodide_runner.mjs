// Runs Python in Pyodide under Node, like the `python` command. `pyodide_runner.py` starts it.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const MAIN = `
import os, runpy, sys, traceback

def main(job):
    os.chdir(job["cwd"])
    os.environ.update(job["env"])
    sys.path[:0] = job["path"]
    first, *rest = job["arguments"]
    try:
        if first == "-m":
            sys.argv = rest
            runpy.run_module(rest[0], run_name="__main__", alter_sys=True)
        elif first == "-c":
            sys.argv = [first, *rest[1:]]
            exec(rest[0], {"__name__": "__main__"})
        else:
            sys.argv = [first, *rest]
            runpy.run_path(first, run_name="__main__")
    except SystemExit as stop:
        if not isinstance(stop.code, int | None):
            print(stop.code, file=sys.stderr)
            return 1
        return int(stop.code or 0)
    except BaseException:
        traceback.print_exc()
        return 1
    finally:
        sys.stdout.flush()
        sys.stderr.flush()
    return 0

main
`;

const job = JSON.parse(process.argv[2]);
const { loadPyodide } = await import(pathToFileURL(join(job.runtime, "pyodide.mjs")));

const started = performance.now();
// Without `packageBaseUrl`, a package that is missing would be fetched from a CDN.
const pyodide = await loadPyodide({ packageBaseUrl: `${job.runtime}/` });
job.env.PYODIDE_START_SECONDS = String((performance.now() - started) / 1000);

for (const folder of job.mounts) pyodide.mountNodeFS(folder, folder);
const failures = [];
await pyodide.loadPackage(job.wheels, {
  messageCallback: () => {},
  errorCallback: (message) => failures.push(message),
});
if (failures.length) throw new Error(failures.join("\n"));

const main = pyodide.runPython(MAIN, { globals: pyodide.toPy({}) });
process.exitCode = main(pyodide.toPy(job));
