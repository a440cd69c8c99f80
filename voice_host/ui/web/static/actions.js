// The buttons with which moves are made.

import { playChosen, squareMove } from "./choosing.js";
import { $, fill, h, hint, offers } from "./dom.js";
import { addComputer, blindCones, gameSheet, takenSheet } from "./evening.js";
import {
  awaitsCones,
  conesInWords,
  conesOn,
  correctable,
  guessing,
  isComputer,
  isPrivate,
  myTurn,
  onShow,
  picking,
  reporters,
  whose,
} from "./game.js";
import { leaveSheet, phonesSheet } from "./joining.js";
import { isTable } from "./link.js";
import { coneSheet, mendSheet } from "./mending.js";
import { pointButtons, whoseConeSheet } from "./reports.js";
import { opening } from "./sheet.js";
import { change, lookBack, move, page, tap } from "./store.js";

const offer = (label, intent, more) => ({ label, act: () => tap(intent, more?.details), ...more });
const risky = (label, intent, more) => offer(label, intent, { risky: true, ...more });
const letGo = () => change({ mending: null, chosen: null });

function answers({ choices, game }) {
  return choices.map(({ label, selected }, choice) => ({
    label,
    selected,
    risky: Boolean(game),
    act: () => move("answer", { choice }),
  }));
}

// The player whose guess is due, if their phone has gone.
function absent({ game, seats }) {
  const due = guessing(game) && seats.find(({ player }) => player === game.waiting_for);
  return due?.status === "away" || due?.status === "left" ? due.player : null;
}

function turnMoves(state) {
  const { game, refused, table } = state;
  const mine = myTurn(state);
  const player = absent(state);
  const leads = mine || isComputer(game, game.giver);
  return [
    leads && game.revealed && risky("Done", "done", { primary: true }),
    awaitsCones(game) && risky("The cones are down", "done", { primary: true }),
    game.phase === "finished" && risky("Play again", "rematch", { primary: true }),
    mine && game.phase === "second-cue" && game.settings.may_pass && risky("Pass", "pass"),
    mine &&
      game.phase === "reveal" &&
      game.target_picked &&
      !game.revealed &&
      risky("Reveal the target", "reveal", { primary: true }),
    refused && table && risky("Overrule the referee", "overrule"),
    blindCones(game).length > 0 && opening("A square is taken", takenSheet),
    isComputer(game, game.giver) &&
      !game.revealed &&
      game.rounds.length > 0 && { label: "Look back", act: () => lookBack(true) },
    player && risky(`Skip ${player}`, "skip", { details: { player } }),
  ];
}

// What a phone has reported of its own player's cones, while the host is asking who scored.
function ownReport({ game, seat }) {
  if (!(game.revealed && reporters(game).includes(seat))) return null;
  const cones = conesInWords(game, seat);
  return cones ? `You have ${cones}` : "What did your cones score?";
}

// {said, report, offered}: a hint or the phone's own report, and the buttons below it.
function moves(state) {
  const { game, choices, paused, question } = state;
  if (paused) return { offered: [offer("Resume", "resume", { primary: true })] };
  if (choices.length) return { offered: [answers(state), state.naming && addComputer()] };
  const deciding = question && `The table decides: ${question}`;
  if (!game) return { said: "The game is being set up.", offered: [state.naming && state.table && addComputer()] };
  if (page.lookingBack) return { offered: [{ label: "Go on", act: () => lookBack(false), primary: true }] };
  const square = squareMove(state);
  const play = square?.ready && { label: square.label, act: () => playChosen(move), primary: true };
  if (page.mending) {
    return { said: !play && square.prompt, offered: [play, { label: "Cancel", act: letGo }] };
  }
  const cone = !picking(state) && conesOn(onShow(state), page.chosen).at(-1);
  const mendable = cone && onShow(state) === correctable(game) && !isComputer(game, cone.player);
  const mend = mendable && opening(`Mend ${whose(state, cone.player)} cone`, coneSheet(cone));
  const back = game.phase === "finished" && page.chosen && { label: "Show the recap", act: letGo };
  const claim =
    state.table &&
    game.revealed &&
    page.chosen &&
    !cone &&
    opening(`Whose cone is on ${page.chosen}?`, whoseConeSheet(page.chosen));
  const cancel = game.revealed && page.chosen && { label: "Cancel", act: letGo };
  if (play || mend || back || claim) return { offered: [play, mend, back, claim, cancel] };
  return { said: deciding || square?.prompt, report: ownReport(state), offered: turnMoves(state) };
}

function commands({ game, board, paused, practice, seat, table, colour_help: helps }) {
  const other = { details: { text: board === "box" ? "screen" : "box" } };
  const hasCue = game?.phase === "refereeing" ? game.used.length : game?.cues.length;
  const square = page.chosen;
  return [
    // The answer is said aloud, so a giver's page never asks.
    square &&
      table &&
      !isPrivate(game) &&
      helps &&
      offer(`Describe ${square}`, "describe", { details: { square } }),
    hasCue > 0 && offer("Challenge", "challenge"),
    practice ? offer("End practice", "stop") : game?.giver && !paused && offer("Pause", "pause"),
    offer("Repeat", "repeat"),
    offer(board === "box" ? "Use screen shades" : "Use the box", "board", other),
    isTable && opening("Phones", phonesSheet),
    seat && opening("Leave seat", leaveSheet),
    (game ? game.phase !== "refereeing" : table) && opening("Game", gameSheet),
    game && opening("Mend", mendSheet),
  ];
}

export function setUpActions() {
  $("history").append(offers(risky("Undo", "undo"), risky("Redo", "redo")));
}

export function renderActions(state) {
  const { said, report, offered } = moves(state);
  // The same words may answer another question or another cue, so its buttons are new ones.
  const asked = state.choices.length > 0 ? state.question : state.game?.cues;
  fill($("actions"), [said, report, offered, asked, page.chosen], () => [
    said && hint(said),
    // The words come last, where a finger has just confirmed a square.
    report && h("div", { class: "report" }, pointButtons(state, state.seat), hint(report)),
    offers(offered),
  ]);
  const listed = commands(state);
  fill($("commands"), listed, () => offers(listed));
}
