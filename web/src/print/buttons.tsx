import { fileName, saveText } from "../device/files";
import { Button } from "../parts/Button";

export function PrintButton({ pages, print }: { pages: number; print: () => void }) {
  return <Button look="main" onTap={print}>{`Print ${pages} ${pages === 1 ? "page" : "pages"}`}</Button>;
}

export function SavePage({ title, html }: { title: string; html: string }) {
  return (
    <p class="links">
      <Button look="link" onTap={() => saveText(fileName(title, "html"), html)}>
        Save as a web page
      </Button>
    </p>
  );
}
