// The renderer and the camera. The camera moves in world coordinates, which are doubles. All that is
// drawn hangs from a root near the camera's target, so the graphics card sees only small offsets.
import * as THREE from 'three';
import { OrbitControls } from 'OrbitControls.js';
import { LAYER, shared } from './materials.js';
import { NONE } from './frame.js';

const FIELD_OF_VIEW = 35;
const FIRST_DIRECTION = new THREE.Vector3(0.55, 0.58, 0.85).normalize();
const BACKGROUND = 0x151b28;
const NEAREST_LOOK = 1e-3;

/** A click that hits nothing takes the nearest body within this many pixels, so that dots can be hit. */
const PICK_REACH = 4;
const PICK_SIDE = 2 * PICK_REACH + 1;

export class Stage {
  root = new THREE.Group();
  camera = new THREE.PerspectiveCamera(FIELD_OF_VIEW);
  #scene = new THREE.Scene().add(this.root);
  #patch = new THREE.WebGLRenderTarget(PICK_SIDE, PICK_SIDE);
  #filledFrom = new THREE.Vector3();
  #isStale = true;
  #isQueued = false;

  /** `fill` is called to place everything anew, relative to `root.position`. */
  constructor(canvas, fill) {
    this.canvas = canvas;
    this.fill = fill;
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
    this.camera.position.copy(FIRST_DIRECTION);
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.zoomToCursor = true;
    this.controls.addEventListener('change', () => this.#queue());
    canvas.addEventListener('webglcontextrestored', () => this.#queue());
    addEventListener('resize', () => this.#resize());
    this.#resize();
  }

  /** Has everything placed and drawn again, soon. */
  refresh() {
    this.#isStale = true;
    this.#queue();
  }

  /** Returns how many pixels a length spans at an offset from the root. */
  pixels(length, offset) {
    return length * shared.focalLength.value / offset.distanceTo(this.eye);
  }

  /** Moves the camera, without turning it, so that some boxes fill a share of the view. */
  look(boxes, share) {
    const toView = this.camera.quaternion.clone().invert();
    const slopeY = share * Math.tan(THREE.MathUtils.degToRad(FIELD_OF_VIEW / 2));
    // The panels take some of the width.
    const slopeX = slopeY * this.camera.aspect * 0.85;
    // In the camera's axes: where the view's four sides must cross z = 0, and the range of z.
    const span = new THREE.Box3();
    const [corner, slanted] = [new THREE.Vector3(), new THREE.Vector3()];
    for (const { min, max } of boxes) {
      for (let i = 0; i < 8; i++) {
        const { x, y, z } = corner.set(i & 1 ? max.x : min.x, i & 2 ? max.y : min.y, i & 4 ? max.z : min.z).applyQuaternion(toView);
        span.max.max(slanted.set(x + slopeX * z, y + slopeY * z, z));
        span.min.min(slanted.set(x - slopeX * z, y - slopeY * z, z));
      }
    }
    if (span.max.z < span.min.z) return;
    const centre = span.min.clone().add(span.max).divideScalar(2);
    const size = span.max.sub(span.min);
    const distance = Math.max(size.x / 2 / slopeX, size.y / 2 / slopeY) - centre.z;
    this.camera.position.copy(centre).setZ(centre.z + Math.max(distance, NEAREST_LOOK)).applyQuaternion(this.camera.quaternion);
    this.controls.target.copy(centre).applyQuaternion(this.camera.quaternion);
    this.controls.update();
    this.refresh();
  }

  /** Returns the body at a point of the canvas. A sensor counts only if there is no solid one. */
  pick(x, y) {
    this.#prepare();
    const { renderer, camera, canvas } = this;
    camera.setViewOffset(canvas.clientWidth, canvas.clientHeight, x - PICK_REACH, y - PICK_REACH, PICK_SIDE, PICK_SIDE);
    shared.isPicking.value = true;
    renderer.setRenderTarget(this.#patch);
    renderer.setClearColor(0);
    const body = this.#pickIn(LAYER.solids) ?? this.#pickIn(LAYER.sensors) ?? NONE;
    renderer.setRenderTarget(null);
    shared.isPicking.value = false;
    camera.clearViewOffset();
    return body;
  }

  /** Draws a layer with each body's number as its colour, and reads the one nearest the middle. */
  #pickIn(layer) {
    const colours = new Uint8Array(4 * PICK_SIDE ** 2);
    this.camera.layers.set(layer);
    this.renderer.render(this.#scene, this.camera);
    this.renderer.readRenderTargetPixels(this.#patch, 0, 0, PICK_SIDE, PICK_SIDE, colours);
    const bodyAt = i => colours[4 * i] + (colours[4 * i + 1] << 8) + (colours[4 * i + 2] << 16) - 1;
    const reach = i => Math.hypot(i % PICK_SIDE - PICK_REACH, Math.floor(i / PICK_SIDE) - PICK_REACH);
    return [...Array(PICK_SIDE ** 2).keys()].sort((a, b) => reach(a) - reach(b)).map(bodyAt).find(body => body !== NONE);
  }

  #draw() {
    this.#prepare();
    this.camera.layers.enableAll();
    this.renderer.setClearColor(BACKGROUND);
    this.renderer.render(this.#scene, this.camera);
  }

  #prepare() {
    const { camera, controls } = this;
    const distance = controls.getDistance();
    // Detail follows the distance from the camera, so a long move calls for new instances too.
    if (this.#isStale || camera.position.distanceTo(this.#filledFrom) > distance / 3) {
      this.#isStale = false;
      this.#filledFrom.copy(camera.position);
      this.root.position.copy(controls.target);
      this.eye = camera.position.clone().sub(controls.target);
      this.fill();
    }
    camera.near = distance / 200;
    camera.far = camera.near * 1e7;
    camera.updateProjectionMatrix();
    shared.focusDistance.value = distance;
  }

  #queue() {
    if (this.#isQueued) return;
    this.#isQueued = true;
    requestAnimationFrame(() => {
      this.#isQueued = false;
      this.#draw();
    });
  }

  #resize() {
    const { clientWidth, clientHeight } = this.canvas;
    this.renderer.setPixelRatio(devicePixelRatio);
    this.renderer.setSize(clientWidth, clientHeight, false);
    this.camera.aspect = clientWidth / clientHeight;
    shared.focalLength.value = clientHeight / 2 / Math.tan(THREE.MathUtils.degToRad(FIELD_OF_VIEW / 2));
    shared.pixelRatio.value = devicePixelRatio;
    this.refresh();
  }
}
