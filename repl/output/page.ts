/** A description as a page with no script: its text beside its charts, where each claim lights up its points. */
import * as Plot from "@observablehq/plot";
import { DOMParser } from "linkedom";
import type { Chart, Mark } from "../../lib/describe/charts.ts";
import type { Description } from "../../lib/describe/description.ts";
import { escapeHtml, oneLine } from "./markup.ts";

const WIDTH = 620;
const LIT = "#d9480f";
const COLOURS = [
  "#1c5d99",
  "#2b8a3e",
  "#9c36b5",
  "#0c8599",
  "#b08900",
  "#862e2e",
  "#5c677d",
  "#c2255c",
];
const LONGEST_LABEL = 24;

/** What is used here of an element, since Deno has no types for a document. */
interface Drawn {
  readonly children: readonly { setAttribute(name: string, value: string): void }[];
}

const STYLE = `
body { margin: 2rem auto; padding: 0 1rem; max-width: 68rem; color: #1d1d1f; background: #fff;
  font: 1.15rem/1.6 system-ui, sans-serif }
h1 { font-size: 1rem; color: #555 }
main { display: grid; grid-template-columns: 2fr 3fr; gap: 2.5rem; align-items: start }
main > p { position: sticky; top: 1rem; margin: 0 }
@media (max-width: 48rem) { main { display: block } main > p { position: static; margin-bottom: 1rem } }
svg { font-size: 12px }
figure { margin: 0 0 1.5rem }
figcaption { font-size: .9rem; font-weight: 600 }
[data-claims] { text-decoration: underline dotted #aaa; text-underline-offset: .25em; cursor: default }
[data-claims]:is(:hover, :focus) { background: #ffe8d9; outline: none }
[data-claims]:focus-visible { outline: 2px solid ${LIT} }
.quiet [data-points] { opacity: 0 }`;

function shortened(label: string): string {
  const characters = [...oneLine(label)];
  return characters.slice(0, LONGEST_LABEL).join("") +
    (characters.length > LONGEST_LABEL ? "…" : "");
}

/** Has a mark's elements say which claims are about them. */
function tagging(marks: readonly Mark[]): Plot.RenderFunction {
  return (index, scales, values, dimensions, context, next) => {
    const group = next!(index, scales, values, dimensions, context)!;
    index.forEach((at, child) => {
      const { claims } = marks[at];
      if (claims.length > 0) {
        (group as Drawn).children[child].setAttribute("data-points", claims.join(" "));
      }
    });
    return group;
  };
}

function titleOf({ label, y }: Mark): string {
  return `${oneLine(label)}: ${y}`;
}

function optionsOf({ kind, marks, across }: Chart): Plot.PlotOptions {
  const y = { grid: true, label: null, nice: true };
  const tagged = { title: titleOf, render: tagging(marks) };
  if (kind === "scatter") {
    const dots = Plot.dot(marks, {
      x: "x",
      y: "y",
      r: 3,
      fill: COLOURS[0],
      fillOpacity: 0.6,
      ...tagged,
    });
    return {
      height: 300,
      marginLeft: 70,
      marginBottom: 40,
      x: { label: across && oneLine(across) },
      y,
      marks: [dots],
    };
  }
  if (kind === "bar") {
    return {
      height: 40 + 20 * marks.length,
      marginLeft: 20 + 7 * Math.max(...marks.map(({ label }) => shortened(label).length)),
      marginRight: 40,
      x: { ...y, ticks: 5 },
      y: { label: null, domain: marks.map(({ x }) => x), tickFormat: shortened },
      marks: [Plot.barX(marks, { y: "x", x: "y", fill: COLOURS[0], ...tagged }), Plot.ruleX([0])],
    };
  }
  const ends = marks.filter(({ series }, at) => series !== marks[at + 1]?.series);
  const claimed = marks.filter(({ claims }) => claims.length > 0);
  const steps = new Map(marks.flatMap(({ x, label }) => typeof x === "number" ? [[x, label]] : []));
  const ticks = [...steps.keys()].filter((_, at) => at % Math.ceil(steps.size / 6) === 0);
  const names = { x: "x", y: "y", text: ({ series }: Mark) => shortened(series), fill: "series" };
  return {
    height: 280,
    marginLeft: 70,
    marginRight: ends.length > 1 ? 120 : 30,
    x: steps.size > 0
      ? { label: null, ticks, tickFormat: (x: number) => shortened(steps.get(x)!) }
      : { label: null, type: "utc" },
    y,
    color: { domain: ends.map(({ series }) => series), range: COLOURS },
    marks: [
      Plot.line(marks, { x: "x", y: "y", stroke: "series" }),
      Plot.dot(claimed, {
        x: "x",
        y: "y",
        r: claimed.length > 100 ? 2 : 4,
        fill: "series",
        className: "quiet",
        title: titleOf,
        render: tagging(claimed),
      }),
      ends.length > 1 ? Plot.text(ends, { ...names, textAnchor: "start", dx: 8 }) : undefined,
    ],
  };
}

function figureOf(chart: Chart): string {
  const document = new DOMParser().parseFromString("<html></html>", "text/html");
  const svg = Plot.plot({
    ...optionsOf(chart),
    document,
    width: WIDTH,
    ariaLabel: oneLine(chart.title),
  });
  return `<figure><figcaption>${escapeHtml(chart.title)}</figcaption>${String(svg)}</figure>`;
}

/** Spans may overlap, so each stretch is marked with all the claims that it says. */
function paragraphOf({ text, claims }: Description): string {
  const bounds = claims.flatMap(({ spans }) => spans.flatMap(({ start, end }) => [start, end]));
  const cuts = [...new Set([0, ...bounds, text.length])].sort((a, b) => a - b);
  return cuts.slice(1).map((to, at) => {
    const words = escapeHtml(text.slice(cuts[at], to));
    const said = [...claims.keys()].filter((claim) =>
      claims[claim].spans.some(({ start, end }) => start <= cuts[at] && to <= end)
    );
    return said.length > 0
      ? `<span tabindex="0" data-claims="${said.join(" ")}">${words}</span>`
      : words;
  }).join("");
}

export function pageOf(description: Description, charts: readonly Chart[], title: string): string {
  const lights = description.claims.map((_, at) =>
    `main:has([data-claims~="${at}"]:is(:hover, :focus)) [data-points~="${at}"]`
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<style>${STYLE}
${lights.join(",\n")} { opacity: 1; fill: ${LIT}; fill-opacity: 1; stroke: ${LIT}; stroke-width: 2 }
</style>
</head>
<body>
<h1>${escapeHtml(title)}</h1>
<main>
<p>${paragraphOf(description)}</p>
<div>${charts.map(figureOf).join("\n")}</div>
</main>
</body>
</html>`;
}
