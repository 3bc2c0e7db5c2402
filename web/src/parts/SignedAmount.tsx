import { Choices } from "./Choices";

type Props = {
  name: string;
  /** What to call more and less than zero. None where it can't be less. */
  signs: [plus: string, minus: string] | null;
  /** Neither is chosen until it is tapped, and `typed` then starts with a plus or a minus. */
  needsASign?: boolean;
  typed: string;
  set: (typed: string) => void;
  placeholder?: string;
};

const signOf = (typed: string) => (/^[-−]/.test(typed) ? "-" : typed.startsWith("+") ? "+" : "");
const unsigned = (typed: string) => typed.replace(/^[-−+]+/, "");

/** One player's amount. A phone's number keys have no minus, so the sign is a choice. */
export function SignedAmount({ name, signs, needsASign, typed, set, placeholder }: Props) {
  const [sign, amount] = [signOf(typed), signs ? unsigned(typed) : typed];
  const give = (sign: string, amount: string) => set((sign === "+" && !needsASign ? "" : sign) + unsigned(amount));
  return (
    <div class="amount">
      <bdi>{name}</bdi>
      {signs ? (
        <Choices
          label={`${name}: which way`}
          isBare
          choices={signs.map((label, place) => ({ label, value: place ? "-" : "+" }))}
          value={sign || (needsASign ? "" : "+")}
          set={(sign) => give(sign, amount)}
        />
      ) : (
        <span />
      )}
      <input
        type="text"
        inputMode="decimal"
        autocomplete="off"
        aria-label={`${name}’s amount`}
        placeholder={placeholder}
        value={amount}
        onInput={({ currentTarget: { value } }) => (signs ? give(signOf(value) || sign, value) : set(value))}
      />
    </div>
  );
}
