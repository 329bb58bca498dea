// Unpacks what Recording.java wrote into the page.

/** Where things are in a row of the shapes (Drawing.java) and of the parts (Part.java). */
export const ROW = 12;
export const SHAPE = { kind: 0, sizes: 1, min: 4, max: 7, firstPart: 10, parts: 11 };
export const PART = { model: 0, position: 1, rotation: 4, scale: 8, stretch: 11 };
export const MODEL = { sphere: 0, box: 1, capsule: 2, cylinder: 3, cone: 4, firstSurface: 5 };

function take(id) {
  const element = document.getElementById(id);
  element.remove();
  return element.textContent;
}

function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

const buffer = await unpack(take('data'));

/** Returns a span of the data as a typed array. */
export const read = (Type, span) => new Type(buffer, span.offset, span.length / Type.BYTES_PER_ELEMENT);

export const { title, notes, region, ids, table, frames } = JSON.parse(take('index'));
export const shapes = read(Float64Array, table.shapes);
export const parts = read(Float64Array, table.parts);
export const surfaces = table.surfaces.map(surface => {
  const vertices = read(Float32Array, surface.vertices);
  const reach = vertices.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return { style: surface.style, vertices, reach, triangles: read(Uint32Array, surface.triangles) };
});
