import { dodger, playWaves, standingStill } from "./tank-players.ts";

const SEEDS = Number(process.env.SEEDS ?? 100);
/** 250 ms is twelve and a half steps, so the slower player gets thirteen. */
const PLAYERS = [
  {
    name: "standing still",
    create: () => standingStill,
    goal: "lost by wave 4",
    met: (wave) => wave <= 4,
    needed: SEEDS,
  },
  {
    name: "250 ms reaction",
    create: () => dodger(13),
    goal: "reached wave 10",
    met: (wave) => wave >= 10,
    needed: SEEDS / 2 + 1,
  },
  {
    name: "perfect reaction",
    create: () => dodger(0),
    goal: "finished wave 20",
    met: (wave) => wave > 20,
    needed: 1,
  },
];

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

for (const { name, create, goal, met, needed } of PLAYERS) {
  const runs = Array.from({ length: SEEDS }, (_, seed) => {
    let hits = 0;
    const { state } = playWaves(create(), seed, 20, (_state, events) => {
      hits += events.filter(({ type }) => type === "hit").length;
    });
    return { wave: state.wave, seconds: state.elapsedMs / 1000, hits };
  });
  const count = (test) => runs.filter(test).length;
  const reached = count(({ wave }) => met(wave));
  console.log(`${name}: ${goal} on ${reached} of ${SEEDS} seeds`);
  console.log(`  earliest last wave ${Math.min(...runs.map(({ wave }) => wave))}`);
  console.log(
    `  finished wave 20 on ${count(({ wave }) => wave > 20)}, never hit on ${count(({ hits }) => hits === 0)}`,
  );
  console.log(
    `  median ${median(runs.map(({ hits }) => hits))} hits in ${median(runs.map(({ seconds }) => seconds))} s`,
  );
  if (reached < needed) process.exitCode = 1;
}
