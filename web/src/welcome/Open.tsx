import { isBackup, restoreBackup } from "../more/backups";
import { useAttempt } from "../parts/attempt";
import { Button } from "../parts/Button";
import { FileButton } from "../parts/FileButton";
import { TextBox } from "../parts/TextBox";
import { Wrong } from "../parts/Wrong";
import { Screen } from "../shell/Screen";
import { draft } from "../storage/kept";
import { openFile, openLink } from "../table/opening";

export function Open() {
  const pasted = draft("pasted-link", "");
  const [message, attempt] = useAttempt();
  const open = () => attempt(() => openLink(pasted.value).then(pasted.clear));
  return (
    <Screen title="Open a link or a file" back={{ screen: "home" }}>
      <TextBox
        label="Paste a link"
        hint="The whole message that it came in will do."
        lines={3}
        value={pasted.value}
        set={(typed) => (pasted.value = typed)}
      />
      <Button look="main wide" isOff={!pasted.value.trim()} onTap={open}>
        Open the link
      </Button>
      <Wrong message={message} />
      <h2>A file</h2>
      <p>
        A table’s rules, a night’s score, a tournament, or a backup of everything. Nothing that you have here is
        replaced.
      </p>
      <FileButton label="Choose a file" open={(file) => (isBackup(file) ? restoreBackup(file) : openFile(file))} />
    </Screen>
  );
}
