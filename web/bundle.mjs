// node bundle.mjs ENTRY OUTPUT < CONSTANTS: one script, with the constants that the build has worked out.
import { json } from "node:stream/consumers";
import { build } from "esbuild";

const [entry, outfile] = process.argv.slice(2);
const constants = Object.entries(await json(process.stdin));
const isPython = /python.worker\.ts$/.test(entry);
await build({
  entryPoints: [entry],
  outfile,
  define: Object.fromEntries(constants.map(([name, value]) => [name, JSON.stringify(value)])),
  bundle: true,
  minify: true,
  format: isPython ? "esm" : "iife",
  // A browser that is too old must still get far enough to be told so.
  target: isPython ? "es2022" : "es2019",
  external: ["node:*", "ws"], // Pyodide asks for these only under Node
  logLevel: "error",
});
