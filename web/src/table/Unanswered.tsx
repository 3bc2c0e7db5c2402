import { go } from "../navigation/history";
import { Notice } from "../parts/Notice";
import { sentence } from "../parts/Wrong";
import { answersFor, troubleWith } from "./answers";

/** Changes that were refused, and so are not yet part of the table. */
export function Unanswered({ table }: { table: string }) {
  return (
    <>
      {answersFor(table).map(({ control, from }) => {
        const trouble = troubleWith(table, control);
        return (
          trouble && (
            <Notice key={control} isWrong action={["Look at it", () => go(from)]}>
              One change isn’t made yet. {sentence(trouble.explanation)}
            </Notice>
          )
        );
      })}
    </>
  );
}
