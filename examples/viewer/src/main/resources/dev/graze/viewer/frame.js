// One frame's bodies and contacts (FrameWriter.java), and what follows from them. All in doubles.
import { Box3, Matrix4, Quaternion, Vector3 } from 'three';
import { MODEL, ROW, SHAPE, read, shapes } from './data.js';

export const FLAG = { static: 1, sensor: 2, fast: 4 };
export const NONE = -1;

export class Frame {
  constructor({ number, bodies, contacts }) {
    this.number = number;
    this.ids = read(Int32Array, bodies.ids);
    this.shapes = read(Int32Array, bodies.shapes);
    this.flags = read(Int32Array, bodies.flags);
    this.positions = read(Float64Array, bodies.positions);
    this.rotations = read(Float32Array, bodies.rotations);
    this.pairs = read(Int32Array, contacts.pairs);
    this.points = read(Float64Array, contacts.points);
    this.measures = read(Float32Array, contacts.measures);
    this.unshown = read(Int32Array, contacts.unshown);
    this.size = this.ids.length;
    this.contactCount = this.pairs.length / 2;
    this.touches = this.unshown.slice();
    for (const body of this.pairs) this.touches[body]++;
    this.#measure();
  }

  /** Finds each body's axis-aligned box, and its radius, which no turn changes. */
  #measure() {
    this.bounds = new Float64Array(6 * this.size);
    this.radii = new Float64Array(this.size);
    const [box, size, turn, pose] = [new Box3(), new Vector3(), new Quaternion(), new Matrix4()];
    for (let body = 0; body < this.size; body++) {
      const row = this.shapeRow(body);
      box.min.fromArray(shapes, row + SHAPE.min);
      box.max.fromArray(shapes, row + SHAPE.max);
      box.getSize(size);
      this.radii[body] = Math.max(size.x, size.y, size.z) / 2;
      const kind = shapes[row + SHAPE.kind];
      const rounding = kind === MODEL.sphere || kind === MODEL.capsule ? Math.min(size.x, size.y) / 2 : 0;
      pose.makeRotationFromQuaternion(turn.fromArray(this.rotations, 4 * body).normalize());
      const matrix = pose.elements;
      for (let axis = 0; axis < 3; axis++) {
        let centre = this.positions[3 * body + axis];
        let half = rounding;
        for (let local = 0; local < 3; local++) {
          const localHalf = size.getComponent(local) / 2;
          centre += matrix[4 * local + axis] * (box.min.getComponent(local) + localHalf);
          half += Math.abs(matrix[4 * local + axis]) * (localHalf - rounding);
        }
        this.bounds[6 * body + axis] = centre - half;
        this.bounds[6 * body + 3 + axis] = centre + half;
      }
    }
  }

  shapeRow(body) {
    return ROW * this.shapes[body];
  }

  box(body, dest = new Box3()) {
    dest.min.fromArray(this.bounds, 6 * body);
    dest.max.fromArray(this.bounds, 6 * body + 3);
    return dest;
  }

  /** Returns the bodies that have something to draw. */
  drawn() {
    return [...this.ids.keys()].filter(body => shapes[this.shapeRow(body) + SHAPE.parts] > 0);
  }

  /** Returns the box around those bodies, but for a share at each end of each axis. */
  extent(share = 0) {
    const drawn = this.drawn();
    const skipped = Math.floor(share * drawn.length);
    const edge = side => {
      const values = Float64Array.from(drawn, body => this.bounds[6 * body + side]).sort();
      return values.at(side < 3 ? skipped : -1 - skipped) ?? 0;
    };
    return new Box3(new Vector3(...[0, 1, 2].map(edge)), new Vector3(...[3, 4, 5].map(edge)));
  }

  /** Returns a contact as one of its bodies sees it: the normal points from that body to the other. */
  contact(index, body) {
    const [a, b] = [this.pairs[2 * index], this.pairs[2 * index + 1]];
    const normal = new Vector3().fromArray(this.measures, 5 * index).multiplyScalar(body === b ? -1 : 1);
    return {
      other: body === b ? a : b,
      normal,
      isOverlap: normal.lengthSq() === 0,
      point: new Vector3().fromArray(this.points, 3 * index),
      depth: this.measures[5 * index + 3],
      time: this.measures[5 * index + 4],
      radius: Math.min(this.radii[a], this.radii[b]) || Math.max(this.radii[a], this.radii[b]),
    };
  }

  contactsOf(body) {
    const found = [];
    if (body !== NONE) this.pairs.forEach((one, at) => one === body && found.push(this.contact(at >> 1, body)));
    return found;
  }
}
