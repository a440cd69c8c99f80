// The keyboard. A square typed on the board chooses it, and any other typing goes to the text box,
// so that no letter of a sentence is taken for a square and no space presses a button.

import { choose, playChosen } from "./choosing.js";
import { $ } from "./dom.js";
import { isSquare, place, squareAt } from "./squares.js";
import { change, page, request } from "./store.js";

const MIDDLE = "H15";
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

// What has been typed on the board so far.
let typed = "";

const isPlain = (event) => !(event.ctrlKey || event.metaKey || event.altKey);

function typeToHost(text) {
  if ($("type-form").hidden) return false;
  $("typed").focus();
  $("typed").value += text;
  return true;
}

function typeOnBoard(key) {
  const isRow = /^[a-p]$/i.test(key);
  typed = isRow && isSquare(typed.toUpperCase()) ? key : typed + key;
  const square = typed.toUpperCase();
  choose(isSquare(square) ? square : null);
  if (!isSquare(square) && !isSquare(`${square}1`) && typeToHost(typed)) typed = "";
}

function onBoardKey(event) {
  const { key } = event;
  if (!isPlain(event)) return;
  if (key.length === 1) typeOnBoard(key);
  else if (key in ARROWS) {
    const [row, column] = place(page.chosen ?? MIDDLE);
    choose(page.chosen ? squareAt(row + ARROWS[key][0], column + ARROWS[key][1]) : MIDDLE);
  } else if (key === "Escape") {
    choose(null);
    change({ mending: null });
  }
  // Enter needs no guard against a double press, since the first leaves no square chosen.
  else if (key === "Enter") playChosen(request);
  else return;
  if (key.length > 1) typed = "";
  event.preventDefault();
}

function onStrayKey(event) {
  const isTaken = event.defaultPrevented || event.target.closest("input, select, dialog");
  const isText = event.key?.length === 1 && event.key !== " " && isPlain(event);
  if (isText && !isTaken && !$("game").hidden && typeToHost(event.key)) event.preventDefault();
}

export function setUpKeys() {
  $("board").addEventListener("keydown", onBoardKey);
  for (const kind of ["click", "blur"]) $("board").addEventListener(kind, () => (typed = ""));
  document.addEventListener("keydown", onStrayKey);
}
