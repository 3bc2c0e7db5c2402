/** Files in and out. */

const LARGEST_LOGO = 2 * 1024 * 1024;
const MOST_PIXELS = 25_000_000;
const PRINTED_PIXELS = 600;

export function fileName(title: string, ending: string): string {
  return `${
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "tonk"
  }.${ending}`;
}

export function download(name: string, address: string) {
  Object.assign(document.createElement("a"), { download: name, href: address }).click();
}

export function saveText(name: string, text: string) {
  const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  download(name, address);
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** Drawn afresh as a PNG, so that only its pixels travel. */
export async function readLogo(file: File): Promise<string> {
  if (file.size > LARGEST_LOGO) throw new Error(`${file.name} is larger than 2 MB; save a smaller copy`);
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a whole PNG or JPEG picture; save it as one of those`);
  });
  if (picture.width * picture.height > MOST_PIXELS) {
    throw new Error(`${file.name} has more than 25 megapixels; save a smaller copy`);
  }
  const scale = Math.min(1, PRINTED_PIXELS / Math.max(picture.width, picture.height));
  const size = { width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale) };
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d")?.drawImage(picture, 0, 0, size.width, size.height);
  return canvas.toDataURL("image/png");
}
