// Quick rounds: saying which cones scored, by their points or by their squares.

import { button, h, offers } from "./dom.js";
import { reporters, reportOf, whose, withCone } from "./game.js";
import { doing } from "./sheet.js";
import { page, request } from "./store.js";

const POINTS = [3, 2, 1];

// "2" and "2" may be tapped in quick succession, so these taps hold up no other.
const send = (report) => page.settling || request("tap", { intent: "report", ...report });

// A button for each number of points adds a cone, and the last takes them all back.
export function pointButtons(state, player) {
  const owner = whose(state, player);
  // The round is read at the tap, since a sheet keeps its buttons while the cones change.
  const add = (points) =>
    button(points, () => send(withCone(page.state.game, player, { points })), {
      "aria-label": `${points} for ${owner} cone`,
    });
  const clear = button("×", () => send({ player, points: [], squares: [] }), {
    "aria-label": `Clear ${owner} cones`,
  });
  return h("div", { class: "points" }, POINTS.map(add), clear);
}

export const whoseConeSheet = (square) => (state) => {
  const { game } = state;
  const claim = (player) => doing(player, "report", withCone(game, player, { square }));
  const claims = game.revealed && reporters(game).map(claim);
  return (
    claims && {
      title: `Whose cone is on ${square}?`,
      facts: [square, game.cones, game.reported],
      build: () => offers(claims),
    }
  );
};

export function takeOff(game, { player, number }) {
  const report = reportOf(game, player);
  const squares = report.squares.filter((_, index) => index !== number - 1);
  return doing("Take it off", "report", { ...report, squares });
}
