// One page serves as the table screen, at /, and as a player's phone, at /join.

import { renderActions, setUpActions } from "./actions.js";
import { renderAiming, setUpAiming, showAnswer } from "./aiming.js";
import { stayAwake } from "./awake.js";
import { renderBoard, setUpBoard } from "./board.js";
import { $, keepingFocus, write } from "./dom.js";
import { keepClear, watchFinger } from "./finger.js";
import { renderForms, setUpForms, settleTyping, showVerdict } from "./forms.js";
import { awaitsCones, myTurn } from "./game.js";
import { renderHeadline } from "./headline.js";
import { renderInvitation, renderLobby, setUpJoining } from "./joining.js";
import { setUpKeys } from "./keys.js";
import { isTable, listen } from "./link.js";
import { renderRecap } from "./recap.js";
import { fitSide, renderScores } from "./scores.js";
import { renderSecret } from "./secret.js";
import { renderSheet, setUpSheet } from "./sheet.js";
import { loadShades } from "./squares.js";
import { answered, goOffline, notify, onChange, page, receive } from "./store.js";
import { renderZoom, setUpPickers } from "./zoom.js";

const PANELS = [
  renderHeadline,
  renderBoard,
  renderZoom,
  renderAiming,
  renderSecret,
  renderActions,
  renderForms,
  renderScores,
  renderRecap,
  renderInvitation,
];

const playing = (state) => isTable || Boolean(state.seat);

// What this page is asked for, if anything. Against computers, one turn follows on another.
function task(state) {
  const { game } = state ?? {};
  const due = game && (myTurn(state) || game.revealed || awaitsCones(game));
  return due && String([game.round, game.phase, game.revealed]);
}

function open(screen) {
  $("offline").hidden = true;
  for (const id of ["door", "lobby", "game"]) $(id).hidden = id !== screen;
}

// A notice goes wherever the player is looking.
function renderNotice(state) {
  const place = page.sheet ? "sheet-notice" : playing(state) ? "notice" : "lobby-notice";
  const waiting = state.asking && !playing(state) ? "Waiting for the table’s answer…" : "";
  for (const id of ["sheet-notice", "notice", "lobby-notice"]) {
    write($(id), id === place ? page.notice || waiting : "");
  }
}

function render(state) {
  // The box's shades are not ours, so with it the board shows positions.
  document.body.classList.toggle("box", state.board === "box" && Boolean(state.game));
  const panels = [...(playing(state) ? PANELS : [renderLobby]), renderSheet, renderNotice];
  const refuge = () => $(page.sheet ? "sheet" : "play");
  keepingFocus(() => panels.forEach((panel) => panel(state)), refuge);
  for (const control of document.querySelectorAll(".risky, .points, #actions, #commands, #give")) {
    control.setAttribute("aria-disabled", page.settling);
  }
  fitSide();
  keepClear();
}

const MESSAGES = {
  state(state) {
    const unseated = !playing(state) && !state.asking && page.state?.asking;
    if (!playing(state)) page.sheet = null;
    // A phone may have been scrolled down to the scores when its turn comes.
    if (task(state) && task(state) !== task(page.state)) $("view").scrollTo(0, 0);
    open(playing(state) ? "game" : "lobby");
    receive(state);
    if (unseated) notify("The table has not agreed. You can ask again.");
  },
  taken() {
    answered();
    settleTyping(true);
  },
  // A wide screen always has the caption in view, and so whatever was said aloud.
  refused({ reason, aloud }) {
    answered();
    settleTyping(aloud);
    if (!aloud || page.sheet || !$("track").offsetParent) notify(reason);
  },
  shut({ reason }) {
    open("door");
    write($("door-reason"), reason);
  },
  lost() {
    $("offline").hidden = false;
    goOffline();
  },
  verdict: showVerdict,
  told: showAnswer,
};

document.title = isTable ? "Table screen · Voice host" : "Your seat · Voice host";
loadShades().then(() => {
  const parts = [setUpBoard, setUpKeys, setUpPickers, setUpActions, setUpForms, setUpJoining];
  for (const setUp of [...parts, setUpAiming, setUpSheet, watchFinger, stayAwake]) setUp();
  addEventListener("resize", fitSide);
  onChange(render);
  listen(MESSAGES);
});
