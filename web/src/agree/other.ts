import { draft } from "../storage/kept";

/** The table that the current one is agreeing with. It is not saved among yours. */
export const otherTable = draft<{ title: string; text: string } | null>("agree.other", null);
