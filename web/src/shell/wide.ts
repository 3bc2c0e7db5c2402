import { signal } from "@preact/signals";

const wide = matchMedia("(min-width: 60rem)"); // as in styles/desktop.css

export const isWide = signal(wide.matches);
wide.addEventListener("change", () => {
  isWide.value = wide.matches;
});
