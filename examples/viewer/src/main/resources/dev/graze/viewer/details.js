// The panel about the selected body. Users' text goes into the page only as text.
import { SHAPE, ids, shapes } from './data.js';
import { FLAG, NONE } from './frame.js';

const MOST_LISTED = 100;

export const byId = id => document.getElementById(id);

export function element(tag, ...children) {
  const created = document.createElement(tag);
  created.append(...children);
  return created;
}

export const count = (n, one, many = `${one}s`) => `${n.toLocaleString('en')} ${n === 1 ? one : many}`;

const short = value => String(Number(value.toPrecision(4)));
const direction = values => [...values].map(value => Number(value.toFixed(3))).join(', ');
/** Coordinates keep their decimals however large they are. */
const place = values => [...values].map(value => (Math.abs(value) < 1 ? short(value) : Number(value.toFixed(3)))).join(', ');
const round = name => (radius, half) => `${name}, radius ${short(radius)}, half height ${short(half)}`;

/** In the order of Drawing.java. */
const KINDS = [
  radius => `sphere, radius ${short(radius)}`,
  (...halves) => `box, half extents ${halves.map(short).join(', ')}`,
  round('capsule'),
  round('cylinder'),
  round('cone'),
  corners => `hull, ${count(corners, 'corner')}`,
  triangles => `mesh, ${count(triangles, 'triangle')}`,
  (columns, rows) => `height field, ${columns} by ${rows}`,
  size => `voxels, block size ${short(size)}`,
  children => `compound, ${count(children, 'child', 'children')}`,
];

const terms = facts =>
  Object.entries(facts).filter(([, text]) => text).flatMap(([name, text]) => [element('dt', name), element('dd', text)]);

function describeBody(frame, body) {
  const row = frame.shapeRow(body);
  return terms({
    Shape: KINDS[shapes[row + SHAPE.kind]](...shapes.subarray(row + SHAPE.sizes, row + SHAPE.sizes + 3)),
    Position: place(frame.positions.subarray(3 * body, 3 * body + 3)),
    Rotation: direction(frame.rotations.subarray(4 * body, 4 * body + 4)),
    Flags: Object.keys(FLAG).filter(flag => frame.flags[body] & FLAG[flag]).join(', '),
  });
}

function describeContact({ isOverlap, depth, normal, point, time }) {
  return terms(isOverlap ? { Sensor: 'overlaps' } : {
    Depth: short(depth),
    Normal: direction(normal),
    Point: place(point),
    Impact: time < 1 && `at ${short(time)} of the tick`,
  });
}

/** Shows the body with an id's number, which this frame may lack, or hides the panel. */
export function showDetails(frame, id, select) {
  byId('details').hidden = id === NONE;
  if (id === NONE) return;
  const body = frame.ids.indexOf(id);
  const isHere = body !== NONE;
  const contacts = frame.contactsOf(body).sort((a, b) => b.depth - a.depth);
  byId('body-id').textContent = ids[id];
  byId('focus').hidden = !isHere;
  byId('facts').replaceChildren(...(isHere ? describeBody(frame, body) : []));
  byId('contact-count').textContent = isHere ? count(frame.touches[body], 'contact') : 'Not in this frame';
  byId('contacts').replaceChildren(...contacts.slice(0, MOST_LISTED).map(contact => {
    const other = element('button', ids[frame.ids[contact.other]]);
    other.onclick = () => select(contact.other);
    return element('li', other, element('dl', ...describeContact(contact)));
  }));
  byId('unlisted').textContent = [
    contacts.length > MOST_LISTED && `The deepest ${MOST_LISTED} are listed.`,
    frame.unshown[body] && `${count(frame.unshown[body], 'contact is', 'contacts are')} with bodies outside the region or since removed.`,
  ].filter(Boolean).join(' ');
}
