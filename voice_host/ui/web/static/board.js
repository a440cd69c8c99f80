// The board. Its squares are drawn once; cones, the frame and the cursor lie over them.

import { choose } from "./choosing.js";
import { cone, markers } from "./cones.js";
import { $, fill, h, write } from "./dom.js";
import { conesOn, onShow, targetOnShow } from "./game.js";
import { COLUMNS, ROWS, place, shade, squareAt } from "./squares.js";
import { page } from "./store.js";

// The least width of a square, in lines of text, at which every column has room for its number.
const ROOM_FOR_LABELS = 1.42;

const layers = { cones: h("div"), frame: h("div"), marks: h("div") };
const labels = (side, names) =>
  h(
    "div",
    { class: `labels ${side}`, "aria-hidden": true },
    names.map((name) => h("span", {}, name)),
  );

// The style of something that covers the squares within `reach` of one, as far as the board goes.
function over(square, reach = 0) {
  const [row, column] = place(square);
  const [top, left] = place(squareAt(row - reach, column - reach));
  const [bottom, right] = place(squareAt(row + reach, column + reach));
  return { "--y": top, "--x": left, "--h": bottom - top + 1, "--w": right - left + 1 };
}

const mark = (kind, square, reach, ...content) =>
  h("div", { class: `over ${kind}`, "data-at": square, style: over(square, reach) }, content);

export function setUpBoard() {
  const cell = (square) => h("div", { "data-square": square, style: shade(square) });
  const cells = ROWS.map((row) => COLUMNS.map((column) => cell(row + column)));
  const squares = h("div", { class: "squares" }, cells);
  const field = h("div", { class: "field", "aria-hidden": true }, squares, Object.values(layers));
  const sides = [labels("top", COLUMNS), labels("bottom", COLUMNS)];
  $("board").append(...sides, labels("left", ROWS), labels("right", ROWS), field);
  // By position, so that a finger on a gap or a cone still finds its square.
  field.addEventListener("click", ({ clientX, clientY }) => {
    const box = field.getBoundingClientRect();
    const row = Math.floor(((clientY - box.top) / box.height) * ROWS.length);
    choose(squareAt(row, Math.floor(((clientX - box.left) / box.width) * COLUMNS.length)));
  });
  // Container units would do, but have the browser style all 480 squares again at every move.
  new ResizeObserver(fitBoard).observe($("board-space"));
}

// The style sheets say how many squares wide and tall the board is, with its labels.
function fitBoard() {
  const space = getComputedStyle($("board-space"));
  const [across, down] = ["--across", "--down"].map((name) => space.getPropertyValue(name));
  const cell = Math.min(parseFloat(space.width) / across, parseFloat(space.height) / down);
  if (!cell) return;
  $("board").style.setProperty("--cell", `${cell}px`);
  $("board").classList.toggle("small", cell < ROOM_FOR_LABELS * parseFloat(space.fontSize));
}

export function describe(square, round) {
  return [square, ...conesOn(round, square).map(({ player }) => `${player}’s cone`)].join(", ");
}

export function renderBoard(state) {
  const round = onShow(state);
  const { cones } = round;
  const target = targetOnShow(state);
  const looks = markers(state);
  fill(
    layers.frame,
    target,
    () => target && [mark("reach", target, 2), mark("frame", target, 1), mark("target", target)],
  );
  fill(layers.cones, [cones, looks], () =>
    Object.entries(cones).map(([player, squares]) =>
      squares.map((square, index) =>
        mark(squares.indexOf(square) < index ? "stacked" : "", square, 0, cone(looks[player])),
      ),
    ),
  );
  const { card = [], target: own } = (!target && state.game) || {};
  fill(layers.marks, [page.chosen, card, own], () => {
    lightLabels(page.chosen ?? own);
    const secrets = (own ? [own] : card).map((square) => mark("secret", square));
    return [secrets, page.chosen && mark("cursor", page.chosen)];
  });
  write($("chosen"), page.chosen ? describe(page.chosen, round) : "");
}

function lightLabels(square) {
  const lit = square ? [square[0], square.slice(1)] : [];
  for (const label of $("board").querySelectorAll(".labels span")) {
    label.classList.toggle("lit", lit.includes(label.textContent));
  }
}
