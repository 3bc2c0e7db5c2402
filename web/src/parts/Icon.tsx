const PATHS = {
  back: "M15 4l-8 8 8 8",
  next: "M9 5l7 7-7 7",
  down: "M6 9l6 6 6-6",
  up: "M6 15l6-6 6 6",
  more: "M4.5 12h.6M11.7 12h.6M18.9 12h.6",
  close: "M6 6l12 12M18 6L6 18",
  yes: "M4 13l5 5L20 7",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  rules: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h4",
  score: "M6 4v16M10 4v16M14 4v16M18 4v16M3 17L21 7",
  referee: "M12 3v17M7 20h10M4 7h16M6 7l-3 7h6zM18 7l-3 7h6z",
  practice: "M10 4h10v15H10zM10 6.5L3.5 8.5l4 12.5 6-2",
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class={name === "more" ? "sign is-dotted" : "sign"} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
