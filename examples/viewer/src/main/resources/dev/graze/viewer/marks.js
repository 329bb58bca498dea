// Draws contact points, normals and bounding boxes.
import * as THREE from 'three';
import { Instances } from './instances.js';
import { LAYER, TONE, material } from './materials.js';

const UP = new THREE.Vector3(0, 1, 0);
const UNTURNED = new THREE.Quaternion();

/** Normals that would span fewer pixels are left out, and longer ones are cut short. */
const SHORTEST = 15;
const LONGEST = 48;

function arrowModel() {
  const outline = [[0, 0], [0.03, 0], [0.03, 0.72], [0.11, 0.72], [0, 1]];
  return new THREE.LatheGeometry(outline.map(point => new THREE.Vector2(...point)), 5);
}

export class Marks {
  #box = new THREE.Box3();
  #offset = new THREE.Vector3();
  #scale = new THREE.Vector3();
  #rotation = new THREE.Quaternion();

  /** Marks that are `onTop` show through whatever is in front of them, however far away they are. */
  constructor(stage, onTop) {
    this.stage = stage;
    this.onTop = onTop;
    const batch = (Drawable, model, features, opacity) =>
      new Instances(stage.root, Drawable, model, material(['UNLIT', ...features], { onTop, opacity }), LAYER.marks);
    const edges = new THREE.EdgesGeometry(new THREE.BoxGeometry());
    this.boxes = batch(THREE.LineSegments, edges, [], onTop ? 0.9 : 0.45);
    this.normals = batch(THREE.Mesh, arrowModel(), ['MARK'], 1);
    this.points = batch(THREE.Points, null, ['MARK', 'DISC'], 1);
  }

  clear() {
    for (const batch of [this.boxes, this.normals, this.points]) batch.clear();
  }

  addBox(frame, body) {
    const box = frame.box(body, this.#box);
    const offset = box.getCenter(this.#offset).sub(this.stage.root.position);
    this.boxes.add(offset, UNTURNED, box.getSize(this.#scale), 0, (this.onTop ? TONE.selected : TONE.box).colour, body);
  }

  addContact({ point, normal, radius, isOverlap }, withPoint, withNormal) {
    if (isOverlap) return;
    const offset = this.#offset.copy(point).sub(this.stage.root.position);
    const pixel = 1 / this.stage.pixels(1, offset);
    const least = this.onTop ? LONGEST / 2 : 0;
    const pixels = THREE.MathUtils.clamp(1.4 * radius / pixel, least, LONGEST);
    const scale = this.#scale.setScalar(pixels * pixel);
    const rotation = this.#rotation.setFromUnitVectors(UP, normal);
    const { colour } = this.onTop ? TONE.selectedMark : TONE.mark;
    const lift = 1.5 * radius;
    if (withPoint) this.points.add(offset, rotation, scale, lift, colour, 0);
    if (withNormal && pixels >= SHORTEST) this.normals.add(offset, rotation, scale, lift, colour, 0);
  }
}
