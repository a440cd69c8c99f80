// The top of the page, and the caption.

import { cone, markers } from "./cones.js";
import { $, button, fill, h, write } from "./dom.js";
import { awaitsCones, onShow, scoredOnShow, targetOnShow } from "./game.js";
import { cueSheet, mendTarget } from "./mending.js";
import { openSheet } from "./sheet.js";
import { shade } from "./squares.js";
import { page } from "./store.js";

const TASKS = {
  "first-cue": "first cue",
  "first-guesses": "first guess",
  "second-cue": "second cue",
  "second-guesses": "second guess",
  reveal: "reveal",
};
// A caption longer than this is set a size smaller.
const SHORT_CAPTION = 110;

function turn({ game, seat, paused, peeking }) {
  if (paused) return "Paused";
  if (!game) return "Setting up";
  if (game.phase === "refereeing") return "Refereeing cues";
  if (game.phase === "finished") {
    const names = new Intl.ListFormat("en-GB").format(game.winners);
    if (game.winners.length > 3) return `${game.winners.length} players share the win`;
    return game.winners.length > 1 ? `${names} share the win` : `${names} wins`;
  }
  if (peeking) return `Look away: only ${game.giver} may look`;
  if (page.lookingBack) return `Round ${game.rounds.length} is scored`;
  if (game.revealed) return "Who scored?";
  if (awaitsCones(game)) return "Place your cones";
  return `${game.waiting_for === seat ? "Your" : `${game.waiting_for}’s`} ${TASKS[game.phase]}`;
}

function round({ game, seat, practice }) {
  const parts = [seat];
  if (game?.giver) {
    const last = game.rounds.length + game.rounds_left;
    const kind = game.quick ? "Quick round" : "Round";
    const numbered = game.tied.length ? "Extra round" : `${kind} ${game.round} of ${last}`;
    parts.push(practice ? "Practice round" : numbered, `${game.giver} gives`);
  } else parts.push(game?.phase === "finished" ? "Game over" : "Voice host");
  return parts.filter(Boolean).join(" · ");
}

export function renderHeadline(state) {
  const { game, line, heard } = state;
  write($("round"), round(state));
  const forAll = game && (game.revealed || awaitsCones(game) || page.lookingBack);
  const marker = !forAll && markers(state)[game?.waiting_for ?? game?.winners[0]];
  fill($("turn"), [turn(state), marker], () => [
    marker && cone(marker),
    h("span", {}, turn(state)),
  ]);

  renderCues(state);
  write($("heard"), heard && `“${heard}”`);
  write($("line"), line);
  $("line").classList.toggle("long", line.length > SHORT_CAPTION);
}

// Tapping a cue of this round, or the last target, mends it.
function renderCues(state) {
  const { cues, giver } = onShow(state);
  const [scored, target] = [scoredOnShow(state), targetOnShow(state)];
  const cue = (text, index) =>
    scored
      ? h("b", { class: "cue" }, text)
      : button(text, () => openSheet(cueSheet(index + 1)), { class: "cue" });
  const title = `${scored ? "Last round: " : ""}${giver}’s cues${target ? " and target" : ""}`;
  const swatch = () => h("span", { class: "swatch", style: shade(target) });
  const mend = { class: "cue whole", "aria-label": `Target ${target}` };
  const build = () => [
    h("p", { class: "eyebrow" }, title),
    h("div", { class: "row" }, cues.map(cue), target && button([swatch(), target], mendTarget, mend)),
  ];
  fill($("cues"), [cues, target, title], () => cues.length > 0 && build());
}
