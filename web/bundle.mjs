// node bundle.mjs ENTRY OUTPUT CONSTANTS: one script, with the constants that the build has worked out.
import { build } from "esbuild";

const [entry, outfile, constants] = process.argv.slice(2);
await build({
  entryPoints: [entry],
  outfile,
  define: Object.fromEntries(
    Object.entries(JSON.parse(constants)).map(([name, value]) => [name, JSON.stringify(value)]),
  ),
  bundle: true,
  minify: true,
  format: entry.endsWith("worker.ts") ? "esm" : "iife",
  external: ["node:*", "ws"], // Pyodide asks for these only under Node
  logLevel: "error",
});
