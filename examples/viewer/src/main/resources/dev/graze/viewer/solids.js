// Draws the bodies: one batch of instances for each model and level of detail.
import * as THREE from 'three';
import { MODEL, PART, ROW, SHAPE, parts, shapes, surfaces } from './data.js';
import { FLAG } from './frame.js';
import { Instances } from './instances.js';
import { LAYER, material } from './materials.js';

/** The segments round a curved model, and the radius in pixels up to which they will do. */
const DETAILS = [{ segments: 6, pixels: 4 }, { segments: 12, pixels: 14 }, { segments: 24, pixels: 70 }, { segments: 64, pixels: Infinity }];

/** A part with a smaller radius than this, in pixels, is a dot. */
const DOT_PIXELS = 3;

function createModel(model, segments) {
  switch (model) {
    case MODEL.sphere: return new THREE.SphereGeometry(1, segments, Math.max(4, segments / 2));
    case MODEL.box: return new THREE.BoxGeometry(2, 2, 2);
    // The shader moves the halves apart, so they must not quite meet.
    case MODEL.capsule: return new THREE.CapsuleGeometry(1, 1e-5, Math.ceil(segments / 4), segments);
    case MODEL.cylinder: return new THREE.CylinderGeometry(1, 1, 2, segments);
    case MODEL.cone: return new THREE.ConeGeometry(1, 2, segments);
    default: {
      const { vertices, triangles } = surfaces[model - MODEL.firstSurface];
      return new THREE.BufferGeometry()
        .setAttribute('position', new THREE.BufferAttribute(vertices, 3))
        .setIndex(new THREE.BufferAttribute(triangles, 1));
    }
  }
}

export class Solids {
  #batches = new Map();
  #materials = new Map();

  /** A ghost is faint, shows through whatever is in front of it, and cannot be clicked. */
  constructor(stage, isGhost) {
    this.stage = stage;
    this.isGhost = isGhost;
    this.dots = this.#create(THREE.Points, null, 'DOT', false);
  }

  /** Places the bodies to which `toneOf` gives a tone. */
  fill(frame, toneOf) {
    this.dots.clear();
    this.#batches.forEach(batch => batch.clear());
    const [position, offset, scale] = [new THREE.Vector3(), new THREE.Vector3(), new THREE.Vector3()];
    const [turn, rotation] = [new THREE.Quaternion(), new THREE.Quaternion()];
    const pixel = 1 / this.stage.pixels(1, new THREE.Vector3());
    for (let body = 0; body < frame.size; body++) {
      const tone = toneOf(body);
      if (!tone) continue;
      position.fromArray(frame.positions, 3 * body).sub(this.stage.root.position);
      turn.fromArray(frame.rotations, 4 * body).normalize();
      const first = ROW * shapes[frame.shapeRow(body) + SHAPE.firstPart];
      const end = first + ROW * shapes[frame.shapeRow(body) + SHAPE.parts];
      for (let row = first; row < end; row += ROW) {
        const [model, stretch] = [parts[row + PART.model], parts[row + PART.stretch]];
        offset.fromArray(parts, row + PART.position).applyQuaternion(turn).add(position);
        rotation.fromArray(parts, row + PART.rotation).premultiply(turn);
        scale.fromArray(parts, row + PART.scale);
        let radius = Math.max(Math.abs(scale.x), Math.abs(scale.y), Math.abs(scale.z)) + stretch;
        if (model >= MODEL.firstSurface) radius *= surfaces[model - MODEL.firstSurface].reach;
        else thicken(scale, stretch, pixel);
        const pixels = this.stage.pixels(radius, offset);
        const batch = pixels > DOT_PIXELS ? this.#batch(model, pixels, frame.flags[body] & FLAG.sensor) : this.dots;
        if (batch === this.dots) scale.setScalar(radius);
        batch.add(offset, rotation, scale, stretch, tone.colour, body);
      }
    }
  }

  #batch(model, pixels, isSensor) {
    const isCurved = model !== MODEL.box && model < MODEL.firstSurface;
    const detail = isCurved ? DETAILS.findIndex(level => pixels <= level.pixels) : 0;
    const key = 2 * (DETAILS.length * model + detail) + (isSensor ? 1 : 0);
    if (!this.#batches.has(key)) {
      const style = isCurved ? 'SMOOTH' : model === MODEL.box ? 'BOX' : surfaces[model - MODEL.firstSurface].style;
      const geometry = createModel(model, DETAILS[detail].segments);
      this.#batches.set(key, this.#create(THREE.Mesh, geometry, style, isSensor));
    }
    return this.#batches.get(key);
  }

  #create(Drawable, geometry, style, isSensor) {
    const key = `${style} ${isSensor}`;
    if (!this.#materials.has(key)) {
      const twoSided = style !== 'SMOOTH' && style !== 'BOX';
      const opacity = this.isGhost ? 0.45 : isSensor ? 0.3 : 1;
      this.#materials.set(key, material([style], { opacity, twoSided, onTop: this.isGhost }));
    }
    const layer = this.isGhost ? LAYER.marks : isSensor ? LAYER.sensors : LAYER.solids;
    return new Instances(this.stage.root, Drawable, geometry, this.#materials.get(key), layer);
  }
}

/** Widens a segment until it shows, and a flat part only enough for it to have normals. */
function thicken(scale, stretch, pixel) {
  const sides = Math.sign(scale.x) + Math.sign(scale.y + stretch) + Math.sign(scale.z);
  const least = sides < 2 ? 0.75 * pixel : 1e-3 * pixel;
  scale.set(scale.x || least, scale.y || least, scale.z || least);
}
