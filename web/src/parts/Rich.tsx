const BOLD = "\x02";
const END_BOLD = "\x03";
const RED_CARD = /((?:10|[2-9AJQK])[♥♦])/;

function Suited({ text }: { text: string }) {
  return <>{text.split(RED_CARD).map((part, place) => (place % 2 ? <span class="red">{part}</span> : part))}</>;
}

/** A sentence from Python, with its emphasis. It is only ever text. */
export function Rich({ text }: { text: string }) {
  const parts = text.replaceAll(END_BOLD, BOLD).split(BOLD);
  return (
    <>
      {parts.map((part, place) =>
        place % 2 ? (
          <b>
            <Suited text={part} />
          </b>
        ) : (
          <Suited text={part} />
        ),
      )}
    </>
  );
}

/** A paragraph for each. The host's own words may need a `dir`. */
export function Lines({ lines, look, dir }: { lines: string[]; look?: string; dir?: "auto" }) {
  return (
    <>
      {lines.map((line) => (
        <p key={line} class={look} dir={dir}>
          <Rich text={line} />
        </p>
      ))}
    </>
  );
}
