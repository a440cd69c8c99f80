// The end of a game: how the scores grew, and each round's cues and target.

import { markers } from "./cones.js";
import { $, fill, h, svg } from "./dom.js";
import { shade } from "./squares.js";
import { page } from "./store.js";

// The chart is laid out in percentages, so that its text keeps the size of the page's.
const EDGE = { left: 12, right: 82, top: 6, bottom: 88 };
const LABEL_HEIGHT = 9.1;
const DASHES = ["", "10 5", "2 6"];
// More rounds than this get one line each in the list, and every other one a number on the chart.
const MANY_ROUNDS = 12;

// The total after each round. Points that the table gave or took count with the last.
function totals(game, player) {
  let total = 0;
  const running = game.rounds.map((round) => (total += round.points[player] ?? 0));
  return [0, ...running.slice(0, -1), game.scores[player]];
}

// Moves labels apart, given from the top down, and keeps them on the chart.
function spread(heights) {
  let above = -Infinity;
  const pushed = heights.map((y) => (above = Math.max(y, above + LABEL_HEIGHT)));
  const lowest = (index) => EDGE.bottom - (pushed.length - 1 - index) * LABEL_HEIGHT;
  return pushed.map((y, index) => Math.min(y, lowest(index)));
}

const text = (content, [x, y], kind) => svg("text", { x: `${x}%`, y: `${y}%`, class: kind }, content);
const segment = ([x1, y1], [x2, y2], more) =>
  svg("line", { x1: `${x1}%`, y1: `${y1}%`, x2: `${x2}%`, y2: `${y2}%`, ...more });

function chart(game, looks) {
  const players = [...game.players].sort((a, b) => game.scores[b] - game.scores[a]);
  const series = players.map((player) => totals(game, player));
  const step = 5 * Math.ceil(Math.max(1, ...series.flat()) / 25);
  const steps = Math.ceil(Math.max(1, ...series.flat()) / step);
  const last = game.rounds.length;
  const x = (round) => EDGE.left + (round / last) * (EDGE.right - EDGE.left);
  const y = (score) => EDGE.bottom - (score / (step * steps)) * (EDGE.bottom - EDGE.top);
  const labelHeights = spread(players.map((player) => y(game.scores[player])));

  const rule = (score) => [
    segment([x(0), y(score)], [x(last), y(score)], { class: "rule" }),
    text(score, [EDGE.left / 2, y(score)]),
  ];
  const line = (player, index) => {
    const { initials, fill, ink, trail } = looks[player];
    const label = [94, labelHeights[index]];
    const points = series[index].map((score, round) => [x(round), y(score)]);
    const style = { class: "series", "stroke-dasharray": DASHES[index % DASHES.length] || null };
    return svg(
      "g",
      { style: { "--fill": fill, "--ink": ink, "--trail": trail } },
      points.slice(1).map((point, round) => segment(points[round], point, style)),
      segment(points.at(-1), label, { class: "leader" }),
      svg("circle", { cx: `${label[0]}%`, cy: `${label[1]}%`, r: "0.8em" }),
      text(initials, label, "initials"),
    );
  };
  const every = Math.ceil(last / (MANY_ROUNDS - 2));
  return svg(
    "svg",
    { role: "img", "aria-label": "Total scores by round" },
    Array.from({ length: steps + 1 }, (_, index) => rule(index * step)),
    game.rounds.map((_, index) => (index + 1) % every === 0 && text(index + 1, [x(index + 1), 95])),
    players.map(line),
  );
}

function summary(round, index) {
  const points = Object.entries(round.points).filter(([, scored]) => scored);
  const best = points.sort((a, b) => b[1] - a[1]).map((pair) => pair.join("\u00a0+"));
  return h(
    "li",
    {},
    h("span", { class: "swatch", style: shade(round.target) }),
    h("p", {}, `${index + 1}. `, h("b", {}, round.cues.join(" / ")), ` · ${round.target}`),
    h("p", { class: "hint" }, `${round.giver} gave${round.quick ? " a quick round" : ""}. ${best.join(", ") || "No points"}`),
  );
}

export function renderRecap(state) {
  const { game } = state;
  // A square that is chosen brings the whole board back, for mending the last round.
  const over = game?.phase === "finished" && game.rounds.length > 0 && !page.chosen;
  $("recap").hidden = $("chart").hidden = !over;
  document.body.classList.toggle("finished", over);
  if (!over) return;
  const looks = markers(state);
  const list = { class: game.rounds.length > MANY_ROUNDS ? "many" : null };
  fill($("chart"), [game, looks], () => chart(game, looks));
  fill($("recap"), game, () => h("ol", list, game.rounds.map(summary)));
}
