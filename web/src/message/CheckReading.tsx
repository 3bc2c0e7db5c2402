import { useState } from "preact/hooks";
import { otherTable } from "../agree/other";
import { back, go, replace, whileHere } from "../navigation/history";
import { useAttempt } from "../parts/attempt";
import { Button } from "../parts/Button";
import { TextBox } from "../parts/TextBox";
import { Wrong } from "../parts/Wrong";
import type { HostSays, MessageRead } from "../python/bridge";
import { useCall } from "../python/hooks";
import { call } from "../python/runner";
import { BareScreen } from "../shell/BareScreen";
import { newId } from "../storage/ids";
import { clearDrafts, draft } from "../storage/kept";
import { addTable } from "../storage/tables";
import { NotYet } from "../table/NotYet";
import { type Deciding, Question, Understood, Unread } from "./Phrases";
import { decisionsOn, messageOf, type Whose } from "./told";

function Reading({ read, ...deciding }: Deciding & { read: MessageRead }) {
  return (
    <>
      <p class="message" dir="auto">
        {read.runs.map(({ text, kind }, place) => (
          <span key={place} class={kind}>
            {text}
          </span>
        ))}
      </p>
      {read.questions.map((question) => (
        <Question key={question.id} question={question} {...deciding} />
      ))}
      {read.unread.length > 0 && <h2>Not read as a rule</h2>}
      {read.unread.map((piece) => (
        <Unread key={piece.id} piece={piece} {...deciding} />
      ))}
      {read.understood.length > 0 && <h2>Understood</h2>}
      {read.understood.map((phrase) => (
        <Understood key={phrase.id} phrase={phrase} {...deciding} />
      ))}
      {read.cautions.map((caution) => (
        <p key={caution} class="notice">
          {caution}
        </p>
      ))}
      <p class="detail footnote">{read.the_rest} You can change any rule afterward.</p>
    </>
  );
}

export function CheckReading({ whose }: { whose: Whose }) {
  const [message, decisions, name] = [messageOf(whose).value, decisionsOn(whose), draft(`message.${whose}.title`, "")];
  const { value: read, fault } = useCall("messages.read", message, decisions.value);
  const ifStillHere = whileHere();
  const [id] = useState(newId);
  const [wrong, attempt] = useAttempt();
  const from = { screen: whose === "ours" ? "start" : "agree" } as const;
  const decide = (change: Partial<HostSays>) => {
    decisions.value = { ...decisions.value, ...change };
  };

  async function finish() {
    const made = (await call("messages.read", message, decisions.value)).text;
    const { text, title } = await call("tables.named", made, name.value);
    if (whose === "theirs") {
      otherTable.value = { title: "Theirs", text };
      return ifStillHere(() => replace({ screen: "compare" }));
    }
    addTable(title, { text, logo: "" }, id);
    ifStillHere(() => {
      replace({ screen: "rules" }); // so that Back leads there
      go({ screen: "print" });
    });
    clearDrafts("message.ours.");
  }

  const verb = whose === "ours" ? "Make my sheet" : "Compare the two";
  return (
    <BareScreen title="Did I get it right?" back={from}>
      {read ? (
        <>
          <Reading read={read} says={decisions.value} decide={decide} />
          {whose === "ours" && (
            <TextBox
              label="What do you call your game?"
              placeholder="House Tonk"
              value={name.value}
              set={(typed) => (name.value = typed)}
            />
          )}
          <p class="links">
            <Button look="link" onTap={() => back(from)}>
              Change the message
            </Button>
          </p>
          <div class="actions">
            <Wrong message={wrong} />
            {read.unread.some(({ is_kept }) => !is_kept) && (
              <p class="detail wide">Part of your message is being left off.</p>
            )}
            <Button look={read.questions.length ? undefined : "main"} onTap={() => attempt(finish)}>
              {read.questions.length ? `${verb}, without what’s unanswered` : verb}
            </Button>
          </div>
        </>
      ) : (
        <NotYet fault={fault} />
      )}
    </BareScreen>
  );
}
