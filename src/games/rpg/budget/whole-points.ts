// Turns fitted points into small whole numbers that give the same verdicts.

import { severityOf } from "../lethality/danger.ts";
import { bandOf, type Played, type PointScale, totalOf } from "./encounters.ts";

/** What the edge of the worst verdict is scaled to. */
const TOPS = [100, 150, 200, 300, 500, 1000];
/** Smaller numbers are worth this share of wrong verdicts. */
const WORTH_LOSING = 0.003;
const MOST_SWEEPS = 10;

export interface WholeScale extends PointScale {
  /** What the fitted points were multiplied by. */
  factor: number;
  /** What the edge of the worst verdict was scaled to. */
  top: number;
  /** The severity of that verdict. */
  worst: number;
}

interface Known extends Played {
  severity: number;
}

/** A verdict that is two off counts as four that are one off. */
function errorOf(known: readonly Known[], { points, edges }: PointScale): number {
  return known.reduce(
    (sum, { picks, severity, weight }) => sum + weight * (bandOf(totalOf(picks, points), edges) - severity) ** 2,
    0,
  );
}

/** Rounds, and then moves each number by one for as long as that puts more verdicts right. */
function rounded(fitted: PointScale, factor: number, known: readonly Known[]): PointScale {
  const points = fitted.points.map((each) => Math.max(1, Math.round(each * factor)));
  // A total of whole numbers is past an edge once it reaches the next whole number.
  const edges = fitted.edges.map((each) => Math.max(1, Math.ceil(each * factor - 1e-6)));
  const scale = { points, edges };
  const having = points.map((): Known[] => []);
  for (const each of known) for (const place of new Set(each.picks)) having[place].push(each);

  const nudge = (numbers: number[], at: number, among: readonly Known[]): boolean => {
    const before = errorOf(among, scale);
    return [-1, 1].some((step) => {
      numbers[at] += step;
      const isValid = numbers[at] >= 1 && edges.every((edge, i) => i === 0 || edge >= edges[i - 1]);
      // One encounter gained may well be luck.
      if (isValid && errorOf(among, scale) < before - 1) return true;
      numbers[at] -= step;
      return false;
    });
  };
  for (let sweep = 0, moved = [true]; sweep < MOST_SWEEPS && moved.includes(true); sweep++)
    moved = [...edges.map((_, at) => nudge(edges, at, known)), ...points.map((_, at) => nudge(points, at, having[at]))];
  return scale;
}

/** A verdict that no encounter earned gets no total: its edge is the next one's, or past any `most` monsters. */
function withoutUnmet(scale: PointScale, met: ReadonlySet<number>, most: number): PointScale {
  const edges = [...scale.edges];
  const beyond = Math.max(most * Math.max(...scale.points) + 1, ...edges.filter((_, i) => met.has(i + 1)));
  for (let i = edges.length - 1; i >= 0; i--) if (!met.has(i + 1)) edges[i] = edges[i + 1] ?? beyond;
  const mildest = Math.min(...met);
  return { ...scale, edges: edges.map((edge, i) => (i < mildest ? Math.min(edge, ...scale.points) : edge)) };
}

export function wholePoints(fitted: PointScale, played: readonly Played[], most: number): WholeScale {
  const known = played.map((each) => ({ ...each, severity: severityOf(each.danger) }));
  const met = new Set(known.map(({ severity }) => severity));
  const worst = Math.max(...met);
  const top = fitted.edges[worst - 1] ?? most * Math.max(...fitted.points);
  const scales = TOPS.map((to) => withoutUnmet(rounded(fitted, to / top, known), met, most));
  const errors = scales.map((scale) => errorOf(known, scale));
  const allowed = Math.min(...errors) + WORTH_LOSING * known.reduce((sum, { weight }) => sum + weight, 0);
  const chosen = errors.findIndex((error) => error <= allowed);
  return { ...scales[chosen], factor: TOPS[chosen] / top, top: TOPS[chosen], worst };
}
