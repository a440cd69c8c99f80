// The boxes for a cue and for anything typed. Words stay in them until the host has taken them.

import { $, h, onSubmit } from "./dom.js";
import { cueDue, isPrivate, picking } from "./game.js";
import { isTable } from "./link.js";
import { page, request, tap } from "./store.js";

const VERDICTS = { legal: "Allowed", illegal: "Not allowed", ask: "The table would decide" };
const PLACEHOLDERS = {
  cue: "Type the cue, or a command",
  coordinate: "Type a square, or a command",
};

let sent = null;
// Which cue the box is for.
let cueFor = "";

export function setUpForms() {
  onSubmit($("type-form"), () => {
    sent = $("typed").value;
    if (sent.trim()) request("typed", { text: sent });
  });
  onSubmit($("cue-form"), ({ submitter }) => {
    const text = $("cue").value.trim();
    $("verdict").replaceChildren();
    if (text && submitter === $("give")) tap("cue", { text });
    else if (text) request("try", { text });
  });
  $("cue").addEventListener("input", () => $("verdict").replaceChildren());
}

export function renderForms(state) {
  const { game, seat } = state;
  const giver = isPrivate(game) || (Boolean(seat) && seat === game?.giver);
  const unpicked = game?.card_drawn ? !game.target_picked : picking(state) && page.chosen;
  const pickFirst = unpicked && isPrivate(game) && game.phase === "first-cue";
  const busy = state.paused || page.mending || pickFirst || state.choices.length > 0;
  $("cue-form").hidden = !(giver && cueDue(game)) || Boolean(busy);
  const due = JSON.stringify([game?.round, game?.cues]);
  if (due !== cueFor) $("cue").value = $("verdict").textContent = "";
  cueFor = due;
  $("type-form").hidden = !(isTable && state.table);
  $("typed").placeholder = PLACEHOLDERS[state.expect] ?? "Type to the host";
}

export function settleTyping(taken) {
  const { value } = $("typed");
  if (taken && sent && value.startsWith(sent)) $("typed").value = value.slice(sent.length);
  sent = null;
}

export function showVerdict({ cue, verdict, reason }) {
  $("verdict").className = verdict;
  const why = verdict === "legal" ? "" : ` ${reason}`;
  $("verdict").replaceChildren(h("b", {}, `${VERDICTS[verdict]}: ${cue}.`), why);
}
