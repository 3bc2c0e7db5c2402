import { share } from "../device/share";
import { tell } from "../shell/Toast";
import { Button } from "./Button";

type Props = { label: string; text: string | undefined; isMain?: boolean; onFailure: () => void };

/** `onFailure` shows the text, where it could be neither shared nor copied. */
export function ShareButton({ label, text, isMain, onFailure }: Props) {
  async function send(ready: string) {
    const result = await share(ready);
    if (result === "copied") tell("Copied. Paste it into a message.");
    if (result === "failed") onFailure();
  }
  return (
    <Button look={isMain ? "main" : undefined} isOff={!text} onTap={() => text && send(text)}>
      {label}
    </Button>
  );
}

const showAtOnce = (box: HTMLElement | null) => box?.scrollIntoView({ block: "nearest" });

/** What `onFailure` shows. */
export function TextToCopy({ label, text }: { label: string; text: string }) {
  return <textarea ref={showAtOnce} readOnly rows={6} aria-label={`${label}, to copy`} value={text} />;
}
