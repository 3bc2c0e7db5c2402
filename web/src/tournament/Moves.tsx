import { Rich } from "../parts/Rich";

export function Moves({ lines }: { lines: string[] }) {
  return (
    <ul class="day-moves">
      {lines.map((line) => (
        <li key={line}>
          <Rich text={line} />
        </li>
      ))}
    </ul>
  );
}
