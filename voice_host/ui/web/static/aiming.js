// Aiming without seeing colour. A phone asks about the board in words, and only it is answered.

import { choose } from "./choosing.js";
import { $, fill, offers, onSubmit, write } from "./dom.js";
import { send } from "./link.js";
import { recall, remember } from "./memory.js";
import { change, notifyIfUnsent, page } from "./store.js";

const WAYS = [
  ...["Darker", "Lighter", "Brighter", "Duller"],
  ...["Redder", "Yellower", "Greener", "Bluer", "Pinker", "Browner"],
];
// A square is described once the arrow keys have come to rest on it.
const REST_MS = 250;

// The square that is chosen, as this panel last saw it, and the timer for describing it.
let known = null;
let restTimer;
// The square that was chosen at the last question, if its answer may lead to another.
let askedAt;
let wasCovered;

// The answer is emptied first, so that a screen reader also says one that is like the last.
export function ask(intent, details) {
  clearTimeout(restTimer);
  askedAt = intent === "describe" ? undefined : page.chosen;
  change({ answer: "" });
  notifyIfUnsent(send({ type: "ask", intent, ...details }));
}

// An answer that comes late must not take the choice back from a square chosen since.
export function showAnswer({ text, square }) {
  if (square && ![square, askedAt].includes(page.chosen)) return;
  if (square) choose((known = square));
  change({ answer: text });
}

export function setUpAiming() {
  $("aiming").open = recall("aiming") === "true";
  $("aiming").addEventListener("toggle", () => {
    remember("aiming", String($("aiming").open));
    change({ answer: "" });
  });
  onSubmit($("ask-form"), () => {
    ask("ask", { text: $("ask").value });
    $("ask").select();
  });
}

function questions({ game, seat, colour_help: allowed }) {
  const step = (way) => () => {
    const from = page.chosen && { square: page.chosen };
    ask("step_shade", { text: way.toLowerCase(), ...from });
  };
  const from = known && { label: "How does it differ?", act: () => ask("compare_shades") };
  return [
    allowed && seat && [WAYS.map((label) => ({ label, act: step(label) })), from],
    game?.cues.length > 0 && { label: "Spell the cue", act: () => ask("spell_cue") },
  ];
}

export function renderAiming(state) {
  const { game, seat, colour_help: allowed } = state;
  // A giver with a printed card may always ask what is on it.
  const mayAsk = allowed || seat === game?.giver;
  $("aiming").hidden = !(seat && game && mayAsk);
  const open = $("aiming").open && !$("aiming").hidden;
  document.body.classList.toggle("aiming", open);
  const square = page.chosen;
  if (square !== known) {
    clearTimeout(restTimer);
    // The squares of a card are described beside it.
    const wanted = open && square && !game.card?.includes(square);
    if (wanted) restTimer = setTimeout(() => ask("describe", { square }), REST_MS);
    known = square;
  }
  // The last question may have named the target.
  if (state.covered && !wasCovered) $("ask").value = "";
  wasCovered = state.covered;
  const listed = questions(state);
  fill($("questions"), listed, () => offers(listed));
  write($("answer"), page.answer);
}
