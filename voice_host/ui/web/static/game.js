// Questions about the host's state that more than one panel asks.

import { page } from "./store.js";

// Unlike {}, it has nothing for a player called "constructor".
export const NOBODY = Object.create(null);
export const ORDINALS = ["first", "second"];

export const guessing = (game) => game.phase.endsWith("guesses") && !game.quick;
// A computer that gives a quick round has to be told when the cones are down.
export const awaitsCones = (game) => game.phase.endsWith("guesses") && game.quick;
export const isComputer = (game, player) => Object.keys(game?.computers ?? {}).includes(player);
export const cueDue = (game) => game.phase.endsWith("cue");

// The host sends a card and a target only to the page that may see them.
export const isPrivate = (game) => Boolean(game && "card" in game);

export const myTurn = ({ game, seat, table, paused }) =>
  Boolean(game?.waiting_for) && !paused && (table || game.waiting_for === seat);

export const picking = ({ game, paused, practice, covered }) =>
  isPrivate(game) &&
  !(paused || practice || covered || page.mending) &&
  !game.target_picked &&
  game.phase === "first-cue" &&
  (game.card_drawn || game.settings.target === "whole-board");

export const whose = ({ seat }, player) => (player === seat ? "my" : `${player}’s`);

// The round just scored stays on the board until the next cue, or until the giver needs the board.
export function scoredOnShow(state) {
  const { game } = state;
  if (game && (page.lookingBack || page.mending?.scored)) return game.rounds.at(-1) ?? null;
  if (!game || !["first-cue", "finished"].includes(game.phase)) return null;
  const busy = picking(state) ? game.card_drawn || page.chosen : game.target && !page.mending;
  return busy ? null : (game.rounds.at(-1) ?? null);
}

// The round that is on the board.
export const onShow = (state) => scoredOnShow(state) ?? state.game ?? { cones: NOBODY, cues: [] };

// The target that everybody may see, if the round on the board has one.
export const targetOnShow = (state) => scoredOnShow(state)?.target ?? state.game?.revealed ?? null;

// Each cone as {player, number, square}, where `number` counts that player's cones from 1.
export const conesOf = (round) =>
  Object.entries(round.cones).flatMap(([player, squares]) =>
    squares.map((square, index) => ({ player, number: index + 1, square })),
  );

export const conesOn = (round, square) => conesOf(round).filter((cone) => cone.square === square);

// Unlike `table[name]`, it finds nothing for a player called "constructor".
export const entry = (table, name) => new Map(Object.entries(table ?? {})).get(name);

// "H15, 2 points": a quick round may know a cone only by what it scored.
export function conesInWords(round, player) {
  const points = entry(round.reported, player) ?? [];
  const worth = `${points.join(" + ")} ${points.join() === "1" ? "point" : "points"}`;
  return [...(entry(round.cones, player) ?? []), ...(points.length ? [worth] : [])].join(", ");
}

// The round whose cones can be mended: the last scored, until a person has a cone in this one.
export function correctable(game) {
  const begun = game.revealed || conesOf(game).some(({ player }) => !isComputer(game, player));
  return begun ? game : (game.rounds.at(-1) ?? game);
}

// The quick round that a report is about: this one once its target is out, else the last scored.
export function reportable(game) {
  if (game.revealed) return game;
  return game.rounds.at(-1)?.quick ? game.rounds.at(-1) : null;
}

// The host knows where a computer's cones are.
export function reporters(game) {
  const round = reportable(game);
  const reports = (player) => player !== round.giver && !isComputer(game, player);
  return round ? Object.keys(round.cones).filter(reports) : [];
}

export function reportOf(game, player) {
  const { cones, reported } = reportable(game);
  return { player, points: entry(reported, player) ?? [], squares: entry(cones, player) ?? [] };
}

// A player's whole report, with one more cone. After a single cue, that takes the other's place.
export function withCone(game, player, { points = [], square = [] }) {
  const kept = reportable(game).cues.length > 1 ? reportOf(game, player) : { points: [], squares: [] };
  return { player, points: kept.points.concat(points), squares: kept.squares.concat(square) };
}
