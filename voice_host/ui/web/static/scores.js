// The list of players, the used cues and the score track.

import { cone, markers } from "./cones.js";
import { $, button, fill, h } from "./dom.js";
import { NOBODY, awaitsCones, conesInWords, entry, onShow, reporters, scoredOnShow } from "./game.js";
import { playerSheet } from "./mending.js";
import { pointButtons } from "./reports.js";
import { openSheet } from "./sheet.js";

const TRACK_LENGTH = 50;
// More players than this are listed closer together.
const CROWD = 5;
// What gives way, in this order, when the column beside the board is too short.
const OPTIONAL = ["used", "box-note", "invitation", "pickers"];

const space = (score) => (score > 0 ? ((score - 1) % TRACK_LENGTH) + 1 : 0);
const lap = (score) => Math.ceil(score / TRACK_LENGTH);

// Why this player's score is not quite like the others'.
function marks(game, { player, status }) {
  const skipped = entry(game?.turns_skipped, player);
  return [
    status === "computer" && (entry(game?.computers, player) === "easy" ? "easy computer" : "computer"),
    game?.guess_only.includes(player) && "only guesses",
    skipped && `skipped giving${skipped > 1 ? ` ×${skipped}` : ""}`,
  ];
}

export function renderScores(state) {
  const { game } = state;
  const looks = markers(state);
  const scores = game?.phase === "refereeing" ? NOBODY : (game?.scores ?? NOBODY);
  const round = onShow(state);
  const points = scoredOnShow(state)?.points ?? NOBODY;
  const reporting = state.table && game?.revealed && !state.paused ? reporters(game) : [];
  const rows = state.seats.map(({ player, status }) => ({
    player,
    marker: looks[player],
    due: player === game?.waiting_for && !game.revealed && !awaitsCones(game),
    note: [
      player === round.giver ? "giver" : conesInWords(round, player),
      status === "away" && "away",
      scores[player] > TRACK_LENGTH && `lap ${lap(scores[player])}`,
    ],
    marks: marks(game, { player, status }),
    gain: entry(points, player),
    score: scores[player],
    reports: reporting.includes(player),
  }));
  const list = { class: rows.length > CROWD ? "crowd" : null };
  fill($("players"), rows.length, () =>
    h(
      "ol",
      list,
      rows.map(() => h("li")),
    ),
  );
  $("players")
    .querySelectorAll("li")
    .forEach((item, seat) => {
      item.ariaCurrent = rows[seat].due || null;
      fill(item, rows[seat], () => row(state, rows[seat]));
    });
  const used = game?.phase === "finished" ? [] : (game?.used ?? []);
  $("used").hidden = !used.length;
  const latestFirst = [...used].reverse().join(" · ");
  fill($("used"), used, () => [h("h2", { class: "eyebrow" }, "Used cues:"), " ", latestFirst]);
  fill($("track"), [scores, looks], () => track(scores, looks));
}

export function fitSide() {
  const overflows = () => $("side").scrollHeight > $("side").clientHeight + 1;
  for (const id of OPTIONAL) $(id).classList.remove("crowded-out");
  for (const id of OPTIONAL) $(id).classList.toggle("crowded-out", overflows());
}

// Tapping a player mends their score or cones.
function row(state, { player, marker, note, marks, gain, score, reports }) {
  const listed = (kind, items) => h("span", { class: kind }, items.filter(Boolean).join(" · "));
  const who = [h("bdi", { class: "name" }, player), listed("note", note)];
  if (reports) {
    const parts = [cone(marker), h("p", {}, who), pointButtons(state, player)];
    return h("div", { class: "player reporting" }, parts);
  }
  const parts = [
    cone(marker),
    h("span", { class: "who" }, who, marks.some(Boolean) && listed("marks", marks)),
    gain > 0 && h("span", { class: "gain" }, `+${gain}`),
    score !== undefined &&
      h("b", { class: "score" }, score, h("span", { class: "unseen" }, " points")),
  ];
  if (score === undefined) return h("div", { class: "player" }, parts);
  return button(parts, () => openSheet(playerSheet(player)), { class: "player" });
}

function track(scores, looks) {
  return Array.from({ length: TRACK_LENGTH + 1 }, (_, number) => {
    const here = Object.keys(scores).filter((player) => space(scores[player]) === number);
    const cones = here.map((player) => cone(looks[player]));
    return h("div", {}, cones.length ? cones : number % 5 === 0 && number);
  });
}
