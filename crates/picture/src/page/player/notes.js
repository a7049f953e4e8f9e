// The tooltip of whichever mark is pointed at or focused, and what it highlights on the board.

import { copyOfPart, find, make, picture, player, texts } from "./data.js";

/** @import {Note, Place, Scene} from "./data.js" */

/** A finger is wider than a small mark, so a mark answers from at least this far. */
const REACH_PIXELS = 14;

const tip = find("#tip", HTMLElement);
/** @type {WeakMap<Element, {note: Note, underneath: boolean}>} */
const noteOf = new WeakMap();
/** @type {{target: Element, highlights: Element[]} | undefined} */
let explained;

/**
 * @param {Place} one
 * @param {Place} other
 */
function distance(one, other) {
  return Math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2);
}

/** @param {Element | null} target */
export function placeOfNote(target) {
  return target ? noteOf.get(target)?.note[0] : undefined;
}

/**
 * The note of a board that is nearest to `place`, and no farther than `reach`.
 * @param {SVGSVGElement} board
 * @param {Place} place
 */
export function nearestNote(board, place, reach = Infinity) {
  let nearest;
  for (const target of board.querySelectorAll("circle")) {
    const notePlace = placeOfNote(target);
    if (notePlace && distance(notePlace, place) <= reach) {
      [nearest, reach] = [target, distance(notePlace, place)];
    }
  }
  return nearest;
}

export function hideNote() {
  explained?.target.classList.remove("explained");
  explained?.highlights.forEach((highlight) => highlight.remove());
  explained = undefined;
  tip.hidden = true;
}

/** @param {Element | null} target An element that has no note hides the tooltip. */
function showNote(target) {
  if (target === explained?.target) return;
  hideNote();
  const note = target && noteOf.get(target)?.note;
  if (!target || !note) return;
  const [heading, ...sentences] = note[1].map((index) => texts[index]);
  tip.replaceChildren(make("b", "", heading), ...sentences.map((line) => make("p", "", line)));
  tip.hidden = false;
  explained = { target, highlights: note[2].map(copyOfPart) };
  explained.highlights.forEach((highlight) => highlight.classList.add("highlight"));
  target.parentElement?.querySelector(".note")?.before(...explained.highlights);
  target.classList.add("explained");
  placeTip();
}

export function placeTip() {
  if (!explained) return;
  const piece = explained.target.getBoundingClientRect();
  const card = player.getBoundingClientRect();
  const centred = piece.left + (piece.width - tip.offsetWidth) / 2 - card.left;
  const [above, below] = [piece.top - tip.offsetHeight - 6, piece.bottom + 6];
  const goesBelow = noteOf.get(explained.target)?.underneath && below + tip.offsetHeight <= innerHeight;
  tip.style.left = `${Math.max(4, Math.min(centred, card.width - tip.offsetWidth - 4))}px`;
  tip.style.top = `${(above < 0 || goesBelow ? below : above) - card.top}px`;
}

/**
 * An unpainted circle over a mark, which takes the focus for it. It never covers another's centre.
 * @param {Note} note
 * @param {Scene} scene
 */
function noteTarget(note, scene) {
  const [place, lines] = note;
  let radius = picture.planes[scene.plane].radius;
  for (const other of scene.notes) {
    if (other !== note) radius = Math.min(radius, distance(place, other[0]) / 2);
  }
  const target = document.createElementNS("http://www.w3.org/2000/svg", "circle");
  const attributes = { class: "note", cx: place[0], cy: place[1], r: radius, tabindex: 0, role: "img" };
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, `${value}`);
  const [heading, ...sentences] = lines.map((index) => texts[index]);
  target.ariaLabel = `${heading}: ${sentences.join(" ")}`;
  target.onfocus = () => showNote(target);
  target.onblur = hideNote;
  // The tooltip goes on the side away from the action, so as not to cover what it talks about.
  noteOf.set(target, { note, underneath: place[1] > (scene.focus?.[1] ?? place[1]) });
  return target;
}

/**
 * Puts a scene's notes on its board, where the one nearest to the pointer answers.
 * @param {SVGSVGElement} board
 * @param {Scene} scene
 */
export function addNotes(board, scene) {
  /** @param {MouseEvent} event */
  const pointedAt = (event) => {
    const toBoard = board.getScreenCTM()?.inverse();
    if (!toBoard) return undefined;
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    const reach = Math.max(picture.planes[scene.plane].radius, REACH_PIXELS * toBoard.a);
    return nearestNote(board, [x, y], reach);
  };
  board.append(...scene.notes.map((note) => noteTarget(note, scene)));
  board.onpointermove = (event) => showNote(pointedAt(event) ?? document.activeElement);
  board.onpointerleave = () => showNote(document.activeElement);
  // A touch moves its mouse events to a nearby target, so the place is taken from the pointer.
  board.onpointerdown = (event) => {
    const target = pointedAt(event);
    board.onclick = () => target?.focus({ preventScroll: true });
  };
}
