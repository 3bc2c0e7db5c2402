import { download, readLogo } from "../device/files";
import { useAttempt } from "../parts/attempt";
import { Button } from "../parts/Button";
import { FileButton } from "../parts/FileButton";
import { Wrong } from "../parts/Wrong";
import { call } from "../python/runner";
import { tell } from "../shell/Toast";
import { editTable } from "../storage/tables";
import type { SavedTable } from "../table/tonight";

const FILE = "logo.png";

export function Logo({ table: { id, value } }: { table: SavedTable }) {
  const [message, attempt] = useAttempt();

  async function set(logo: string, said: string) {
    const { undo } = await editTable(id, async ({ text }) => ({
      text: (await call("changing.answer", text, "logo", logo && FILE)).text,
      logo,
    }));
    tell(said, undo);
  }

  return (
    <fieldset>
      <legend>Logo</legend>
      {value.logo && <img class="logo" src={value.logo} alt="Your logo" />}
      <div class="buttons">
        <FileButton
          label="Choose a picture"
          accept="image/png,image/jpeg"
          open={async (file) => set(await readLogo(file), "The logo is in.")}
        />
        {value.logo && (
          <>
            <Button onTap={() => download(FILE, value.logo)}>Save it</Button>
            <Button onTap={() => attempt(() => set("", "The logo is removed."))}>Remove it</Button>
          </>
        )}
      </div>
      <Wrong message={message} />
    </fieldset>
  );
}
