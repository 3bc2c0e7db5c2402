/** After `failed`, show the text, so that it can be copied by hand. */
type Shared = "shared" | "canceled" | "copied" | "failed";

export async function copy(text: string): Promise<"copied" | "failed"> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed";
  }
}

/** Call it in the tap itself, with the text at hand: after a wait, Safari refuses both to share and to copy. */
export async function share(text: string): Promise<Shared> {
  if (!navigator.share) return copy(text);
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    // The second of these is a second tap, while the first one's sheet is still open.
    return ["AbortError", "InvalidStateError"].includes((error as Error).name) ? "canceled" : copy(text);
  }
}
