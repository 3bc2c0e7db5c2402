import { share } from "../device/share";
import { tell } from "../shell/Toast";

type Props = { label: string; text: string | undefined; isMain?: boolean; onFailure: () => void };

/** `onFailure` shows the text, where it could be neither shared nor copied. */
export function ShareButton({ label, text, isMain, onFailure }: Props) {
  async function send(ready: string) {
    const result = await share(ready);
    if (result === "copied") tell("Copied. Paste it into a message.");
    if (result === "failed") onFailure();
  }
  return (
    <button type="button" class={isMain ? "main" : ""} disabled={!text} onClick={() => text && send(text)}>
      {label}
    </button>
  );
}
