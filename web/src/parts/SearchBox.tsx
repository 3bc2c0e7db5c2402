type Props = { label: string; hint?: string; query: { value: string } };

export function SearchBox({ label, hint = label, query }: Props) {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={hint}
      value={query.value}
      onInput={(event) => (query.value = event.currentTarget.value)}
    />
  );
}
