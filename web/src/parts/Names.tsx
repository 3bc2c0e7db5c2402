type Props = { label: string; names: string[]; chosen: string[]; tap: (name: string) => void };

/** Players to choose among, each with a tap. */
export function Names({ label, names, chosen, tap }: Props) {
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="names">
        {names.map((name) => (
          <button type="button" key={name} dir="auto" aria-pressed={chosen.includes(name)} onClick={() => tap(name)}>
            {name}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
