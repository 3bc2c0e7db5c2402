declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"];
  export default create;
}

declare module "*.css";

/** What scripts/app.py has worked out. */
declare const BUILD: {
  /** Changes whenever Python's answers might. */
  version: string;
  /** The files that Python needs, gzipped, under hashed names. */
  runtime: Record<import("./python/messages").Part | "worker", { name: string; size: number }>;
  answers: Record<string, unknown>;
  sheetPicture: { address: string; width: number; height: number };
};
