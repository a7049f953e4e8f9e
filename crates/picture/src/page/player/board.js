// Draws one scene: its board, whole or zoomed in, and the words under it.

import { copyOfPart, find, make, picture, texts } from "./data.js";
import { addNotes, placeTip } from "./notes.js";

/** @import {Label, Place, Plane, Scene} from "./data.js" */

const UNITS_A_CELL = 100;
const MOST_CELLS_AT_HALF_WIDTH = 6;

/** @type {WeakMap<Element, Place>} The focus of the scene that each zoomed viewport last drew. */
const lastFocus = new WeakMap();

/** @param {number} index */
export function factsRow(index) {
  const { label, facts } = picture.facts[index];
  const chips = facts.map(({ name, value, tone }) =>
    make("span", `fact ${tone}`, `${name} `, make("b", "", value)),
  );
  return make("div", "facts", make("span", "aside", label), ...chips);
}

/**
 * A zoomed board's coordinates are outside its SVG, so that they stay in view as it scrolls.
 * @param {HTMLElement} viewport
 * @param {Plane} plane
 */
function drawRulers(viewport, plane) {
  /** @type {(selector: string, labels: Label[], cells: number) => void} */
  const draw = (selector, labels, cells) => {
    const spans = labels.map(([position, text]) => {
      const span = make("span", "", text.replace("-", "\u2212"));
      span.style.setProperty("--at", `${(100 * position) / cells}%`);
      return span;
    });
    find(selector, HTMLElement, viewport).replaceChildren(...spans);
  };
  draw(".columns", plane.column_labels, plane.columns);
  draw(".rows", plane.row_labels, plane.rows);
  const digits = Math.max(0, ...plane.row_labels.map(([, text]) => text.length));
  const lengths = { columns: plane.columns, digits, cell: `${picture.zoomed_cell}px` };
  for (const [name, value] of Object.entries(lengths)) viewport.style.setProperty(`--${name}`, `${value}`);
}

/**
 * Scrolls to the focus when it walks out of view. Someone who has scrolled away from it is looking
 * at something else, and is left there.
 * @param {HTMLElement} viewport
 * @param {Plane} plane
 * @param {Place} focus
 */
function followFocus(viewport, plane, focus) {
  const cell = find("svg", SVGSVGElement, viewport).clientWidth / plane.columns;
  const corner = find(".corner", HTMLElement, viewport);
  const [width, height] = [viewport.clientWidth - corner.offsetWidth, viewport.clientHeight - corner.offsetHeight];
  /** @type {(place: Place) => number[]} */
  const fromCentre = ([x, y]) => [
    (x * cell) / UNITS_A_CELL - viewport.scrollLeft - width / 2,
    (y * cell) / UNITS_A_CELL - viewport.scrollTop - height / 2,
  ];
  /** @type {(place: Place) => boolean} */
  const isInView = (place) => {
    const [x, y] = fromCentre(place);
    return Math.abs(x) <= width / 2 && Math.abs(y) <= height / 2;
  };
  const before = lastFocus.get(viewport);
  if (!before || (isInView(before) && !isInView(focus))) {
    const [x, y] = fromCentre(focus);
    viewport.scrollBy(x, y);
  }
  lastFocus.set(viewport, focus);
}

/**
 * @param {HTMLElement} figure
 * @param {Scene} scene
 * @param {boolean} zoomed
 */
export function drawScene(figure, scene, zoomed) {
  const plane = picture.planes[scene.plane];
  const [viewport, board] = [find(".viewport", HTMLElement, figure), find("svg", SVGSVGElement, figure)];
  const [width, height] = [plane.columns * UNITS_A_CELL, plane.rows * UNITS_A_CELL];
  const cells = Math.max(plane.columns, plane.rows);
  figure.classList.toggle("large", cells > MOST_CELLS_AT_HALF_WIDTH);
  figure.style.setProperty("--width", `${plane.width}px`);
  viewport.classList.toggle("zoomed", zoomed);
  if (zoomed) viewport.tabIndex = 0;
  else viewport.removeAttribute("tabindex");
  viewport.onscroll = placeTip;

  board.setAttribute("viewBox", zoomed ? `0 0 ${width} ${height}` : plane.view_box);
  board.ariaLabel = texts[scene.heading];
  board.replaceChildren(...[plane.ground, ...scene.marks].map(copyOfPart));
  addNotes(board, scene);
  find("h3", HTMLElement, figure).textContent = texts[scene.heading];
  find("figcaption p", HTMLElement, figure).textContent = texts[scene.caption];
  find("figcaption div", HTMLElement, figure).replaceChildren(...scene.facts.map(factsRow));

  if (zoomed) {
    drawRulers(viewport, plane);
    followFocus(viewport, plane, scene.focus ?? scene.notes[0]?.[0] ?? [width / 2, height / 2]);
  } else {
    lastFocus.delete(viewport);
  }
}
