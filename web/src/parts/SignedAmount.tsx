import { Choices } from "./Choices";

type Props = {
  name: string;
  /** What to call more and less than zero. None where it can't be less. */
  signs: [plus: string, minus: string] | null;
  typed: string;
  set: (typed: string) => void;
  placeholder?: string;
};

const MINUS = /^[-−]/;
const unsigned = (typed: string) => typed.replace(/^[-−+]+/, "");

/** One player's amount. A phone's number keys have no minus, so the sign is a choice. */
export function SignedAmount({ name, signs, typed, set, placeholder }: Props) {
  const [isMinus, amount] = [MINUS.test(typed), signs ? unsigned(typed) : typed];
  const give = (isMinus: boolean, amount: string) => set((isMinus ? "-" : "") + unsigned(amount));
  return (
    <div class="amount">
      <bdi>{name}</bdi>
      {signs ? (
        <Choices
          label={`${name}: which way`}
          isBare
          choices={signs.map((label, place) => ({ label, value: place > 0 }))}
          value={isMinus}
          set={(isMinus) => give(isMinus, amount)}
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
        onInput={({ currentTarget: { value } }) => (signs ? give(isMinus || MINUS.test(value), value) : set(value))}
      />
    </div>
  );
}
