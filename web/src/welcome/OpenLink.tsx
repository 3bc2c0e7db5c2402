import { useEffect } from "preact/hooks";
import { ListRow } from "../parts/ListRow";
import { Waiting } from "../parts/Waiting";
import { useAttempt, Wrong } from "../parts/Wrong";
import { Notices } from "../shell/Notices";
import { useArrival } from "../shell/Screen";
import { openLink } from "../table/opening";

/** The link stays in the address until it has opened, so a failed download does not lose it. */
export function OpenLink({ pasted }: { pasted: string }) {
  const heading = useArrival();
  const [message, attempt] = useAttempt();
  useEffect(() => void attempt(() => openLink(pasted)), [pasted]);
  return (
    <>
      <header>
        <p class="brand">
          tonk<span>print</span>
        </p>
      </header>
      <main>
        <div class="column">
          <Notices />
          <h1 ref={heading} tabIndex={-1}>
            {message ? "That link won’t open" : "Opening your table’s rules"}
          </h1>
          <Wrong message={message} />
          {message ? (
            <ListRow title="Go to the app" to={{ screen: "home" }} />
          ) : (
            <Waiting>The first visit takes a moment. After that, this works with no signal.</Waiting>
          )}
        </div>
      </main>
    </>
  );
}
