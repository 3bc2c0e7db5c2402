import { useEffect } from "preact/hooks";
import { useAttempt } from "../parts/attempt";
import { ListRow } from "../parts/ListRow";
import { Waiting } from "../parts/Waiting";
import { Wrong } from "../parts/Wrong";
import { BareScreen } from "../shell/BareScreen";
import { openLink } from "../table/opening";

/** The link stays in the address until it has opened, so a failed download does not lose it. */
export function OpenLink({ pasted }: { pasted: string }) {
  const [message, attempt] = useAttempt();
  useEffect(() => void attempt(() => openLink(pasted)), [pasted]);
  return (
    <BareScreen title={message ? "That link won’t open" : "Opening your table’s rules"}>
      <Wrong message={message} />
      {message ? (
        <ListRow title="Go to the app" to={{ screen: "home" }} />
      ) : (
        <Waiting>The first visit takes a moment. After that, this works with no signal.</Waiting>
      )}
    </BareScreen>
  );
}
