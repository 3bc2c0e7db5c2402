import { fileName, saveText } from "../device/files";
import { Button } from "../parts/Button";

export function PrintButton({ pages, print }: { pages: number; print: () => void }) {
  return <Button look="main" onTap={print}>{`Print ${pages} ${pages === 1 ? "page" : "pages"}`}</Button>;
}

export function SavePage({ title, html, onSave }: { title: string; html: string; onSave?: () => void }) {
  function save() {
    saveText(fileName(title, "html"), html);
    onSave?.();
  }
  return (
    <p class="links">
      <Button look="link" onTap={save}>
        Save as a web page
      </Button>
    </p>
  );
}
