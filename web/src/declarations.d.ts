declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"];
  export default create;
}

declare module "*.css";

/** Set by the build: the hashed name of each file that Python needs. */
declare const RUNTIME: Record<"worker" | "wasm" | "stdlib" | "packages", string>;
declare const CACHED: { version: string; files: string[] };
