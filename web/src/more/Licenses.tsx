import { useEffect, useState } from "preact/hooks";
import { readLicenses } from "../device/licenses";
import { useAttempt } from "../parts/attempt";
import { Wrong } from "../parts/Wrong";
import { Screen } from "../shell/Screen";

export function Licenses() {
  const [text, setText] = useState("");
  const [message, attempt] = useAttempt();
  useEffect(() => void attempt(async () => setText(await readLicenses())), []);
  return (
    <Screen title="Licenses" back={{ screen: "more" }}>
      <Wrong message={message} />
      <pre>{text}</pre>
    </Screen>
  );
}
