import { useAttempt } from "./attempt";
import { Wrong } from "./Wrong";

type Props = { label: string; accept?: string; open: (file: File) => Promise<unknown> };

export function FileButton({ label, accept, open }: Props) {
  const [message, attempt] = useAttempt();
  async function chosen(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) await attempt(() => open(file));
    input.value = "";
  }
  return (
    <>
      <label class="button">
        {label}
        <input class="unseen" type="file" accept={accept} onChange={(event) => chosen(event.currentTarget)} />
      </label>
      <Wrong message={message} />
    </>
  );
}
