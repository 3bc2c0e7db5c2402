import { useRef } from "preact/hooks";
import { go } from "../navigation/history";
import { Button } from "../parts/Button";
import { messageOf, typeMessage } from "./told";

/** It needs no Python, so a first visit can be typing while that loads. */
export function MessageBox() {
  const message = messageOf("ours");
  const box = useRef<HTMLTextAreaElement>(null);
  function read() {
    const link = message.value.trim().match(/^\S*#(r\d+\.\S+)$/)?.[1];
    if (link) {
      go({ screen: "link", fragment: link });
      message.clear();
    } else if (message.value.trim()) go({ screen: "read", whose: "ours" });
    else box.current?.focus();
  }
  return (
    <>
      <textarea
        ref={box}
        rows={message.value.length > 100 ? 6 : 3}
        aria-label="Your rules, in your own words"
        placeholder="Type or paste it, the way you’d tell a friend. “A quarter a hand, 13 and under is automatic…”"
        value={message.value}
        onInput={(event) => typeMessage("ours", event.currentTarget.value)}
      />
      <Button look="main wide" onTap={read}>
        Read my rules
      </Button>
    </>
  );
}
