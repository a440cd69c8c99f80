// The one dialog. A sheet is a function from the state to {title, note, facts, build}, as for
// `fill`, or to null once what it was about has gone.

import { $, fill, write } from "./dom.js";
import { change, move, page } from "./store.js";

export const openSheet = (sheet) => change({ sheet, notice: "", lookingBack: false });
export const opening = (label, sheet) => ({ label, act: () => openSheet(sheet) });

// An offer that sends a message, and closes the sheet.
export function sending(label, type, details) {
  const act = () => {
    if (page.settling) return;
    move(type, details);
    change({ sheet: null, chosen: null });
  };
  return { label, act, risky: true };
}

export const doing = (label, intent, details) => sending(label, "tap", { intent, ...details });

export function setUpSheet() {
  $("sheet").addEventListener("close", () => $("sheet").open || change({ sheet: null }));
}

export function renderSheet(state) {
  const content = page.sheet?.(state);
  if (!content) {
    page.sheet = null;
    return $("sheet").close();
  }
  write($("sheet-title"), content.title);
  write($("sheet-note"), content.note || "");
  fill($("sheet-body"), content.facts, content.build);
  if (!$("sheet").open) $("sheet").showModal();
}
