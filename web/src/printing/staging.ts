/**
 * Puts a document in the top page, seen only in print: a phone prints the whole view, whichever frame asks.
 * A shadow tree keeps its styles and the app's apart. Nothing in it can run, since the page allows no inline script.
 */

const STAGE = "tonkprint-paper";
const fonts = new Map<string, Promise<unknown>>();

function* rulesIn(rules: CSSRuleList | undefined): Generator<CSSRule> {
  for (const rule of rules ?? []) {
    if (!(rule instanceof CSSSupportsRule)) yield rule;
    else if (CSS.supports(rule.conditionText)) yield* rulesIn(rule.cssRules);
  }
}

/** A shadow tree cannot have fonts of its own. These are the app's own, with all of their letters. */
function loadFont({ style }: CSSFontFaceRule) {
  const [family = "", weight, source = ""] = ["font-family", "font-weight", "src"].map((name) =>
    style.getPropertyValue(name),
  );
  const key = family + weight;
  if (!fonts.has(key)) {
    const loading = new FontFace(family.replace(/"/g, ""), source, { weight }).load();
    fonts.set(
      key,
      loading.then((font) => document.fonts.add(font)),
    );
  }
  return fonts.get(key);
}

/** What only the top page can say: the paper, and the size of a `rem`. */
function topStyle(rules: CSSRule[]): string {
  const ofRoot = rules.filter((rule) => rule instanceof CSSStyleRule && rule.selectorText === "html") as CSSStyleRule[];
  const size = ofRoot
    .map(({ style }) => style.fontSize)
    .filter(Boolean)
    .pop();
  return `
    ${rules.flatMap((rule) => (rule instanceof CSSPageRule ? rule.cssText : [])).join("\n")}
    html, body { all: revert !important; margin: 0 !important; color-scheme: only light !important }
    html { font-size: ${size} !important }
    body > :not(${STAGE}), body::before, body::after { display: none !important }
    ${STAGE} { all: initial !important; display: block !important }`;
}

export type Staged = { title: string; loaded: Promise<unknown>; remove(): void };

export function stage(html: string): Staged {
  const paper = new DOMParser().parseFromString(html, "text/html");
  const { title } = paper;
  for (const unwanted of paper.querySelectorAll("head > :not(style), style[media=screen]")) unwanted.remove();
  const host = document.body.appendChild(document.createElement(STAGE));
  host.style.display = "none";
  const tree = host.attachShadow({ mode: "open" });
  tree.append(paper.documentElement);
  const rules = [...tree.querySelectorAll("style")].flatMap(({ sheet }) => [...rulesIn(sheet?.cssRules)]);
  const style = Object.assign(document.createElement("style"), { media: "print", textContent: topStyle(rules) });
  document.head.append(style);
  const loaded = Promise.allSettled([
    // WebKit prints nothing in place of a font that no screen has needed yet.
    ...[...document.fonts].map((font) => font.load()),
    ...rules.flatMap((rule) => (rule instanceof CSSFontFaceRule ? loadFont(rule) : [])),
    ...[...tree.querySelectorAll("img")].map((picture) => picture.decode()),
  ]);
  return {
    title,
    loaded,
    remove() {
      host.remove();
      style.remove();
    },
  };
}
