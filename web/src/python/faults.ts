import type { Fault } from "./bridge";

/** Whatever was thrown, in the shape that Python gives a refusal. */
export function faultOf(error: unknown): Fault {
  const known = typeof error === "object" ? (error as Partial<Fault> | null) : null;
  const { message = String(error), problems = [] } = known ?? {};
  return { message, problems };
}
