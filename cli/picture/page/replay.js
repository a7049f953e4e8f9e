// Shows the frames that reel.rs packed. It knows no problem's rules, and never parses text as markup.

/**
 * A number in a scene or a frame is an index into one of the reel's lists, or into the SVG parts.
 * @typedef {{name: string, value: string, tone: string}} Fact
 * @typedef {{label: string, facts: Fact[]}} Facts
 * @typedef {{view_box: string, width: number, cells: number, reach: number, ground: number}} Plane
 * @typedef {{heading: number, plane: number, marks: number[], notes: number[][], caption: number,
 *   facts: number[], focus: number[] | null}} Scene
 * @typedef {{chapter: number, phase: number | null, scenes: Scene[], facts: number[]}} Frame
 * @typedef {{opening: number, texts: string[], facts: Facts[], planes: Plane[], frames: Frame[]}} Reel
 */

const FRAME_MILLISECONDS = 900;
const CELLS_WHEN_ZOOMED = 14;
const SMALLEST_CELL_PIXELS = 11;
const MOST_CELLS_AT_HALF_WIDTH = 6;

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 * @returns {T}
 */
function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${selector}`);
}

/** @type {Reel} */
const reel = JSON.parse(find("#reel", HTMLScriptElement).text);
const { frames } = reel;
// A no-break space keeps a pair of coordinates on one line.
const texts = reel.texts.map((text) => text.replace(/(\(\d+,) /g, "$1\u00a0"));
const parts = [...find("#parts", HTMLTemplateElement).content.children[0].children];
const figures = find("#scenes", HTMLElement);
const slider = find("#slider", HTMLInputElement);
const zoom = find("#zoom", HTMLInputElement);
const play = find("#play", HTMLButtonElement);
const tip = find("#tip", HTMLElement);
const phaseButtons = [...find("#phases", HTMLElement).querySelectorAll("button")];

let current = reel.opening;
/** @type {number | undefined} */
let timer;

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** @param {number} index */
function factsRow(index) {
  const { label, facts } = reel.facts[index];
  const chips = facts.map(({ name, value, tone }) =>
    make("span", `fact ${tone}`, `${name} `, make("b", "", value)),
  );
  return make("div", "facts", make("span", "aside", label), ...chips);
}

/**
 * @param {Element} target
 * @param {string[]} lines
 * @param {boolean} underneath
 */
function showTip(target, [heading, ...sentences], underneath) {
  tip.replaceChildren(make("b", "", heading), ...sentences.map((line) => make("p", "", line)));
  tip.hidden = false;
  const piece = target.getBoundingClientRect();
  const card = find("#player", HTMLElement).getBoundingClientRect();
  const centred = piece.left + (piece.width - tip.offsetWidth) / 2 - card.left;
  const [above, below] = [piece.top - tip.offsetHeight - 6, piece.bottom + 6];
  const top = above < 0 || (underneath && below + tip.offsetHeight <= innerHeight) ? below : above;
  tip.style.left = `${Math.max(4, Math.min(centred, card.width - tip.offsetWidth - 4))}px`;
  tip.style.top = `${top - card.top}px`;
}

function hideTip() {
  tip.hidden = true;
}

/**
 * An unpainted circle over a token, which takes the pointer and the focus for it.
 * @param {number[]} note
 * @param {Scene} scene
 */
function noteTarget([x, y, ...indices], scene) {
  const radius = reel.planes[scene.plane].reach;
  // The tip goes on the side away from the focus, so as not to cover what it talks about.
  const underneath = y > (scene.focus?.[1] ?? y);
  const lines = indices.map((index) => texts[index]);
  const target = document.createElementNS("http://www.w3.org/2000/svg", "circle");
  const attributes = { class: "note", cx: x, cy: y, r: radius, tabindex: 0, role: "img" };
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, `${value}`);
  target.ariaLabel = `${lines[0]}: ${lines.slice(1).join(" ")}`;
  target.onpointerenter = target.onfocus = () => showTip(target, lines, underneath);
  target.onblur = hideTip;
  target.onpointerleave = () => document.activeElement === target || hideTip();
  return target;
}

/**
 * @param {HTMLElement} figure
 * @param {Scene} scene
 */
function drawScene(figure, scene) {
  const plane = reel.planes[scene.plane];
  const board = find("svg", SVGSVGElement, figure);
  figure.classList.toggle("large", plane.cells > MOST_CELLS_AT_HALF_WIDTH);
  figure.style.setProperty("--width", `${plane.width}px`);
  board.setAttribute("viewBox", plane.view_box);
  board.style.width = `${100 * Math.max(1, zoom.checked ? plane.cells / CELLS_WHEN_ZOOMED : 1)}%`;
  board.ariaLabel = texts[scene.heading];
  board.replaceChildren(
    ...[plane.ground, ...scene.marks].map((index) => parts[index].cloneNode(true)),
    ...scene.notes.map((note) => noteTarget(note, scene)),
  );
  find("h3", HTMLElement, figure).textContent = texts[scene.heading];
  find("figcaption p", HTMLElement, figure).textContent = texts[scene.caption];
  find("figcaption div", HTMLElement, figure).replaceChildren(...scene.facts.map(factsRow));

  const viewport = find(".viewport", HTMLElement, figure);
  const { x, y, width, height } = board.viewBox.baseVal;
  viewport.style.aspectRatio = `${width} / ${height}`;
  if (zoom.checked && scene.focus) {
    viewport.scrollTo(
      ((scene.focus[0] - x) / width) * viewport.scrollWidth - viewport.clientWidth / 2,
      ((scene.focus[1] - y) / height) * viewport.scrollHeight - viewport.clientHeight / 2,
    );
  }
}

/**
 * The frames of the chapter that holds frame `index`.
 * @param {number} index
 */
function chapterOf(index) {
  let first = index;
  while (frames[first - 1]?.chapter === frames[index].chapter) first -= 1;
  const members = [first];
  while (frames[first + members.length]?.chapter === frames[index].chapter) {
    members.push(first + members.length);
  }
  return members;
}

/**
 * @param {number} index
 * @param {number | null} phase
 */
function phaseNear(index, phase) {
  return chapterOf(index).find((member) => frames[member].phase === phase);
}

/** @param {number} index */
function show(index) {
  current = Math.max(0, Math.min(index, frames.length - 1));
  const frame = frames[current];
  hideTip();
  if (figures.children.length !== frame.scenes.length) {
    const blank = find("#scene", HTMLTemplateElement).content;
    figures.replaceChildren(...frame.scenes.map(() => document.importNode(blank, true)));
    find("#stage", HTMLElement).className = ["", "one", "two"][frame.scenes.length] ?? "many";
  }
  figures.querySelectorAll("figure").forEach((figure, at) => drawScene(figure, frame.scenes[at]));
  find("#facts", HTMLElement).replaceChildren(...frame.facts.map(factsRow));

  find("#chapter", HTMLOutputElement).value = slider.ariaValueText = texts[frame.chapter];
  slider.valueAsNumber = current;
  phaseButtons.forEach((button, phase) => {
    button.disabled = phaseNear(current, phase) === undefined;
    button.ariaCurrent = phase === frame.phase ? "step" : null;
  });
}

function pause() {
  clearInterval(timer);
  timer = undefined;
  play.ariaPressed = "false";
}

function togglePlay() {
  if (timer !== undefined) return pause();
  show(current === frames.length - 1 ? 0 : current + 1);
  play.ariaPressed = "true";
  timer = window.setInterval(() => {
    show(current + 1);
    if (current === frames.length - 1) pause();
  }, FRAME_MILLISECONDS);
}

/** @param {number} index */
function go(index) {
  pause();
  show(index);
}

/**
 * Keeps the phase, so that one phase can be followed from chapter to chapter.
 * @param {1 | -1} direction
 */
function changeChapter(direction) {
  const members = chapterOf(current);
  const outside = direction > 0 ? members[0] + members.length : members[0] - 1;
  if (frames[outside]) go(phaseNear(outside, frames[current].phase) ?? chapterOf(outside)[0]);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key === "Escape") return hideTip();
  const target = /** @type {Element} */ (event.target);
  if (frames.length === 1 || event.ctrlKey || event.altKey || event.metaKey) return;
  if (target.matches("pre") || (event.key === " " && target.matches("button, #zoom"))) return;
  const action = {
    ArrowLeft: () => (event.shiftKey ? changeChapter(-1) : go(current - 1)),
    ArrowRight: () => (event.shiftKey ? changeChapter(1) : go(current + 1)),
    Home: () => go(0),
    End: () => go(frames.length - 1),
    " ": togglePlay,
  }[event.key];
  if (action) {
    event.preventDefault();
    action();
  }
}

find("#previous", HTMLElement).onclick = () => go(current - 1);
find("#next", HTMLElement).onclick = () => go(current + 1);
find("#previous-chapter", HTMLElement).onclick = () => changeChapter(-1);
find("#next-chapter", HTMLElement).onclick = () => changeChapter(1);
phaseButtons.forEach((button, phase) => {
  button.onclick = () => go(phaseNear(current, phase) ?? current);
});
play.onclick = togglePlay;
slider.oninput = () => go(slider.valueAsNumber);
zoom.onchange = () => show(current);
document.addEventListener("keydown", onKey);

const hasNotes = frames.some(({ scenes }) => scenes.some(({ notes }) => notes.length > 0));
find("#hint", HTMLElement).hidden = !hasNotes;
find("#zoom-choice", HTMLElement).hidden = reel.planes.every(({ cells }) => cells <= 20);
// On a phone, a large board's pieces are too small to read or to tap.
zoom.checked = frames.length > 1 && reel.planes[0].cells * SMALLEST_CELL_PIXELS > innerWidth;
show(current);
