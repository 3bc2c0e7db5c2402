import { useLayoutEffect } from "preact/hooks";
import { route } from "../navigation/history";

let place = 0;
route.subscribe(({ screen }) => {
  if (screen !== "change" && screen !== "rule") place = 0;
});

/** Back from a rule returns to its row, once the list `isThere`. */
export function useKeptPlace(isThere: boolean) {
  useLayoutEffect(() => {
    if (!isThere) return;
    scrollTo(0, place);
    function note() {
      if (route.peek().screen === "change") place = scrollY;
    }
    addEventListener("scroll", note);
    return () => removeEventListener("scroll", note);
  }, [isThere]);
}
