// Holds what is shown and selected, and wires up the controls.
import { Box3, Vector3 } from 'three';
import { frames, ids, notes, region, title } from './data.js';
import { byId, count, element, showDetails } from './details.js';
import { FLAG, Frame, NONE } from './frame.js';
import { Marks } from './marks.js';
import { TONE, TOUCHING } from './materials.js';
import { Solids } from './solids.js';
import { Stage } from './stage.js';

const FRAMES_A_SECOND = 30;

/** With more contacts than this, their marks would bury the bodies, and start switched off. */
const MOST_MARKS_AT_FIRST = 5000;

/** A press that moves further than this, in pixels, is a drag and not a click. */
const CLICK_SLACK = 4;

const stage = new Stage(byId('view'), fill);
const solids = new Solids(stage, false);
const ghost = new Solids(stage, true);
const marks = new Marks(stage, false);
const selectionMarks = new Marks(stage, true);
let frame;
let selectedId = NONE;
let player = null;

const selectedBody = () => frame.ids.indexOf(selectedId);
const isStatic = body => (frame.flags[body] & FLAG.static) !== 0;

function toneOf(body) {
  const isTouching = frame.touches[body] > 0;
  if (frame.flags[body] & FLAG.sensor) return isTouching ? TONE.sensorTouching : TONE.sensor;
  if (isStatic(body)) return isTouching ? TONE.staticTouching : TONE.static;
  return isTouching ? TOUCHING[frame.touches[body] - 1] ?? TONE.crowded : TONE.free;
}

/** Returns the height above which bodies are peeled away. The slider's share of them is. */
function ceiling() {
  const share = byId('peel').valueAsNumber;
  if (share === 0) return Infinity;
  const bottoms = frame.radii.map((_, body) => frame.bounds[6 * body + 1]).sort();
  return bottoms[Math.floor((1 - share) * (frame.size - 1))];
}

function fill() {
  const selected = selectedBody();
  const contacts = frame.contactsOf(selected);
  const partners = new Set(contacts.map(contact => contact.other));
  const top = ceiling();
  const isShown = body => body === selected || frame.bounds[6 * body + 1] <= top;
  const used = new Set();
  solids.fill(frame, body => {
    if (!isShown(body)) return null;
    // The ground keeps its colour, or else every click would repaint the whole view.
    const isPartner = partners.has(body) && !isStatic(body);
    const tone = body === selected ? TONE.selected : isPartner ? TONE.partner : toneOf(body);
    used.add(tone);
    return tone;
  });
  ghost.fill(frame, body => body === selected && !isStatic(body) && TONE.selected);
  showLegend(used);
  fillMarks(isShown, selected);
  selectionMarks.clear();
  if (selected !== NONE) selectionMarks.addBox(frame, selected);
  for (const contact of contacts) selectionMarks.addContact(contact, true, true);
}

function fillMarks(isShown, selected) {
  const [points, normals, boxes] = ['points', 'normals', 'boxes'].map(id => byId(id).checked);
  marks.clear();
  for (let body = 0; boxes && body < frame.size; body++) {
    if (isShown(body)) marks.addBox(frame, body);
  }
  const isMarked = body => body !== selected && isShown(body);
  for (let i = 0; (points || normals) && i < frame.contactCount; i++) {
    if (isMarked(frame.pairs[2 * i]) && isMarked(frame.pairs[2 * i + 1])) marks.addContact(frame.contact(i), points, normals);
  }
}

function showLegend(used) {
  used.add(TONE.free).add(TONE.touching);
  if (TOUCHING.slice(7).some(tone => used.has(tone))) used.add(TONE.crowded);
  const tones = Object.values(TONE).filter(tone => used.has(tone));
  byId('legend').replaceChildren(...tones.map(tone => {
    const item = element('li', tone.label);
    item.style.setProperty('--colour', tone.css);
    return item;
  }));
}

function update() {
  showDetails(frame, selectedId, select);
  stage.refresh();
}

function select(body) {
  selectedId = frame.ids[body] ?? NONE;
  update();
}

function showFrame(index) {
  frame = new Frame(frames[index]);
  byId('scrub').value = index;
  byId('frame').textContent = `Frame ${frame.number}`;
  byId('counts').replaceChildren(...[count(frame.size, 'body', 'bodies'), count(frame.contactCount, 'contact')].map(text => element('li', text)));
  update();
}

const step = by => showFrame((byId('scrub').valueAsNumber + by + frames.length) % frames.length);

function setPlaying(isPlaying) {
  cancelAnimationFrame(player);
  player = null;
  byId('play').textContent = isPlaying ? 'Pause' : 'Play';
  let due = 0;
  const advance = now => {
    player = requestAnimationFrame(advance);
    if (now < due) return;
    due = Math.max(due + 1000 / FRAMES_A_SECOND, now);
    step(1);
  };
  if (isPlaying) advance(performance.now());
}

function fitAll() {
  const [all, most] = [frame.extent(), frame.extent(0.03)];
  const width = box => box.getSize(new Vector3()).length();
  // A few far or huge bodies must not shrink the rest to a speck.
  const box = width(all) > 5 * width(most) && width(most) > 0 ? most : all;
  if (region) {
    const around = new Box3().expandByPoint(new Vector3(...region.centre)).expandByScalar(region.radius);
    if (box.intersectsBox(around)) box.intersect(around);
  }
  const boxes = frame.drawn().map(body => frame.box(body).intersect(box));
  stage.look(boxes.filter(inside => !inside.isEmpty()), frames.length > 1 ? 0.82 : 0.88);
}

function zoomToSelected() {
  if (selectedBody() !== NONE) stage.look([frame.box(selectedBody())], 0.3);
}

function find(text) {
  const shown = Array.from(frame.ids, id => ids[id]);
  // A snapshot's ids read "user data (handle H)", and either number will do.
  const tests = [id => id === text, id => id.startsWith(`${text} (`), id => id.endsWith(` ${text})`)];
  const body = tests.map(test => shown.findIndex(test)).find(found => found !== NONE);
  byId('wanted').setCustomValidity(body === undefined ? 'No body in this frame has that id.' : '');
  if (!byId('wanted').reportValidity()) return;
  select(body);
  zoomToSelected();
}

let press;
byId('view').onpointerdown = event => { press = event; };
byId('view').onclick = event => {
  if (Math.hypot(event.x - press.x, event.y - press.y) <= CLICK_SLACK) select(stage.pick(event.offsetX, event.offsetY));
};
byId('view').ondblclick = byId('focus').onclick = zoomToSelected;
byId('fit').onclick = fitAll;
byId('layers').oninput = () => stage.refresh();
byId('play').onclick = () => setPlaying(player === null);
byId('scrub').oninput = () => {
  setPlaying(false);
  step(0);
};
byId('wanted').oninput = () => byId('wanted').setCustomValidity('');
byId('search').onsubmit = event => {
  event.preventDefault();
  find(byId('wanted').value.trim());
};
onkeydown = event => {
  if (event.key === 'Escape') select(NONE);
  if (event.target !== document.body) return;
  if (event.key === ' ' && frames.length > 1) setPlaying(player === null);
  if (event.key === 'ArrowLeft') step(-1);
  if (event.key === 'ArrowRight') step(1);
};

document.title = `${title} – Graze`;
byId('title').textContent = title;
const regionNotes = region ? [`Only what is within ${region.radius} of ${region.centre.join(', ')} is shown.`] : [];
byId('notes').replaceChildren(...[...regionNotes, ...notes].map(note => element('li', note)));
byId('timeline').hidden = frames.length === 1;
byId('scrub').max = frames.length - 1;
showFrame(0);
byId('points').checked = byId('normals').checked = frame.contactCount <= MOST_MARKS_AT_FIRST;
fitAll();
