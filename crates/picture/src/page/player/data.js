// The picture that packed.rs wrote into the page. The player knows no problem's rules, and never
// parses text as markup.

/**
 * A number in a frame, a scene or a note is an index into one of the picture's lists, or into the
 * SVG parts. A place is x and y in hundredths of a cell.
 * @typedef {[number, number]} Place
 * @typedef {{name: string, value: string, tone: string}} Fact
 * @typedef {{label: string, facts: Fact[]}} Facts
 * @typedef {[position: number, text: string]} Label
 * @typedef {{view_box: string, width: number, columns: number, rows: number, radius: number,
 *   ground: number, column_labels: Label[], row_labels: Label[]}} Plane
 * @typedef {[place: Place, lines: number[], highlights: number[]]} Note
 * @typedef {{heading: number, plane: number, marks: number[], notes: Note[], caption: number,
 *   facts: number[], focus: Place | null}} Scene
 * @typedef {{chapter: number, phase: number | null, scenes: Scene[], facts: number[]}} Frame
 * @typedef {{opening: number, smallest_cell: number, zoomed_cell: number, texts: string[],
 *   facts: Facts[], planes: Plane[], frames: Frame[]}} Picture
 */

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${selector}`);
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

export const pictureJson = find("#picture", HTMLScriptElement).text;
/** @type {Picture} */
export const picture = JSON.parse(pictureJson);
// A no-break space keeps a pair of coordinates on one line.
export const texts = picture.texts.map((text) => text.replace(/(\(\d+,) /g, "$1\u00a0"));
export const player = find("#player", HTMLElement);
const parts = [...find("#parts", HTMLTemplateElement).content.children[0].children];

/** @param {number} index */
export function copyOfPart(index) {
  return /** @type {Element} */ (parts[index].cloneNode(true));
}
