// Many copies of one model, in one draw call.
import * as THREE from 'three';

/** The attributes of an instance, as the shader in materials.js names them, with their sizes. */
const LAYOUT = { offset: 3, rotation: 4, scale: 3, stretch: 1, colour: 3, body: 1 };
const STRIDE = 15;

export class Instances {
  #count = 0;
  #buffer = { array: new Float32Array(0) };

  /** `Drawable` is three's Mesh or LineSegments, or else Points, which need no model. */
  constructor(root, Drawable, model, material, layer) {
    this.geometry = model ? new THREE.InstancedBufferGeometry().setIndex(model.index) : new THREE.BufferGeometry();
    for (const [name, attribute] of Object.entries(model?.attributes ?? {})) this.geometry.setAttribute(name, attribute);
    this.object = new Drawable(this.geometry, material);
    this.object.frustumCulled = false;
    this.object.renderOrder = material.userData.order;
    this.object.layers.set(layer);
    root.add(this.object);
    this.clear();
  }

  clear() {
    this.#setCount(0);
  }

  add(offset, rotation, scale, stretch, colour, body) {
    const at = STRIDE * this.#count;
    if (at === this.#buffer.array.length) this.#grow();
    const values = this.#buffer.array;
    offset.toArray(values, at);
    rotation.toArray(values, at + 3);
    scale.toArray(values, at + 7);
    values[at + 10] = stretch;
    colour.toArray(values, at + 11);
    values[at + 14] = body;
    this.#buffer.needsUpdate = true;
    this.#setCount(this.#count + 1);
  }

  #setCount(count) {
    this.#count = count;
    this.object.visible = count > 0;
    if (this.object.isPoints) this.geometry.setDrawRange(0, count);
    else this.geometry.instanceCount = count;
  }

  #grow() {
    const values = new Float32Array(2 * this.#buffer.array.length || STRIDE);
    values.set(this.#buffer.array);
    // A buffer on the graphics card cannot be resized, only replaced.
    this.geometry.dispose();
    const Buffer = this.object.isPoints ? THREE.InterleavedBuffer : THREE.InstancedInterleavedBuffer;
    this.#buffer = new Buffer(values, STRIDE);
    let start = 0;
    for (const [name, size] of Object.entries(LAYOUT)) {
      this.geometry.setAttribute(name, new THREE.InterleavedBufferAttribute(this.#buffer, size, start));
      start += size;
    }
  }
}
