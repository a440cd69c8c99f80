// Two ways to a square that need no fine aim: a close-up of the board, and row and column lists.

import { describe } from "./board.js";
import { choose, squareMove } from "./choosing.js";
import { cone, markers } from "./cones.js";
import { $, button, fill, h } from "./dom.js";
import { conesOn, onShow, picking } from "./game.js";
import { COLUMNS, ROWS, clamp, place, shade } from "./squares.js";
import { page } from "./store.js";

const [TALL, WIDE] = [5, 7];
let corner = null;

export function setUpPickers() {
  $("row").append(...["", ...ROWS].map((row) => h("option", {}, row)));
  $("column").append(...["", ...COLUMNS].map((column) => h("option", {}, column)));
  $("pickers").addEventListener("change", () => {
    const [row, column] = [$("row").value, $("column").value];
    if (row && column) choose(row + column);
  });
}

function cornerAround(square) {
  const [row, column] = place(square);
  return [
    clamp(row - (TALL - 1) / 2, 0, ROWS.length - TALL),
    clamp(column - (WIDE - 1) / 2, 0, COLUMNS.length - WIDE),
  ];
}

// The close-up follows a choice made anywhere else, but holds still under a finger.
let steadyOn = null;
let listed = null;

export function renderZoom(state) {
  const { chosen } = page;
  const fromCard = picking(state) && state.game.card_drawn;
  $("pickers").hidden = fromCard || !squareMove(state);
  if (chosen !== listed) {
    [$("row").value, $("column").value] = chosen ? [chosen[0], chosen.slice(1)] : ["", ""];
    listed = chosen;
  }
  if (!chosen || fromCard) corner = steadyOn = null;
  else if (chosen !== steadyOn) corner = cornerAround(chosen);
  const round = onShow(state);
  const looks = markers(state);
  fill($("zoom"), [corner, chosen, round.cones, looks], () => corner && closeUp(round, looks));
}

function closeUp(round, looks) {
  const rows = ROWS.slice(corner[0], corner[0] + TALL);
  const columns = COLUMNS.slice(corner[1], corner[1] + WIDE);
  const label = (text) => h("span", { "aria-hidden": true }, text);
  const cell = (square) =>
    button(
      conesOn(round, square).map(({ player }) => cone(looks[player])),
      () => choose((steadyOn = square)),
      {
        style: shade(square),
        "aria-label": describe(square, round),
        "aria-pressed": square === page.chosen,
      },
    );
  return [
    ["", ...columns].map(label),
    rows.map((row) => [label(row), columns.map((column) => cell(row + column))]),
  ];
}
