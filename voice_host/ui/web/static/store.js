// What this page knows: the host's last word, and the little that it keeps to itself.

import { cover, masked, uncover } from "./cover.js";
import { isTable, send } from "./link.js";

// Long enough for the second half of a double tap, which may land on a different button.
const SETTLE_MS = 400;
const NOTICE_MS = 10000;
// About as long as the host takes to say a round's scores.
const LOOK_BACK_MS = 10000;

export const page = {
  state: null,
  online: false,
  // The square chosen but not yet played.
  chosen: null,
  // The cone, {player, number, square}, or the target, {square}, that is being moved.
  mending: null,
  // A function from the state to what the open sheet holds.
  sheet: null,
  // The round just scored is on the board, though the next has begun.
  lookingBack: false,
  settling: false,
  notice: "",
  // What the host has told this phone alone.
  answer: "",
};

let render, received, noticeTimer, lookTimer;
// This page has asked for a new card or target, so it is to be shown as it comes.
let awaitsSecret = false;

export const onChange = (listener) => (render = listener);

export function change(changes) {
  Object.assign(page, changes);
  if (page.state) render(page.state);
}

export function receive(whole) {
  if (awaitsSecret && whole.secret !== received.secret) uncover(whole.secret);
  received = whole;
  show({ online: true });
}

function show(changes) {
  const [before, state] = [page.state, masked(received)];
  const changed = (part) => !before || JSON.stringify(part(before)) !== JSON.stringify(part(state));
  // A pick that was chosen while the host was out of reach never got there.
  const unsent = !page.online && state.game?.card;
  const moved = changed(({ moment }) => moment);
  const overtaken = moved && isOvertaken(before?.game, state.game);
  if (overtaken) {
    clearTimeout(lookTimer);
    lookTimer = setTimeout(stopLooking, LOOK_BACK_MS);
  }
  change({
    state,
    ...((changed(purpose) || unsent) && { chosen: state.leaning, answer: "" }),
    ...(changed((each) => [each.seat, each.colour_help]) && { answer: "" }),
    ...(moved && { notice: "", lookingBack: overtaken }),
    ...(changed(mendable) && { mending: null }),
    // A question must not be left behind a sheet.
    ...(state.choices.length > 0 && changed(({ question }) => question) && { sheet: null }),
    ...changes,
  });
}

// A computer gives its cue in the very moment that the round before is scored.
const isOvertaken = (before, game) =>
  game?.rounds.length === before?.rounds.length + 1 && game.cues.length > 0;

// A finger may be on its way to Go on, and the next button takes its place.
function stopLooking() {
  if (!page.lookingBack) return;
  settle();
  change({ lookingBack: false });
}

export function lookBack(lookingBack) {
  clearTimeout(lookTimer);
  change({ lookingBack, chosen: null });
}

// A chosen square is dropped when it would come to mean something else, or be somebody else's.
// A guesser's phone keeps it while the others take their turns.
function purpose({ game, seat, table, covered, secret }) {
  if (!game) return null;
  const player = table ? game.waiting_for : seat;
  const turn = [game.round, game.phase, game.giver, game.cues, player, game.cones[player]];
  const reported = game.revealed && [game.revealed, table && game.cones];
  return [turn, reported, "card" in game, game.target_picked, covered, secret];
}

// Where the thing that is being mended stands now.
function mendable({ game }) {
  const { player } = page.mending ?? {};
  return game && [game.cues, game.cones[player], game.revealed, game.rounds.at(-1)];
}

export function hideSecret() {
  cover();
  show();
  if (isTable) send({ type: "hide" });
}

export function showSecret() {
  uncover(received.secret);
  show();
}

// Another tab has hidden or shown it.
addEventListener("storage", () => received && show());

export function goOffline() {
  if (isTable && received) hideSecret();
  change({ online: false });
}

export function notify(notice) {
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => change({ notice: "" }), NOTICE_MS);
  change({ notice });
}

export const notifyIfUnsent = (sent) =>
  notify(sent ? "" : "That was not sent: there is no connection to the host.");

export function answered() {
  awaitsSecret = false;
}

export function request(type, details = {}) {
  const sent = send({ type, moment: page.state.moment, ...details });
  awaitsSecret = sent && ["card", "pick"].includes(details.intent);
  notifyIfUnsent(sent);
}

function settle() {
  page.settling = true;
  setTimeout(() => change({ settling: false }), SETTLE_MS);
}

export function move(type, details) {
  if (page.settling) return;
  settle();
  request(type, details);
}

export const tap = (intent, details) => move("tap", { intent, ...details });
