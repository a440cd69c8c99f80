// The sheets that put things right: a cone, a cue, the target, and a player's score.
// Any page may ask for any of these. The host knows which need the table's word.

import { ask } from "./aiming.js";
import { $, h, heading, hint, offers, onSubmit } from "./dom.js";
import { parts } from "./evening.js";
import {
  ORDINALS,
  conesInWords,
  conesOf,
  correctable,
  guessing,
  isComputer,
  reportable,
  reporters,
} from "./game.js";
import { pointButtons, takeOff } from "./reports.js";
import { doing, opening } from "./sheet.js";
import { change, page, tap } from "./store.js";

function startMoving(mending) {
  change({ mending, sheet: null, chosen: mending.square });
  $("board").focus();
}

const lastTarget = (game) => game.revealed ?? game.rounds.at(-1)?.target;

export function mendTarget() {
  const { game } = page.state;
  startMoving({ square: lastTarget(game), scored: !game.revealed });
}

export const coneSheet = (cone) => ({ game }) => {
  const { player, number, square } = cone;
  const round = correctable(game);
  if (round.cones[player]?.[number - 1] !== square) return null;
  const others = Object.keys(round.cones).filter(
    (name) => name !== player && name !== round.giver && !isComputer(game, name),
  );
  const moving = () => startMoving({ ...cone, scored: round !== game });
  const giving = (other) => doing(other, "give_cone", { player, number, other });
  const reported = round === reportable(game) && reporters(game).includes(player);
  return {
    title: `${player}’s cone on ${square}`,
    facts: [cone, others, round.cones, round.reported],
    build: () => [
      offers({ label: "Move it", act: moving, primary: true }),
      reported && offers(takeOff(game, cone)),
      !round.quick && [heading("Or give it to"), offers(others.map(giving))],
    ],
  };
};

const spelledHere = {
  label: "Spell it",
  act: () => {
    change({ sheet: null });
    ask("spell_cue");
  },
};

export const cueSheet = (number) => (state) => {
  const { cues } = state.game ?? { cues: [] };
  const cue = cues[number - 1];
  const input = h("input", { "aria-label": "The right cue", maxlength: 200, required: "" });
  const typed = () => doing("", "correct_cue", { number, text: input.value }).act();
  const heard = !isComputer(state.game, state.game?.giver);
  const build = () => [
    offers(
      heard && doing("It was misheard", "correct_cue", { number }),
      number === cues.length && (state.seat ? spelledHere : doing("Spell it", "spell_cue")),
      number === cues.length && doing("Challenge it", "challenge"),
    ),
    heard && [
      heading("Or type the right cue"),
      onSubmit(h("form", { class: "row" }, input, h("button", {}, "Change it")), typed),
    ],
  ];
  return cue && { title: `The cue “${cue}”`, facts: [number, cues], build };
};

export const playerSheet = (player) => (state) => {
  const { game } = state;
  if (!game?.players.includes(player)) return null;
  const cones = conesOf(correctable(game)).filter(
    (cone) => cone.player === player && !isComputer(game, player),
  );
  const part = game.giver && parts(game, player);
  const due = guessing(game) && game.waiting_for === player;
  const points = (label, intent) => ({ label, act: () => tap(intent, { player }), risky: true });
  const report =
    reporters(game).includes(player) &&
    `${game.revealed ? "This" : "Last"} round: ${conesInWords(reportable(game), player) || "nothing"}`;
  return {
    title: `${player} has ${game.scores[player]}`,
    note: report,
    facts: [player, cones, due, part, Boolean(report)],
    build: () => [
      report && h("div", { class: "report risky" }, pointButtons(state, player)),
      offers(points("Take a point", "take_points"), points("Add a point", "add_points")),
      offers(cones.map((cone) => opening(`The cone on ${cone.square}`, coneSheet(cone)))),
      offers(part),
      offers(
        due && doing(`Skip ${player}`, "skip", { player }),
        game.giver && doing(`${player} is leaving`, "leave", { player }),
      ),
    ],
  };
};

export function mendSheet({ game, refused, table }) {
  if (!game) return null;
  const last = lastTarget(game);
  const cue = (_, index) => opening(`The ${ORDINALS[index]} cue`, cueSheet(index + 1));
  return {
    title: "Put something right",
    facts: [game.players, game.cues, game.giver, last, refused],
    build: () => [
      offers(game.cues.map(cue), last && { label: "The last target", act: mendTarget }),
      heading("A player’s cones or score"),
      offers(game.players.map((player) => opening(player, playerSheet(player)))),
      game.giver && heading("The game"),
      offers(
        refused && doing(`Allow “${refused}”`, "overrule"),
        game.giver && doing("Abandon the round", "abandon"),
        game.giver && doing("End the game", "end_game"),
      ),
      !table && hint("The table is asked about anything that affects other players."),
    ],
  };
}
