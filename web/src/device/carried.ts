/** The files that the single-file app carries inside itself, found before any screen redraws the page. */

const elements = [...document.querySelectorAll("script[data-file]")];

export const isSingleFile = elements.length > 0;

/** Where to fetch one of the app's files from. */
export function addressOf(name: string): string {
  const inside = elements.find((element) => element.getAttribute("data-file") === name);
  return inside ? `data:application/octet-stream;base64,${inside.textContent}` : name;
}
