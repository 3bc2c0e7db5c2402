/** The pieces that every screen uses. */

import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { share } from "./device/share";
import { faultOf } from "./python/faults";

/** Gives what to tell the user. */
export async function shareAndTell(text: string): Promise<string> {
  return { shared: "Shared.", canceled: "", copied: "Copied. Paste it into a message.", failed: text }[
    await share(text)
  ];
}

export function sentence(message: string): string {
  return `${message.charAt(0).toUpperCase()}${message.slice(1).replaceAll("`", "").replace(/\.$/, "")}.`;
}

export function Wrong({ message, id }: { message?: string; id?: string }) {
  return message ? (
    <p class="wrong" role="alert" id={id}>
      {sentence(message)}
    </p>
  ) : null;
}

export function Waiting() {
  return (
    <p class="waiting" role="status">
      One moment…
    </p>
  );
}

/** Runs something that may be refused, and keeps the reason. */
export function useAttempt() {
  const [message, setMessage] = useState("");
  async function attempt(action: () => Promise<unknown>) {
    try {
      setMessage("");
      await action();
    } catch (error) {
      setMessage(faultOf(error).message);
    }
  }
  return [message, attempt] as const;
}

/** It takes the focus, so that a screen reader says where you are. */
export function Title({ children }: { children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <h1 ref={heading} tabIndex={-1} dir="auto">
      {children}
    </h1>
  );
}

type TextProps = {
  label: string;
  value: string;
  hint?: string;
  lines?: number;
  save: (typed: string) => Promise<unknown>;
};

/** Saved on leaving it. What is refused stays in the box, with the reason under it. */
export function TextField({ label, value, hint, lines, save }: TextProps) {
  const id = useId();
  const [typed, setTyped] = useState(value);
  const [message, attempt] = useAttempt();
  useEffect(() => setTyped(value), [value]);
  const shared = {
    id,
    value: typed,
    dir: "auto" as const,
    "aria-invalid": Boolean(message),
    "aria-describedby": `${id}-about`,
    onInput: (event: Event) => setTyped((event.target as HTMLInputElement).value),
    onChange: (event: Event) => attempt(() => save((event.target as HTMLInputElement).value)),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {lines ? <textarea rows={lines} {...shared} /> : <input {...shared} />}
      <div id={`${id}-about`}>
        {hint && <p class="hint">{hint.replaceAll("`", "")}</p>}
        <Wrong message={message} />
      </div>
    </div>
  );
}

type InputProps = { label: string; value: string; set: (typed: string) => void; mode?: "numeric" | "decimal" };

export function Input({ label, value, set, mode }: InputProps) {
  return (
    <label class="field">
      {label}
      <input
        value={value}
        dir="auto"
        inputMode={mode}
        autocomplete="off"
        onInput={(event) => set(event.currentTarget.value)}
      />
    </label>
  );
}

type SelectProps = { label: string; value: string; choices: [string, string][]; set: (value: string) => void };

export function Select({ label, value, choices, set }: SelectProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => set(event.currentTarget.value)}>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function FileButton({
  label,
  accept,
  open,
}: {
  label: string;
  accept?: string;
  open: (file: File) => Promise<unknown>;
}) {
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

export function Preview({ html, title }: { html: string; title: string }) {
  return <iframe class="preview" sandbox="" srcdoc={html} title={title} />;
}
